//! Games in and out: links, files, pasted text and the backup.

use noughts_app::import::{LinkConflict, LinkOutcome, OnConflict};
use noughts_app::modes::challenge::SourceStatus;
use noughts_app::modes::{Command, challenge};
use noughts_app::record::{GameKind, NextStep, Opponent};
use noughts_app::store::backup;
use noughts_app::text::{parse_spoken_board, sentences};
use noughts_formats::files::{self, FileText, Format, FormatError, GameFile, link};
use noughts_formats::notation::Notation;
use noughts_formats::seat::SeatedGame;
use noughts_formats::variations::Variations;
use noughts_game::{Game, Rules};
use noughts_i18n::{excerpt, say};

use super::state::Ui;
use crate::action::{Delivery, Effect, Screen, SheetName, Transfer};
use crate::address;

impl Ui {
    pub(super) fn transfer(&mut self, transfer: Transfer) -> Option<Effect> {
        match transfer {
            Transfer::Share => {
                return Some(Effect::Share { fragment: self.link_to_share(), text: None });
            }
            Transfer::ShareDailyResult => return self.share_daily_result(),
            Transfer::Shared(fragment, delivery) => self.shared(&fragment, delivery),
            Transfer::ExportRecord(extension) => return self.export_record(&extension),
            Transfer::ExportPicture => {
                self.sheet = None;
                return Some(Effect::DownloadPicture(self.file_name("png")));
            }
            Transfer::BackUp => return Some(self.back_up()),
            Transfer::Paste(text) => {
                self.paste_error =
                    self.paste(&text).err().map(|error| error.localize_for_page(self.lang()));
                if self.paste_error.is_some() {
                    self.announcement.clone_from(&self.paste_error);
                }
            }
            Transfer::ChoosePasteBoard(board) => {
                self.paste_board = board.and_then(|(side, rule)| {
                    Rules::sized(side, side).ok()?.with_rule(rule.parse().ok()?).ok()
                });
                self.paste_error = None;
            }
            Transfer::AcceptLink(text) => {
                let opened = self.open_game_link(&text, OnConflict::Accept);
                self.report_link_error(opened);
            }
            Transfer::UnreadableFile(name) => {
                self.refuse_file(&name, say!(self.lang(), "unreadable"))
            }
        }
        None
    }

    pub fn open_file(&mut self, name: &str, file: &FileText) {
        self.update(true, |ui| {
            let opened = if backup::is_backup(&file.text) {
                ui.restore(&file.text)
            } else {
                let rules = ui.session.record().rules();
                file.open(|text| files::read_for_page(text, rules)).map(|game| ui.open_game(game))
            };
            if let Err(error) = opened {
                ui.refuse_file(name, error.localize_for_page(ui.lang()));
            }
        });
    }

    pub(super) fn open_link(&mut self, text: &str) {
        let opened = self.try_open_link(text);
        self.report_link_error(opened);
    }

    fn report_link_error(&mut self, opened: Result<(), FormatError>) {
        if let Err(error) = opened {
            self.notify(error.localize_for_page(self.lang()), true);
        }
    }

    fn try_open_link(&mut self, text: &str) -> Result<(), FormatError> {
        if let Some(live_id) = link::live_id_of(text) {
            self.open_live(&live_id);
        } else if link::is_puzzle(text) {
            let game = link::read(text)?.game;
            self.list_screen = None;
            self.handle(Command::Challenge(challenge::Command::PuzzleInGame(game)));
        } else {
            self.open_game_link(text, OnConflict::Refuse)?;
        }
        Ok(())
    }

    fn open_game_link(&mut self, text: &str, on_conflict: OnConflict) -> Result<(), FormatError> {
        let (outcome, lang) = (self.session.open_link(text, on_conflict)?, self.lang());
        self.announce_opened_game();
        let sentence = match outcome {
            LinkOutcome::Opened => return Ok(()),
            LinkOutcome::Outdated => {
                self.notify(say!(lang, "old-link"), false);
                return Ok(());
            }
            LinkOutcome::Conflict(LinkConflict::ChangesEarlierMoves) => {
                say!(lang, "link-changes-moves")
            }
            LinkOutcome::Conflict(LinkConflict::MovesForThePlayer) => {
                say!(lang, "link-moves-for-you")
            }
        };
        self.announcement = Some(sentence.clone());
        self.sheet = Some(SheetName::LinkConflict { link: text.into(), sentence });
        Ok(())
    }

    /// The link to the puzzle, or else to the game. One from Study has to outlast a live game's server.
    fn link_to_share(&self) -> String {
        let is_studied_live =
            self.screen() == Screen::Study && self.session.record().live().is_some();
        if self.screen() == Screen::Puzzle || is_studied_live {
            self.view().link()
        } else {
            self.session.record().link()
        }
    }

