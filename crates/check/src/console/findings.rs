//! The result of examining a console game.

use noughts_game::Cell;
use strum::IntoStaticStr;

use crate::fault::{Fault, Rule};
use crate::judge::progress::AfterGame;
use crate::judge::transcript::Excerpt;
use crate::sandbox::Ending;

/// What was found by playing a console game, or why it could not be played.
pub enum ConsoleFindings {
    Understood {
        /// `None` if the program fails before any move lands.
        learned: Option<Box<GameDescription>>,
        rule_results: Vec<(Rule, RuleResult)>,
        advice: Vec<Advice>,
        /// The computer of each mode that has one.
        opponents: Vec<Opponent>,
    },
    NotUnderstood {
        reason: NotUnderstoodReason,
        seen: Option<Excerpt>,
    },
}

impl ConsoleFindings {
    pub fn without_main() -> Self {
        Self::NotUnderstood { reason: NotUnderstoodReason::NoMain, seen: None }
    }

    /// The findings on a program that fails before any move lands.
    pub(super) fn unplayable(fault: Fault, excerpt: Excerpt) -> Self {
        let replay = FailingGame {
            faults: vec![fault],
            moves: Vec::new(),
            starter: None,
            varies: false,
            excerpt,
        };
        let rule_result = |rule| match rule {
            Rule::Moves => RuleResult::Broken(replay.clone()),
            _ => RuleResult::WaitsFor(Rule::Moves),
        };
        Self::Understood {
            learned: None,
            rule_results: Rule::ALL.map(|rule| (rule, rule_result(rule))).into(),
            advice: Vec::new(),
            opponents: Vec::new(),
        }
    }

    /// Returns the game that shows each broken rule.
    pub fn failing_games(&self) -> impl Iterator<Item = &FailingGame> {
        self.rule_results().iter().filter_map(|(_, rule_result)| match rule_result {
            RuleResult::Broken(game) => Some(game),
            _ => None,
        })
    }

    pub fn opponents(&self) -> &[Opponent] {
        if let Self::Understood { opponents, .. } = self { opponents } else { &[] }
    }

    /// Returns the strongest level of the computer, with the choice of sides at which it is weakest.
    pub fn strongest_opponent(&self) -> Option<&Opponent> {
        let all = self.opponents();
        let rank = |opponent: &&Opponent| match &opponent.strength {
            Strength::Beaten(win) => (0, win.moves.len()),
            Strength::OutOfTime => (1, 0),
            Strength::NotBeaten => (2, 0),
            Strength::Unbeatable => (3, 0),
        };
        let weakest_side =
            |one: &Opponent| all.iter().filter(|it| it.level == one.level).min_by_key(rank);
        all.iter().filter_map(weakest_side).max_by_key(rank)
    }

    pub fn rule_results(&self) -> &[(Rule, RuleResult)] {
        if let Self::Understood { rule_results, .. } = self { rule_results } else { &[] }
    }
}

/// How a program is played and what it prints, as the report describes it.
pub struct GameDescription {
    /// The lines to type before the first move.
    pub answers: Vec<String>,
    /// What is typed for each cell, in reading order.
    pub cells: [String; 9],
    /// The players' marks, with that of the starting player first.
    pub marks: Vec<String>,
    pub starts_by_chance: bool,
    /// The distinct messages that were seen at each player's win.
    pub wins: Vec<String>,
    pub draw: Option<String>,
    pub afterwards: Option<AfterGame>,
    /// The answers that lead to each other mode that was judged.
    pub other_modes: Vec<Vec<String>>,
    /// The lines of the menu choices that were played, and of those that were not.
    pub tried: Vec<String>,
    pub untried: Vec<String>,
}

/// Whether a console game keeps one rule.
pub enum RuleResult {
    Passed,
    Broken(FailingGame),
    /// The rule cannot be tested, because its games go wrong sooner by this other rule.
    WaitsFor(Rule),
    /// No winner is named in a way that can be tied to a player.
    NothingToJudge,
    /// The output does not show whether the rule holds.
    Unseen,
}

/// The shortest game that breaks a rule, as it went in a fresh process.
#[derive(Clone)]
pub struct FailingGame {
    /// All faults that were found against the rule. The first is the one that this game shows.
    pub faults: Vec<Fault>,
    pub moves: Vec<Cell>,
    /// The mark that must start this game, if the program picks the starter at random.
    pub starter: Option<String>,
    /// Whether a computer that varies took part, so that the same lines may give another game.
    pub varies: bool,
    pub excerpt: Excerpt,
}

/// How well a program's computer plays in one mode.
pub struct Opponent {
    /// The lines that lead to this mode.
    pub answers: Vec<String>,
    /// Modes that only differ in the choice of mark, or of who starts, have the same level.
    pub level: usize,
    pub strength: Strength,
    pub games: usize,
    /// Whether the same moves have had different replies.
    pub varies: bool,
    /// One example of each weakness that was seen, the worst first.
    pub weak_moves: Vec<WeakMove>,
}

#[derive(IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Strength {
    /// It always gave the same reply, and every line of play was covered.
    Unbeatable,
    /// It lost, and this is the shortest such game.
    Beaten(FailingGame),
    /// It lost none of the games that were planned, but it varies, or some games broke off.
    NotBeaten,
    /// It lost none of the games that there was time for, which were too few to show anything.
    #[strum(serialize = "not-beaten")]
    OutOfTime,
}

/// A move of the computer that the solver can improve on.
pub struct WeakMove {
    pub weakness: Weakness,
    /// The program's own mark on each cell, in reading order.
    pub board: [Option<String>; 9],
    /// The two cells, as a player would type them.
    pub played: String,
    pub best: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Weakness {
    /// The move loses a position that was drawn or won.
    LosingMove,
    /// The move draws a position that was won.
    MissedWin,
    SlowerWin,
}

/// Why a program was not understood.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NotUnderstoodReason {
    NoMain,
    NoTerminal,
    ReadsNothing(Ending),
    /// The program answers moves with its own, but those games could not be followed.
    Computer,
    /// It crashed before any mark appeared, at input that is not known to be a legal move.
    Crashes,
    /// No guess made marks appear on a board.
    NoMoves,
    /// Marks appeared on a board, but not on the cells that any known notation predicts.
    NoCells,
    Unseen(Rule),
    /// The same input went wrong in one run and not in another.
    Erratic,
}

/// A remark on how the program handles some input. It costs no points.
#[derive(Clone, PartialEq)]
pub struct Advice {
    pub kind: AdviceKind,
    pub typed: String,
    pub effect: Effect,
}

/// The kind of input that a piece of advice is about.
#[derive(Clone, Copy, PartialEq)]
pub enum AdviceKind {
    Junk,
    OffBoard,
    /// Agreeing to another round.
    SecondRound,
    /// The move that fills the board in a drawn game.
    NinthMove,
}

/// What happened after the input.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Effect {
    Crashes,
    Ends,
    Loops,
    CostsTurn,
    PlacesMark,
    OldBoard,
    NotDrawn,
}
