//! A program that speaks the Gomocup protocol, seen from the manager's side.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use noughts::{Cell, Coords, Game, Rule, Rules};

/// An engine that is silent for this long beyond its time is taken to hang.
const HANG_TIMEOUT: Duration = Duration::from_secs(30);

/// The time and the positions that an engine gets for a move.
#[derive(Clone, Copy)]
pub struct MoveLimits {
    pub time: Duration,
    pub positions: Option<u64>,
    /// The shortest time from the engine's move to the next command.
    pub pause: Duration,
}

/// A running Gomocup engine, which is killed when this is dropped.
pub struct EngineProcess {
    child: Child,
    commands: ChildStdin,
    replies: Receiver<String>,
    limits: MoveLimits,
    last_move: Option<Instant>,
}

impl EngineProcess {
    pub fn start(command: &str, rules: Rules, limits: MoveLimits) -> Result<Self> {
        let words = shlex::split(command).context("a quote in the command is not closed")?;
        let (program, arguments) = words.split_first().context("the command is empty")?;
        let mut child = (Command::new(program).args(arguments))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let (commands, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });

        let mut process = Self { child, commands, replies, limits, last_move: None };
        let reply = process.ask(&format!("START {}", rules.rows()))?;
        ensure!(reply == "OK", "START got the reply {reply}");
        let mut settings = vec![
            ("timeout_turn", limits.time.as_millis() as u64),
            ("timeout_match", 0),
            ("rule", u64::from(rules.rule() == Rule::Exact)),
            ("thread_num", 1),
        ];
        settings.extend(limits.positions.map(|positions| ("max_node", positions)));
        for (key, value) in settings {
            writeln!(process.commands, "INFO {key} {value}")?;
        }
        Ok(process)
    }

    /// Asks the engine for its move in `game`, and returns that with the time that it took.
    pub fn play(&mut self, game: &Game) -> Result<(Cell, Duration)> {
        let command = match (self.last_move, game.moves().last()) {
            (Some(moved), Some(&last)) => {
                thread::sleep(self.limits.pause.saturating_sub(moved.elapsed()));
                format!("TURN {}", Coords::Xy.format(last))
            }
            _ => board(game.moves()),
        };
        let asked = Instant::now();
        let reply = self.ask(&command)?;
        self.last_move = Some(Instant::now());
        let cell = Coords::Xy.parse(&reply, game.position().rules());
        Ok((cell.with_context(|| format!("the reply {reply} is no move"))?, asked.elapsed()))
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        self.commands.write_all(format!("{command}\n").as_bytes())?;
        let deadline = Instant::now() + self.limits.time + HANG_TIMEOUT;
        while let Ok(line) = self.replies.recv_timeout(deadline.duration_since(Instant::now())) {
            if !["MESSAGE", "DEBUG"].iter().any(|chat| line.starts_with(chat)) {
                return Ok(line.trim().into());
            }
        }
        bail!("no reply came")
    }
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        // Errors are ignored, since the engine may have exited already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The `BOARD` command for these moves. The engine is to move, so the last stone is its opponent's.
fn board(moves: &[Cell]) -> String {
    let stone =
        |(made, &cell)| format!("{},{}\n", Coords::Xy.format(cell), 1 + (moves.len() - made) % 2);
    format!("BOARD\n{}DONE", moves.iter().enumerate().map(stone).collect::<String>())
}
