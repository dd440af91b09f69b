//! What somebody wants of a game, and how it is carried out on the database.

use noughts_app::protocol::{Answer, Favour, Move};
use noughts_game::Player;

use crate::database::Database;
use crate::refusal::Refusal;
use crate::secret::{self, Hashed};
use crate::table::{Table, Time};

pub struct Job {
    pub id: String,
    pub token: Option<Hashed>,
    pub deed: Deed,
}

pub enum Deed {
    Create(Box<Table>),
    Look,
    /// Tells the game's sockets how it stands, although it has not changed.
    Announce,
    Join,
    Move(Move),
    Resign,
    Ask(Favour),
    Answer(Answer),
}

/// A refused job too can find that a clock has run out.
pub struct Done {
    pub table: Option<Table>,
    pub is_news: bool,
    /// The side that the token has.
    pub verdict: Result<Option<Player>, Refusal>,
}

impl Job {
    pub fn anonymous(id: String, deed: Deed) -> Self {
        Self { id, token: None, deed }
    }

    pub fn carry_out(&self, database: &Database, now: Time) -> rusqlite::Result<Done> {
        let refused = |refusal| Ok(Done { table: None, is_news: false, verdict: Err(refusal) });
        let stored = database.get(&self.id)?;
        let mut table = match (&self.deed, &stored) {
            (Deed::Create(_), _) if database.is_full()? => return refused(Refusal::Full),
            (_, Some(table)) => table.clone(),
            (Deed::Create(table), None) => (**table).clone(),
            (_, None) => return refused(Refusal::UnknownGame),
        };
        table.look_at_the_clock(now);

        let rematch_id = secret::new_id();
        let mut tried = table.clone();
        let verdict = match self.apply(&mut tried, &rematch_id, now) {
            Ok(Some(_)) if database.is_full()? => Err(Refusal::Full),
            Ok(rematch) => {
                rematch.map(|rematch| database.put(&rematch_id, &rematch, now)).transpose()?;
                table = tried;
                Ok(self.token.as_ref().and_then(|token| table.side_of(token)))
            }
            Err(refusal) => Err(refusal),
        };
        let has_changed = Some(&table) != stored.as_ref();
        if has_changed {
            table.version += 1;
            database.put(&self.id, &table, now)?;
        }
        let is_news = has_changed || matches!(self.deed, Deed::Announce);
        Ok(Done { table: Some(table), is_news, verdict })
    }

    /// Returns the rematch, if one has been agreed.
    fn apply(&self, table: &mut Table, id: &str, now: Time) -> Result<Option<Table>, Refusal> {
        let token = || self.token.as_ref().ok_or(Refusal::NoToken);
        let side = token().and_then(|token| table.side_of(token).ok_or(Refusal::WrongToken));
        match &self.deed {
            Deed::Create(_) | Deed::Look | Deed::Announce => {}
            Deed::Join => table.join(token()?)?,
            Deed::Move(wanted) => table.play(side?, wanted, now)?,
            Deed::Resign => table.resign(side?, now)?,
            Deed::Ask(favour) => return table.ask(side?, *favour, id),
            Deed::Answer(answer) => return table.answer(side?, answer, id, now),
        }
        Ok(None)
    }
}
