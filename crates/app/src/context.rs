//! The part of a session that every mode works on: the current game, the store and the progress.

use std::mem;

use noughts_formats::seat::Seat;
use noughts_game::coach::GameReview;
use noughts_game::coach::analysis::MoveEval;
use noughts_game::{Cell, Game, Outcome, Player};

use crate::message::{Message, Refusal};
use crate::progress::Progress;
use crate::record::{Action, ByLink, GameKind, GameRecord, LiveAction, Opponent, Scoring};
use crate::score::Score;
use crate::setup::Interface;
use crate::store::{GameStore, id};

pub(crate) struct Context {
    pub interface: Interface,
    pub store: GameStore,
    /// The current game. It joins the store once there is something to lose in it.
    pub record: GameRecord,
    pub analysis: Analysis,
    pub progress: Progress,
    /// The seed for the computer's moves in the current game.
    pub game_seed: u64,
    /// The seed for puzzles and lessons.
    pub challenge_seed: u64,
    id_seed: u64,
    pub shows_values: bool,
    /// The latest message to the player, until it is out of date.
    pub message: Option<Message>,
    /// The games that undo and redo go on to in a terminal, which has no list. The nearest are last.
    earlier_games: Vec<GameRecord>,
    later_games: Vec<GameRecord>,
}

/// What has been worked out about the current game since its last change.
pub(crate) struct Analysis {
    /// The evaluations of the moves in the current position. It is `None` until they are searched.
    pub values: Option<Vec<MoveEval>>,
    pub review: GameReview,
}

