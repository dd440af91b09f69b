//! Classifies each transcript, using what all the transcripts show about the program.

use noughts_game::{Cell, Player};

use super::announcement::Announcement;
use super::baseline::Baseline;
use super::endings::{Endings, FinalScreen};
use super::progress::{self, Progress};
use super::transcript::{Excerpt, Transcript};
use super::winner_name::{NamedPlayer, WinnerNames};
use crate::fault::{Fault, Rule};
use crate::games::position::{legal_moves, winner, won_lines};
use crate::grid::Line;
use crate::parse::layout::Layout;

/// A transcript with the judge's conclusion about it.
#[derive(Clone, Copy)]
pub struct JudgedGame<'a> {
    pub transcript: &'a Transcript,
    pub progress: Progress,
    pub named: NamedPlayer,
}

impl<'a> JudgedGame<'a> {
    pub fn fault(&self) -> Option<Fault> {
        if let Progress::Fails(_, fault) = self.progress { Some(fault) } else { None }
    }

    /// Returns the turns up to and including the one that decides the conclusion.
    pub fn turns(&self) -> &'a [Cell] {
        match self.progress {
            Progress::Ends(turn, _) | Progress::Fails(turn, _) | Progress::Unclear(turn) => {
                &self.transcript.turns[..=turn]
            }
            Progress::Unfinished => &self.transcript.turns,
        }
    }

    pub fn excerpt(&self) -> Excerpt {
        self.transcript.excerpt(self.turns().len() - 1)
    }

    pub fn has_taken_cell(&self) -> bool {
        self.transcript.has_taken_cell()
    }

    /// Whether the game has a move on a cell that some of the `games` show cannot be played.
    pub fn has_unplayable_cell(&self, games: &[JudgedGame]) -> bool {
        games.iter().any(|other| match other.fault() {
            Some(Fault::MarkMisplaced(cell) | Fault::MoveIgnored(Some(cell))) => {
                self.turns().contains(&cell)
            }
            _ => false,
        })
    }

    /// If a single line ends the game before the board is full, returns that line and its mark.
    fn early_line(&self) -> Option<(Line, Player)> {
        let (transcript, end) = (self.transcript, self.transcript.end());
        let [line] = won_lines(end)[..] else { return None };
        let is_played_out = self.turns().len() == transcript.game.len();
        (!end.is_full() && !self.has_taken_cell() && is_played_out)
            .then_some((line, transcript.mark_of(winner(end)?)))
    }
}

/// Decides what each transcript shows.
pub struct Classifier<'a> {
    pub baseline: &'a Baseline<'a>,
    pub endings: &'a Endings<'a>,
    pub winner_names: WinnerNames<'a>,
}

impl<'b> Classifier<'b> {
    pub fn new(
        layout: &'b Layout,
        answers: &'b [String],
        baseline: &'b Baseline,
        endings: &'b Endings,
    ) -> Self {
        Self {
            baseline,
            endings,
            winner_names: WinnerNames::new(layout, answers, baseline, endings),
        }
    }

