//! The one thread that changes games, so of two moves sent at once one comes first.
//!
//! It takes all the jobs that wait into one transaction, which costs one wait for the disk. Nobody
//! hears of a change before that has succeeded.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use noughts_app::protocol::Standing;
use noughts_game::Player;
use rusqlite::ErrorCode;
use tokio::sync::oneshot;

use crate::database::{Database, DatabaseError};
use crate::job::{Deed, Done, Job};
use crate::limits;
use crate::refusal::Refusal;
use crate::rooms::Rooms;
use crate::table::Time;

/// While a clock runs, the time is stored this often. A crash gives players at most this back.
const HEARTBEAT: Duration = Duration::from_millis(500);

/// After a longer wait the machine has slept or stalled, which is no player's fault.
const LONGEST_STEP: Duration = Duration::from_secs(1);

const MOST_JOBS_AT_ONCE: usize = 256;
const BETWEEN_REMOVALS: Duration = Duration::from_secs(3600);

/// How the game stands, and the side that the job's token has.
pub type Reply = Result<(Standing, Option<Player>), Refusal>;

type Errand = (Job, Option<oneshot::Sender<Reply>>);

#[derive(Clone)]
pub struct Keeper {
    errands: SyncSender<Errand>,
    pub rooms: Arc<Rooms>,
}

impl Keeper {
    /// The worker closes the database and returns when every `Keeper` has been dropped.
    pub fn new(
        database: Database,
    ) -> Result<(Self, impl FnOnce() -> Result<(), DatabaseError>), DatabaseError> {
        let (errands, waiting) = mpsc::sync_channel(limits::QUEUE);
        let rooms = Arc::<Rooms>::default();
        let now = Duration::from_millis(database.uptime()?);
        let desk = Desk { database, rooms: rooms.clone(), now, is_failing: false, damage: None };
        Ok((Self { errands, rooms }, move || desk.work(&waiting)))
    }

    pub async fn ask(&self, job: Job) -> Reply {
        let (reply, replied) = oneshot::channel();
        self.errands.try_send((job, Some(reply))).map_err(|_| Refusal::Busy)?;
        replied.await.map_err(|_| Refusal::Busy)?
    }

    /// If there is no room for it now, the sockets ask again when they have heard nothing.
    pub fn announce(&self, id: &str) {
        let _ = self.errands.try_send((Job::anonymous(id.into(), Deed::Announce), None));
    }
}

struct Desk {
    database: Database,
    rooms: Arc<Rooms>,
    now: Duration,
    is_failing: bool,
    /// What SQLite said when it found the file damaged. The worker then stops.
    damage: Option<String>,
}

impl Desk {
    fn work(mut self, waiting: &Receiver<Errand>) -> Result<(), DatabaseError> {
        let (mut last_step, mut next_beat) = (Instant::now(), Instant::now());
        let mut next_removal = Instant::now();
        loop {
            if Instant::now() >= next_removal {
                next_removal = Instant::now() + BETWEEN_REMOVALS;
                // The time is stored too, so that games also age while nobody plays.
                let _ = self.store(|desk| {
                    desk.database.set_uptime(desk.time())?;
                    desk.database.remove_old_games(desk.time())
                });
            }
            let mut errands = match waiting.recv_timeout(next_beat - Instant::now()) {
                Ok(errand) => vec![errand],
                Err(RecvTimeoutError::Timeout) => Vec::new(),
                Err(RecvTimeoutError::Disconnected) => break,
            };
            errands.extend(waiting.try_iter().take(MOST_JOBS_AT_ONCE));
            let step = Instant::now();
            self.now += (step - last_step).min(LONGEST_STEP);
            last_step = step;
            self.run(errands);
            if step >= next_beat {
                next_beat = step + self.beat().unwrap_or(HEARTBEAT);
            }
            if let Some(damage) = self.damage {
                return Err(DatabaseError::Damaged(damage));
            }
            self.database.checkpoint_if_due()?;
        }
        // On a full disk this fails, and the file must still be closed.
        let _ = self.store(|desk| desk.database.set_uptime(desk.time()));
        self.database.close()
    }

    /// Ends the games whose time is up. Returns how soon to look again, if any clock runs.
    fn beat(&mut self) -> Option<Duration> {
        self.database.next_deadline().ok()??;
        self.store(|desk| desk.database.set_uptime(desk.time())).ok()?;
        let ids = self.database.out_of_time(self.time()).ok()?;
        self.run(ids.into_iter().map(|id| (Job::anonymous(id, Deed::Look), None)).collect());
        let next = Duration::from_millis(self.database.next_deadline().ok()??);
        next.checked_sub(self.now).map(|wait| wait.min(HEARTBEAT))
    }

    fn run(&mut self, errands: Vec<Errand>) {
        let all: rusqlite::Result<Vec<Done>> = self.store(|desk| {
            errands.iter().map(|(job, _)| job.carry_out(&desk.database, desk.time())).collect()
        });
        match all {
            Ok(all) => errands.into_iter().zip(all).for_each(|(one, done)| self.tell(one, done)),
            // Those that write nothing succeed on their own, even on a full disk.
            Err(_) if errands.len() > 1 => errands.into_iter().for_each(|one| self.run(vec![one])),
            Err(error) => {
                for reply in errands.into_iter().filter_map(|(_, reply)| reply) {
                    let _ = reply.send(Err(Refusal::CannotStore(error.to_string())));
                }
            }
        }
    }

    /// While nothing can be stored nobody can move, so the time goes back to what is stored.
    fn store<T>(&mut self, work: impl FnOnce(&Self) -> rusqlite::Result<T>) -> rusqlite::Result<T> {
        let changes = self.database.changes();
        let stored = self.database.atomically(self.time(), || work(self));
        match &stored {
            Ok(_) => self.is_failing &= self.database.changes() == changes,
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => {
                self.damage = Some(error.to_string());
            }
            Err(error) => {
                self.now = self.database.uptime().map_or(self.now, Duration::from_millis);
                if !std::mem::replace(&mut self.is_failing, true) {
                    let _ = writeln!(io::stderr(), "tictactoe serve: {error}");
                }
            }
        }
        stored
    }

    fn tell(&self, (job, reply): Errand, Done { table, is_news, verdict }: Done) {
        let present = self.rooms.present(&job.id);
        let standing = table.map(|table| table.standing(&job.id, present, self.time()));
        if let Some(standing) = standing.as_ref().filter(|_| is_news) {
            self.rooms.tell(standing);
        }
        let answer = verdict.and_then(|side| Ok((standing.ok_or(Refusal::UnknownGame)?, side)));
        if let Some(reply) = reply {
            // Whoever asked may have hung up.
            let _ = reply.send(answer);
        }
    }

    fn time(&self) -> Time {
        self.now.as_millis() as Time
    }
}
