//! The two criteria of the Dutch console game: `play`, whatever its words, and `wording`.

use std::io;
use std::time::Duration;

use crate::cause::{Cause, Symptom};
use crate::class::{Subject, dutch};
use crate::criterion::Criterion::{self, *};
use crate::games::batch::{Batch, MOST_TIME_OUTS};
use crate::games::script::Script;
use crate::games::trial::Trial;
use crate::games::{causes, retell};
use crate::grid::Grid;
use crate::java::{Answer, Answers};
use crate::run::{Ending, Run};
use crate::verdict::{Evidence, Skip, Verdict};

/// Output with fewer lines than this has no board, however it is drawn.
const LINES_OF_A_GAME: usize = 12;

pub struct Game<'a> {
    pub subject: &'a Subject<'a>,
    pub class: &'a dutch::Findings,
    pub scripts: &'a [Script],
}

/// One game in three tellings.
struct Telling {
    printed: Trial,
    /// With the right board in place of each that the student's `toString` draws wrongly.
    mended: Trial,
    /// In the exercise's own frame and words, if a board can be read.
    retold: Option<Trial>,
}

impl Telling {
    fn played(&self) -> &Trial {
        if self.printed.passed() {
            &self.printed
        } else {
            self.retold.as_ref().unwrap_or(&self.mended)
        }
    }

    /// Whether the text goes wrong before the game does.
    fn is_misworded(&self, told: &Trial) -> bool {
        let line =
            |trial: &Trial| trial.difference.map_or(usize::MAX, |difference| difference.line);
        line(told) < line(self.played())
    }
}