impl Context {
    pub fn new(
        interface: Interface,
        store: GameStore,
        game: Game,
        kind: GameKind,
        seed: u64,
    ) -> Self {
        Self {
            interface,
            progress: store.progress(),
            store,
            analysis: Analysis { values: None, review: GameReview::new(&game) },
            record: GameRecord::new(id::from_seed(seed), game, kind),
            game_seed: seed,
            challenge_seed: seed,
            id_seed: seed,
            shows_values: false,
            message: None,
            earlier_games: Vec::new(),
            later_games: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn new_id(&mut self) -> String {
        self.id_seed = self.id_seed.wrapping_add(1);
        id::from_seed(self.id_seed)
    }

    pub fn is_listed(&self) -> bool {
        self.store.get(&self.record.id).is_some()
    }

    pub fn save(&mut self) {
        self.store.save(&mut self.record);
    }

    /// Makes `record` the current game, and returns the one that was.
    pub fn replace(&mut self, record: GameRecord) -> GameRecord {
        let review = self.store.review(&record).unwrap_or_else(|| GameReview::new(&record.game));
        self.analysis = Analysis { values: None, review };
        mem::replace(&mut self.record, record)
    }

    pub fn start(&mut self, record: GameRecord) -> Message {
        let can_return = self.interface == Interface::Terminal && self.is_listed();
        let previous = self.replace(record);
        let can_undo_to_unfinished = can_return && !previous.is_over();
        self.earlier_games.extend(can_return.then_some(previous));
        self.later_games.clear();
        self.game_seed = self.game_seed.wrapping_add(1);
        Message::Started { can_undo_to_unfinished }
    }

    /// Makes a move for whoever is to move. In a live game it only goes on its way to the server.
    pub fn play(&mut self, cell: Cell) -> Result<Message, Refusal> {
        let player = self.game().position().turn();
        let played = Message::Played((player, cell));
        if self.record.live().is_some() {
            self.game().clone().play(cell).map_err(|error| Refusal::Move(cell, error))?;
            self.send_live(LiveAction::move_to(cell));
            return Ok(played);
        }
        self.edit(|record| record.game.play(cell).map_err(|error| Refusal::Move(cell, error)))?;
        self.later_games.clear();
        // The computer's opening move alone is nothing to lose.
        let person = self.record.seats().person_against_computer().map(|(side, _)| side);
        if person.is_none_or(|side| side == player) {
            self.note_own_move(player);
            self.save();
        }
        Ok(played)
    }

    pub fn send_live(&mut self, action: LiveAction) {
        if self.record.allows_live(action)
            && let Some(live) = self.record.live_mut()
        {
            live.unsent = Some(action);
            self.save();
        }
    }

    pub fn can_undo(&self) -> bool {
        let has_something =
            self.record.last_move_by_person().is_some() || !self.earlier_games.is_empty();
        has_something && self.record.check(Action::Undo).is_ok()
    }

    pub fn can_redo(&self) -> bool {
        let has_something = self.game().clone().redo().is_some() || !self.later_games.is_empty();
        has_something && self.record.check(Action::Redo).is_ok()
    }

    /// Takes back a person's move, or where there is none, the start of this game.
    pub fn undo(&mut self) -> Result<Message, Refusal> {
        if self.record.last_move_by_person().is_some() {
            return self.edit(|record| Ok(Message::Undone(record.undo())));
        }
        let earlier = self.earlier_games.pop().ok_or(Refusal::NothingToUndo)?;
        let left = self.replace(earlier);
        self.later_games.push(left);
        self.game_seed = self.game_seed.wrapping_sub(1);
        Ok(Message::SwitchedGame)
    }

    pub fn redo(&mut self) -> Result<Message, Refusal> {
        if self.game().clone().redo().is_some() {
            return self.edit(|record| Ok(Message::Redone(record.redo())));
        }
        let later = self.later_games.pop().ok_or(Refusal::NothingToRedo)?;
        let left = self.replace(later);
        self.earlier_games.push(left);
        self.game_seed = self.game_seed.wrapping_add(1);
        Ok(Message::SwitchedGame)
    }

    /// Goes back so that the move at `index` can be made anew.
    pub fn rewind(&mut self, index: usize) -> Result<Message, Refusal> {
        self.edit(|record| {
            if record.rewind(index) {
                Ok(Message::TryAgain(record.game.moves().len()))
            } else {
                Err(Refusal::NothingToUndo)
            }
        })
    }

    /// Changes the moves of the current game, without ever losing a record or a finished game.
    fn edit<T>(
        &mut self,
        change: impl FnOnce(&mut GameRecord) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let is_read_only = match self.record.kind {
            GameKind::Imported { .. } => true,
            GameKind::ByLink(_) | GameKind::Live(_) => self.record.is_over(),
            GameKind::Local { .. } | GameKind::Computer(_) => false,
        };
        let mut edited = if is_read_only { self.local_copy() } else { self.record.clone() };
        let result = change(&mut edited)?;

        let whole = self.record.whole_game();
        let replaces_an_ending = !is_read_only
            && whole.position().outcome().is_some()
            && edited.whole_game().moves() != whole.moves();
        if replaces_an_ending {
            let mut finished = GameRecord { game: whole, ..self.record.clone() };
            edited.id = self.new_id();
            edited.carried_score = None;
            // Only one of the two can count. A loss stays, and any other result was taken back.
            if finished.is_a_loss() {
                edited.scoring = Scoring::Uncounted;
            } else {
                finished.scoring = Scoring::Uncounted;
            }
            self.store.save(&mut finished);
        }
        self.replace(edited);
        if self.is_listed() {
            self.save();
        }
        Ok(result)
    }

    /// A copy of the current game for two people to play in, which does not count.
    fn local_copy(&mut self) -> GameRecord {
        let kind = GameKind::Local { first_player: Player::X };
        GameRecord {
            variations: self.record.variations.clone(),
            scoring: Scoring::Uncounted,
            notation: self.record.notation,
            ..GameRecord::new(self.new_id(), self.record.game.clone(), kind)
        }
    }

    fn note_own_move(&mut self, player: Player) {
        let record = &mut self.record;
        let index = record.game.moves().len() - 1;
        // A given move that was undone has just been replaced by one of the player's.
        record.given_moves = record.given_moves.min(index);
        if record.scoring == Scoring::Unplayed {
            // Anybody can write a link that is one move from a win. With a friend, though, the
            // earlier moves were made in another browser.
            let has_played_all = index < 2 || record.is_match_with_friend();
            let counts = self.interface == Interface::Terminal
                || (record.is_from_the_empty_board() && has_played_all);
            record.scoring = if counts { Scoring::Counted } else { Scoring::Uncounted };
        }
        match &mut record.kind {
            GameKind::ByLink(ByLink { side, .. }) if *side != player => {
                record.kind = GameKind::Local { first_player: *side };
            }
            // The move that takes the place of an undone one has not been sent.
            GameKind::ByLink(ByLink { sent: Some(sent), .. }) => {
                *sent = (*sent).min(record.game.moves().len() - 1);
            }
            _ => {}
        }
    }

    /// The stored games whose results make up the score of the current game. A terminal keeps one
    /// score for all boards.
    pub fn games_in_score(&self) -> impl Iterator<Item = &GameRecord> + Clone {
        let (opponent, rules) = (self.record.opponent(), self.record.rules());
        let is_on_any_board = self.interface == Interface::Terminal;
        self.store.records().filter(move |record| {
            record.opponent() == opponent
                && record.nicknames == self.record.nicknames
                && (is_on_any_board || record.rules() == rules)
        })
    }

    /// The score against the current opponent, by the marks that the two have in the current game.
    pub fn score(&self) -> Score {
        if let Some(live) = self.record.live() {
            return live.score;
        }
        let carried = self.games_in_score().filter_map(|record| record.carried_score);
        // Here `x` counts the wins of the player, whichever mark they had.
        let mut score = carried.max_by_key(|score| score.games()).unwrap_or_default();
        for record in self.games_in_score() {
            score = score.with(record.scored_outcome().map(|outcome| match outcome {
                Outcome::Win(winner) if winner == record.side() => Outcome::Win(Player::X),
                Outcome::Win(_) => Outcome::Win(Player::O),
                Outcome::Draw => Outcome::Draw,
            }));
        }
        if self.record.side() == Player::X { score } else { score.swapped() }
    }

    /// The games stay in the list, but their results no longer count.
    pub fn reset_score(&mut self) {
        let adds_to_score = |record: &&GameRecord| {
            record.scored_outcome().is_some() || record.carried_score.is_some()
        };
        for mut record in Vec::from_iter(self.games_in_score().filter(adds_to_score).cloned()) {
            record.carried_score = None;
            if record.scored_outcome().is_some() {
                record.scoring = Scoring::Uncounted;
            }
            self.store.save(&mut record);
            if record.id == self.record.id {
                self.record = record;
            }
        }
    }

    pub fn awaits_a_person(&self) -> bool {
        self.record.seat_to_move() == Some(Seat::Human) && self.record.check(Action::Move).is_ok()
    }

    /// Whether a person has just lost to the computer. A game between two people gets no explanation.
    pub fn has_lost_to_computer(&self) -> bool {
        matches!(self.record.opponent(), Opponent::Computer(_))
            && self.record.outcome() == Some(Outcome::Win(self.record.side().other()))
    }
}
