//! All that is known of a game once it has been examined.

use noughts_game::Cell;
use strum::IntoStaticStr;

use crate::fault::{Fault, Rule};
use crate::sandbox::Ending;

pub enum ConsoleFindings {
    Understood {
        /// `None` if the program fails before any move lands.
        learned: Option<Box<GameDescription>>,
        rule_results: Vec<(Rule, RuleResult)>,
        advice: Vec<Advice>,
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
    pub(super) fn unplayable(fault: Fault, scene: Excerpt) -> Self {
        let replay = FailingGame { faults: vec![fault], moves: Vec::new(), starter: None, scene };
        let rule_result = |rule| match rule {
            Rule::Moves => RuleResult::Broken(replay.clone()),
            _ => RuleResult::WaitsFor(Rule::Moves),
        };
        Self::Understood {
            learned: None,
            rule_results: Rule::ALL.map(|rule| (rule, rule_result(rule))).into(),
            advice: Vec::new(),
        }
    }

    /// Returns what the program showed, if it fails before any move lands.
    pub fn first_failure(&self) -> Option<&Excerpt> {
        let Self::Understood { learned: None, rule_results, .. } = self else { return None };
        rule_results.iter().find_map(|(_, rule_result)| match rule_result {
            RuleResult::Broken(replay) => Some(&replay.scene),
            _ => None,
        })
    }

    pub fn rule_results(&self) -> &[(Rule, RuleResult)] {
        if let Self::Understood { rule_results, .. } = self { rule_results } else { &[] }
    }
}

pub struct GameDescription {
    /// The lines before the first move.
    pub answers: Vec<String>,
    /// What is typed for each cell, in reading order.
    pub cells: [String; 9],
    /// The mark that starts comes first.
    pub marks: Vec<String>,
    pub starts_by_chance: bool,
    /// The program's words at a win of each player, as far as they were seen and differ.
    pub wins: Vec<String>,
    pub draw: Option<String>,
    pub afterwards: Option<AfterGame>,
    /// The lines of the menu choices that were not played.
    pub untried: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AfterGame {
    Exits,
    Asks,
    StartsAgain,
}

pub enum RuleResult {
    Passed,
    Broken(FailingGame),
    /// The games that would show it go wrong sooner, by this rule.
    WaitsFor(Rule),
    /// No winner is named in a way that can be tied to a player.
    NothingToJudge,
    /// The screens do not tell.
    Unseen,
}

/// The shortest game that breaks a rule, as it went in a fresh process.
#[derive(Clone)]
pub struct FailingGame {
    /// All that were found against this rule. The first is that of this game.
    pub faults: Vec<Fault>,
    pub moves: Vec<Cell>,
    /// The mark that has to start, where that is by chance.
    pub starter: Option<String>,
    pub scene: Excerpt,
}

/// Lines that were typed, and what the program showed last.
#[derive(Clone)]
pub struct Excerpt {
    pub typed: Vec<String>,
    pub screen: Vec<String>,
}

/// Why a program was not understood.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NotUnderstoodReason {
    NoMain,
    NoTerminal,
    ReadsNothing(Ending),
    /// Each move was answered with one of its own.
    Computer,
    /// No guess made marks appear on a board.
    NoMoves,
    /// Marks appeared, but not where any way of typing them would explain.
    NoCells,
    Unseen(Rule),
    /// The same input went wrong in one run and not in another.
    Erratic,
}

/// What input that is no move does. It costs nothing.
#[derive(Clone, PartialEq)]
pub struct Advice {
    pub kind: AdviceKind,
    pub typed: String,
    pub effect: Effect,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AdviceKind {
    Junk,
    OffBoard,
    /// Agreeing to another round.
    SecondRound,
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Effect {
    Crashes,
    Ends,
    Loops,
    CostsTurn,
    PlacesMark,
    OldBoard,
}