impl Game<'_> {
    /// The verdicts on `play` and on `wording`. `answers` are the games as one JVM played them
    /// all. They count unless a game in a JVM of its own shows that they mislead.
    pub fn judge(&self, main_class: Option<&str>, answers: &Answers) -> io::Result<[Verdict; 2]> {
        let Some(main_class) = main_class else {
            return Ok([(); 2].map(|()| Verdict::Skipped { reason: Skip::NoMain, share: 0.0 }));
        };
        let program = self.subject.build.program(main_class);
        let trials: Option<Vec<_>> = self
            .scripts
            .iter()
            .zip(answers)
            .map(|(script, answer)| trial_of(script, answer))
            .collect();
        let is_complete = |trials: &Vec<Trial>| {
            trials.len() == self.scripts.len() || trials.last().is_some_and(|last| !last.passed())
        };
        if let Some(mut trials) = trials.filter(is_complete) {
            let (mut agrees, mut confirmed) = (true, Vec::new());
            for index in self.verdicts(&trials).1 {
                if !confirmed.contains(&index) {
                    let real = Trial::new(
                        self.scripts[index].clone(),
                        program.run(&self.scripts[index].input())?,
                    );
                    agrees &= is_same_game(&real, &trials[index]);
                    trials[index] = real;
                    confirmed.push(index);
                }
            }
            if agrees {
                return Ok(self.verdicts(&trials).0);
            }
        }
        Ok(self
            .verdicts(
                &Batch::new(&program, self.subject.jobs, false)
                    .run(self.scripts, MOST_TIME_OUTS)?,
            )
            .0)
    }

    /// The verdicts, and the indices of the games that they rest on.
    fn verdicts(&self, trials: &[Trial]) -> ([Verdict; 2], Vec<usize>) {
        let tellings: Vec<Telling> = trials.iter().map(|trial| self.tell(trial)).collect();
        let (play, wording) = (self.play(&tellings), self.wording(&tellings));
        let first_failure = trials.iter().position(|trial| !trial.passed());
        let shown = |verdict: &Verdict| match verdict {
            Verdict::Failed { evidence: Evidence::Game(shown), .. } => {
                trials.iter().position(|trial| trial.script == shown.script)
            }
            _ => None,
        };
        let indices =
            [first_failure, shown(&play), shown(&wording)].into_iter().flatten().collect();
        ([play, wording], indices)
    }

    fn tell(&self, printed: &Trial) -> Telling {
        let (mut mended, mut rest) = (String::new(), format!("{}\n", printed.actual));
        for grid in printed.script.positions().iter().map(Grid::of) {
            let own = self.class.drawn_wrongly.get(&grid).filter(|own| !own.trim().is_empty());
            // The output has been trimmed, and so has a board at its very start.
            let at_start = |own: &str| Some(("", rest.strip_prefix(own.trim_start())?));
            let found = own.and_then(|own| {
                at_start(own).filter(|_| mended.is_empty()).or_else(|| rest.split_once(own))
            });
            if let Some((before, after)) = found {
                mended += &format!("{before}{}", grid.drawn());
                rest = if after.starts_with('\n') { after.into() } else { format!("\n{after}") };
            }
        }
        let mended = printed.with_output(&(mended + &rest));
        Telling {
            printed: printed.clone(),
            retold: retell::retell(&mended).map(|text| printed.with_output(&text)),
            mended,
        }
    }

    fn play(&self, tellings: &[Telling]) -> Verdict {
        let is_unreadable = |telling: &Telling| {
            telling.retold.is_none()
                && telling.printed.ending == Ending::Exited(0)
                && telling.printed.actual.lines().count() >= LINES_OF_A_GAME
        };
        if tellings.iter().all(is_unreadable) {
            return Verdict::Skipped { reason: Skip::UnreadableBoard, share: 0.0 };
        }
        let used = self.subject.project.uses("main");
        let (mut own, mut excuse, mut shortest) = (Vec::new(), None, None);
        for telling in tellings {
            let played = telling.played();
            match self.culprit(played, &used).filter(|_| !played.passed()) {
                Some(culprit) => excuse = excuse.or(Some(culprit)),
                None => {
                    shortest = shortest.or((!played.passed()).then_some(played));
                    own.push(played.clone());
                }
            }
        }
        match (shortest, excuse) {
            (Some(shortest), _) => Verdict::Failed {
                causes: causes::of(&own),
                evidence: Evidence::Game(shortest.clone().into()),
            },
            (None, Some(culprit)) => Verdict::Skipped {
                reason: Skip::Because(culprit),
                share: own.len() as f64 / self.scripts.len() as f64,
            },
            (None, None) => Verdict::Passed,
        }
    }

    /// A method that the program `used`, and that is wrong somewhere in the game before it fails.
    fn culprit(&self, trial: &Trial, used: &[Criterion]) -> Option<Criterion> {
        let script = &trial.script;
        let steps = 0..=trial
            .difference
            .map_or(usize::MAX, |difference| difference.step())
            .min(script.last_step());
        let wrong_in = |step: usize| {
            self.class
                .wrong_in
                .get(&Grid::of(&script.positions()[step]))
                .into_iter()
                .flatten()
                .copied()
        };
        let refusal = (self.class.refuses_wrongly
            && steps.clone().any(|step| script.is_refusal(step)))
        .then_some(SetCell);
        let throws_in = |method: Criterion| trial.stderr.contains(&format!(".{}(", method.id()));
        let mut wrong = steps
            .rev()
            .flat_map(wrong_in)
            .chain(refusal)
            .chain(self.class.wrong_everywhere.iter().copied());
        wrong.find(|&method| method == Constructor || used.contains(&method) || throws_in(method))
    }

    /// A board is mended only in its own position, which a game that has gone astray never reaches.
    fn differs_by_to_string(&self, trial: &Trial) -> bool {
        let line = trial.difference.and_then(|seen| trial.actual.lines().nth(seen.line));
        let is_drawn = |line: &str| {
            !trial.expected().lines().any(|right| right == line)
                && self.class.drawn_wrongly.values().any(|own| own.lines().any(|own| own == line))
        };
        line.is_some_and(is_drawn)
    }

    fn wording(&self, tellings: &[Telling]) -> Verdict {
        let is_misworded = |telling: &&Telling| {
            !telling.printed.passed()
                && !self.differs_by_to_string(&telling.mended)
                && (telling.is_misworded(&telling.mended)
                    || telling.retold.is_none() && telling.printed.ending == Ending::Exited(0))
        };
        if let Some(shortest) = tellings.iter().find(is_misworded) {
            let mut symptoms = tellings
                .iter()
                .filter(is_misworded)
                .map(|telling| telling.mended.difference.and_then(|seen| seen.symptom));
            let first = symptoms
                .next()
                .flatten()
                .filter(|&first| symptoms.all(|symptom| symptom == Some(first)));
            return Verdict::Failed {
                causes: first.and_then(cause_of_wording).into_iter().collect(),
                evidence: Evidence::Game(shortest.mended.clone().into()),
            };
        }
        let count = |told: fn(&Telling) -> &Trial| {
            tellings.iter().filter(|telling| told(telling).passed()).count()
        };
        match (count(|telling| &telling.printed), count(|telling| &telling.mended)) {
            (0, 0) => Verdict::because(Play),
            (printed, mended) if printed >= mended => Verdict::Passed,
            (_, mended) => Verdict::Skipped {
                reason: Skip::Because(ToString),
                share: mended as f64 / self.scripts.len() as f64,
            },
        }
    }
}

/// We compile and run in UTF-8 ourselves, so wrong characters were wrong in the source.
fn cause_of_wording(symptom: Symptom) -> Option<Cause> {
    use Symptom::*;
    match symptom {
        QuestionMarks => Some(Cause::QuestionMarksInSource),
        Mojibake => Some(Cause::GarbledSource),
        OnlySpacing | OnlyCase | OnlyPunctuation | NewlineAfterBoard | LinesJoined
        | NullInCells | OutputAfterEnd => Some(Cause::Always(symptom)),
        _ => None,
    }
}

fn trial_of(script: &Script, answer: &Answer) -> Option<Trial> {
    let Answer::Game { ending, stdout, stderr, read_input } = answer else { return None };
    let ending = match ending.as_str() {
        "flood" => Ending::EndlessOutput,
        "hang" => Ending::TimedOut,
        status => Ending::Exited(status.parse().ok()?),
    };
    let run = Run {
        ending,
        stdout: stdout.clone().into(),
        stderr: stderr.clone(),
        read_input: *read_input,
        time: Duration::ZERO,
    };
    Some(Trial::new(script.clone(), run))
}

/// Endless output is cut off at no exact place.
fn is_same_game(real: &Trial, quick: &Trial) -> bool {
    real.ending == quick.ending
        && (real.actual == quick.actual || real.ending == Ending::EndlessOutput)
}