    fn shared(&mut self, fragment: &str, delivery: Delivery) {
        self.session.note_sent(fragment);
        let record = self.session.record();
        let is_for_a_friend = self.screen() == Screen::Play
            && record.opponent() == Opponent::Friend
            && record
                .live()
                .map_or(record.next_step() != Some(NextStep::Move), |live| !live.is_full);
        match delivery {
            Delivery::Sent => self.announcement = is_for_a_friend.then(|| self.game_summary()),
            Delivery::Copied if is_for_a_friend => {
                self.notify(say!(self.lang(), "link-copied-for-friend"), false);
            }
            Delivery::Copied if self.screen() == Screen::Daily => {
                self.notify(say!(self.lang(), "result-copied"), false)
            }
            Delivery::Copied => self.notify(say!(self.lang(), "link-copied"), false),
            // That sheet shows the link already.
            Delivery::Refused(_) if self.sheet == Some(SheetName::Invitation) => {}
            Delivery::Refused(link) => self.sheet = Some(SheetName::Link(link)),
        }
    }

    fn share_daily_result(&self) -> Option<Effect> {
        let &SourceStatus::Daily { result, streak, .. } = self.view().source()? else {
            return None;
        };
        let text = Some(self.text().daily_result(result, streak));
        Some(Effect::Share { fragment: address::of_screen(Screen::Daily).into(), text })
    }

    /// Names a download after the game's players and date, or else after its title.
    fn file_name(&self, extension: &str) -> String {
        let (record, text) = (self.session.record(), self.text());
        let title = text.players(record).unwrap_or_else(|| text.title(record));
        let name = sentences([Some(title), record.info.date.clone()]).replace('×', "x");
        let words =
            name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        format!("{}.{extension}", Vec::from_iter(words).join("-"))
    }

    fn export_record(&mut self, extension: &str) -> Option<Effect> {
        let (lang, name, file) =
            (self.lang(), self.file_name(extension), self.session.record().to_file());
        self.sheet = None;
        let format = Format::from_file_name(&name);
        match format.write(&file) {
            Ok(text) => {
                let loses_result = format == Format::Psq && file.info.result.is_some();
                let loses_variations =
                    format != Format::Sgf && file.variations != Variations::default();
                if loses_result || loses_variations {
                    self.notify(say!(lang, "only-sgf-has-all"), false);
                }
                Some(Effect::Download { name, text })
            }
            Err(error) => {
                let cause = error.localize_for_page(lang);
                self.notify(say!(lang, "cannot-write", file = name, cause), true);
                None
            }
        }
    }

    fn back_up(&mut self) -> Effect {
        let (lang, text) = (self.lang(), self.session.back_up());
        let store = self.session.store();
        if store.unreadable_count() > 0 || store.has_unreadable_progress() {
            self.notify(say!(lang, "backup-lacks-unreadable"), false);
        } else {
            self.notify(say!(lang, "backed-up"), false);
        }
        Effect::Download { name: say!(lang, "backup-file-name") + ".json", text }
    }

    fn paste(&mut self, text: &str) -> Result<(), FormatError> {
        if files::is_pasted_link(text) {
            return self.try_open_link(text);
        }
        let (rules, notation) =
            (self.session.record().rules(), self.preferences.notation.unwrap_or(Notation::DEFAULT));
        let file = match parse_spoken_board(text, rules.rule(), notation) {
            Some(position) => SeatedGame::from(Game::new(position)).into(),
            None => files::pasted(text, self.paste_board, rules, notation)?,
        };
        self.open_game(file);
        Ok(())
    }

    /// Opens it in Study, unless it is a game against the computer or a friend that can go on.
    pub(super) fn open_game(&mut self, file: GameFile) {
        let notes = Vec::from_iter(
            file.notes.iter().filter_map(|note| note.localize_for_page(self.lang())),
        );
        self.session.open_file(file);
        self.announce_opened_game();
        let record = self.session.record();
        if record.is_over() || matches!(record.kind, GameKind::Imported { .. }) {
            let said = self.announcement.take();
            self.go(Screen::Study);
            self.announcement = said;
        }
        if !notes.is_empty() {
            // The notice takes the place of the sentence that would tell the result.
            let ending = self.text().recorded_ending(self.session.record());
            self.notify(sentences([ending, Some(notes.join(" "))]), false);
        }
    }

    fn announce_opened_game(&mut self) {
        self.list_screen = None;
        self.show_result(None);
        let text = self.text();
        let last_move = (self.view().board.last_move())
            .map(|(player, cell)| say!(text, "last-move-was", player, cell = text.cell(cell)));
        self.announcement =
            Some(sentences([Some(say!(text, "opened")), last_move, Some(self.game_summary())]));
    }

    fn restore(&mut self, text: &str) -> Result<(), FormatError> {
        let restored = self.session.restore(text)?;
        // The message tells of the writes that failed, so they need no second one.
        let has_failed = self.session.storage_mut().take_failure();
        self.list_screen = Some(Screen::Games);
        self.notify(restored.localize(self.lang()), has_failed || !restored.is_complete());
        Ok(())
    }

    fn refuse_file(&mut self, name: &str, cause: String) {
        self.notify(say!(self.lang(), "cannot-load", file = excerpt(name), cause), true);
    }
}