    /// The games without a move on a taken cell must come first.
    pub fn classify_all<'a>(&self, transcripts: &'a [Transcript]) -> Vec<JudgedGame<'a>> {
        let mut cases = Vec::new();
        for transcript in transcripts {
            cases.push(self.classify(transcript, &cases));
        }
        cases
    }

    /// Classifies one transcript. `known` holds the games with only legal moves. A game with a move
    /// on a taken cell is only charged with what those do not show.
    pub fn classify<'a>(&self, transcript: &'a Transcript, known: &[JudgedGame]) -> JudgedGame<'a> {
        let mut case = self.classify_alone(transcript);
        let Progress::Fails(turn, fault) = case.progress else { return case };
        let moves = legal_moves(case.turns());
        let is_direct = fault.breaks(Rule::Taken) && fault != Fault::TakenCellSpoilsGame;
        if (0..=turn).any(|turn| transcript.is_taken(turn)) && !is_direct {
            let is_clear = |plain: &JudgedGame| {
                let is_right_so_far = matches!(plain.progress, Progress::Ends(..))
                    || plain.turns().len() > moves.len();
                plain.transcript.starter == transcript.starter
                    && plain.transcript.game.starts_with(&moves)
                    && is_right_so_far
                    && !plain.has_taken_cell()
            };
            let mut plain = known.iter().filter(|it| !it.has_taken_cell());
            let is_rightly_won = |game: &JudgedGame| {
                matches!(game.progress, Progress::Ends(..))
                    && winner(game.transcript.end())
                        .is_some_and(|it| game.transcript.human() == Some(it))
            };
            // A computer may not repeat a game, so there the fault must be unknown in all other games.
            let is_due_to_taken_cell = match transcript.human() {
                Some(_) if fault == Fault::FalseWin => {
                    plain.all(|it| !matches!(it.fault(), Some(Fault::FalseWin | Fault::EarlyDraw)))
                }
                Some(_) => {
                    matches!(
                        fault,
                        Fault::ComputerMovesAfterWin | Fault::PlaysOnAfterWin | Fault::MissedWin
                    ) && turn > 0
                        && transcript.is_taken(turn - 1)
                        && plain.clone().any(is_rightly_won)
                        && !plain.any(|it| it.fault().is_some_and(|it| it.breaks(Rule::Wins)))
                }
                None => known.iter().any(is_clear),
            };
            case.progress = match is_due_to_taken_cell {
                true => Progress::Fails(turn, Fault::TakenCellSpoilsGame),
                false => Progress::Unfinished,
            };
        }
        case
    }

    /// Returns the turn at which a draw is announced while a win is still open.
    fn early_draw_against_computer(
        &self,
        transcript: &Transcript,
        progress: Progress,
    ) -> Option<usize> {
        if transcript.human().is_none() || transcript.has_taken_cell() {
            return None;
        }
        let turn = match progress {
            Progress::Fails(turn, Fault::FalseWin) => turn,
            Progress::Ends(turn, _) if self.is_wrongly_assumed_win(transcript) => turn,
            _ => return None,
        };
        self.endings.tells_only_draw(&transcript.replies[turn], self.baseline).then_some(turn)
    }

    /// Whether the computer's winning move was assumed, though this program shows one if it makes it.
    fn is_wrongly_assumed_win(&self, transcript: &Transcript) -> bool {
        transcript.has_assumed_win() && self.endings.shows_wins_of_computer()
    }

    /// Whether naming the human, where the computer could have won unseen, is a false win. It is only
    /// taken for the wrong winner if the program misnames a win that is certain, or if it does this
    /// at several lines and never names the computer. A false win seldom meets more than one line.
    fn is_false_win_of_human(&self, transcript: &Transcript) -> bool {
        const MIN_LINES: usize = 3;
        let ends = |named| {
            self.endings.all.iter().filter(move |end| self.winner_names.named(end) == named)
        };
        let names_computer =
            || ends(NamedPlayer::Winner).any(|it| it.transcript.is_won_by_computer());
        let misnames_certain_win =
            || ends(NamedPlayer::Loser).any(|end| !end.transcript.has_assumed_win());
        let misnamed_lines = || {
            let is_misnamed = |line: &Line| {
                ends(NamedPlayer::Loser).any(|end| won_lines(end.position).contains(line))
            };
            Line::all().filter(is_misnamed).count()
        };
        self.is_wrongly_assumed_win(transcript)
            || transcript.has_assumed_win()
                && !misnames_certain_win()
                && (names_computer() || misnamed_lines() < MIN_LINES)
    }

    fn classify_alone<'a>(&self, transcript: &'a Transcript) -> JudgedGame<'a> {
        let progress = progress::follow(transcript, self.baseline);
        let end = FinalScreen::of(transcript, progress, self.baseline);
        if let Some(turn) = self.early_draw_against_computer(transcript, progress) {
            let progress = Progress::Fails(turn, Fault::EarlyDraw);
            return JudgedGame { transcript, progress, named: NamedPlayer::Unknown };
        }
        if let Progress::Fails(turn, Fault::PlaysOnAfterWin) = progress
            && end.as_ref().is_some_and(|end| self.endings.has_only_words_of_draw(end))
        {
            let progress = Progress::Fails(turn, Fault::NinthMoveWinIsDraw);
            return JudgedGame { transcript, progress, named: NamedPlayer::Unknown };
        }
        let (Progress::Ends(turn, _), Some(end)) = (progress, &end) else {
            // A program that does not stop after a win may still name the right winner.
            let named = end.map_or(NamedPlayer::Unknown, |end| self.winner_names.named(&end));
            return JudgedGame { transcript, progress, named };
        };
        let mut announcement = self.endings.announcement(end);
        let fault = announcement.fault(end.position);
        let named =
            if fault.is_some() { NamedPlayer::Unknown } else { self.winner_names.named(end) };
        if named == NamedPlayer::Loser {
            announcement = Announcement::Win(end.winner.map(Player::other));
        }
        let fault = match announcement.fault(end.position) {
            Some(Fault::WrongWinner) if self.is_false_win_of_human(transcript) => {
                Some(Fault::FalseWin)
            }
            // In a program that ends other games too soon, there may be no win to get wrong.
            Some(_) if transcript.has_assumed_win() && self.endings.has_false_win => None,
            fault => fault,
        };
        JudgedGame {
            transcript,
            progress: fault.map_or(progress, |fault| Progress::Fails(turn, fault)),
            named,
        }
    }
}

/// Returns the most general fault that `cases` support for this game's fault, or `None` if it may
/// only follow from a cell that cannot be played.
pub fn cause(case: &JudgedGame, cases: &[JudgedGame], layout: &Layout) -> Option<Fault> {
    let is_never_noticed = |mark: Option<Player>, line: Option<Line>| {
        let mut meant = cases.iter().filter(|case| {
            case.early_line().is_some_and(|(own_line, own_mark)| {
                line.is_none_or(|line| line == own_line) && mark.is_none_or(|mark| mark == own_mark)
            })
        });
        let is_noticed_on_full_board = |case: &JudgedGame| {
            let end = case.transcript.end();
            case.named == NamedPlayer::Winner
                && line.is_none_or(|line| won_lines(end) == [line])
                && mark.is_none_or(|mark| {
                    winner(end).map(|it| case.transcript.mark_of(it)) == Some(mark)
                })
                && end.is_full()
        };
        meant.clone().next().is_some()
            && meant.all(|case| case.fault() == Some(Fault::MissedWin))
            && !cases.iter().any(is_noticed_on_full_board)
    };
    let fault = case.fault()?;
    let is_found = |fault| cases.iter().any(|other| other.fault() == Some(fault));
    // Where legal moves change marks, one that changes after a later move says nothing of the try.
    let shows_at_try = case.transcript.is_taken(case.turns().len() - 1);
    if fault == Fault::TakenCellOverwritten && !shows_at_try && is_found(Fault::MarkChanges) {
        return None;
    }
    if matches!(fault, Fault::MoveIgnored(Some(cell)) if is_found(Fault::MarkMisplaced(cell)))
        || fault == Fault::TakenCellCostsTurn
            && (is_found(Fault::WrongTurn) || is_found(Fault::ComputerMovesTwice))
        || !fault.breaks(Rule::Moves) && case.has_unplayable_cell(cases)
    {
        return None;
    }
    if !matches!(fault, Fault::MissedWin | Fault::NinthMoveWinIsDraw) {
        return Some(fault);
    }
    let grid = case.transcript.positions[case.turns().len()];
    let Some(mark) = winner(grid).map(|player| case.transcript.mark_of(player)) else {
        return Some(fault);
    };
    let line = won_lines(grid).first().copied();
    let scopes = [(None, None), (Some(mark), None), (None, line), (Some(mark), line)];
    let widest = scopes.into_iter().find(|&(mark, line)| is_never_noticed(mark, line));
    let shown = |mark| layout.mark(mark)?.chars().next();
    Some(widest.map_or(fault, |(mark, line)| Fault::WinsNeverNoticed(mark.and_then(shown), line)))
}
