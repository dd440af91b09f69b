//! Where a tab is, so that a reload returns there and a new visit opens the same game.

use noughts_formats::files::{FormatError, link};
use noughts_game::{Cell, Game, Player, Position, Rules};
use serde::{Deserialize, Serialize};

use super::config::Config;
use super::state::{SHOWS_VALUES, Session};
use crate::context::Context;
use crate::live::LiveClient;
use crate::modes::challenge::{self, LessonPlace};
use crate::modes::editor::Editor;
use crate::modes::study::Study;
use crate::modes::{Command, Mode};
use crate::record::{Action, GameRecord};
use crate::setup::{Interface, Setup};
use crate::store::{self, GameStore, format_1};

/// The key of the bookmark of whichever tab was used last.
const LAST_BOOKMARK: &str = "noughts:last";

#[derive(PartialEq, Serialize, Deserialize)]
struct Bookmark {
    game: GameRecord,
    #[serde(rename = "kept")]
    state: SaveState,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mode: Option<ModeBookmark>,
}

/// Whether the store has the bookmark's game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SaveState {
    /// There is nothing to lose in it yet.
    Unlisted,
    /// The storage refused it, so the bookmark is the only copy.
    Unsaved,
    Saved,
}

/// A cell's row and column, from 0.
type Coordinates = (usize, usize);

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ModeBookmark {
    /// The moves that lead to the board.
    Study(Vec<Coordinates>),
    /// `board` is the link to the empty board.
    Editor {
        board: String,
        marks: Vec<(Player, Coordinates)>,
        fixed_mark: Option<Player>,
    },
    Lesson(LessonPlace),
}

impl Session {
    /// A session with a list of games. Also returns why something that was stored could not be read.
    pub fn with_storage(config: Config) -> (Self, Option<FormatError>) {
        let mut store = GameStore::new(config.storage, config.clock);
        let migrated = format_1::migrate(&mut store, config.slot.as_deref());
        if migrated.shows_values {
            store.storage_mut().set_text(SHOWS_VALUES, "true");
        }
        let bookmark = (config.bookmark.and_then(|text| store::from_json(&text).ok()))
            .or(migrated.current.map(|record| Bookmark::new(&record, &store)))
            .or_else(|| store.storage().get(LAST_BOOKMARK).value);

        let first = Setup::default().new_record(String::new());
        let mut context = Context::new(Interface::Page, store, first.game, first.kind, config.seed);
        context.shows_values =
            context.store.storage().text(SHOWS_VALUES).is_some_and(|it| it == "true");
        let mut session =
            Self::with_context(context, LiveClient::new(config.new_token), config.think_time);
        if let Some(bookmark) = bookmark {
            session.return_to(bookmark);
        }
        (session, migrated.error)
    }

    /// What the tab has to keep for a reload.
    pub fn bookmark(&self) -> String {
        store::to_json(&Bookmark {
            mode: self.mode_bookmark(),
            ..Bookmark::new(self.record(), self.store())
        })
    }

    /// Makes the current game the one that a new visit opens.
    pub fn remember_current_game(&mut self) {
        let bookmark = Bookmark::new(self.record(), self.store());
        let storage = self.storage_mut();
        // Every write makes the other tabs reload.
        if storage.text(LAST_BOOKMARK) != Some(store::to_json(&bookmark)) {
            storage.set(LAST_BOOKMARK, &bookmark);
        }
    }

    fn mode_bookmark(&self) -> Option<ModeBookmark> {
        let coordinates = |cell: &Cell| (cell.row(), cell.column());
        match &self.mode {
            Mode::Play(_) => None,
            Mode::Challenge(challenge) => challenge.lesson_place().map(ModeBookmark::Lesson),
            Mode::Study(study) => {
                Some(ModeBookmark::Study(study.chosen_moves()?.iter().map(coordinates).collect()))
            }
            Mode::Editor(editor) => Some(ModeBookmark::Editor {
                board: link::write(&Game::new(Position::new(editor.rules())).into()),
                marks: editor
                    .marks
                    .iter()
                    .map(|(player, cell)| (*player, coordinates(cell)))
                    .collect(),
                fixed_mark: editor.fixed_mark,
            }),
        }
    }

    fn return_to(&mut self, Bookmark { game, state, mode }: Bookmark) {
        match (state, self.store().get(&game.id).cloned()) {
            // Another tab may have the same bookmark.
            (SaveState::Unlisted, _) => {
                let record = game.with_new_id(self.context.new_id());
                self.show(record);
            }
            (SaveState::Saved, Some(stored)) => self.show(stored),
            // With a friend there is one line of play, and the later copy knows what has been sent.
            (SaveState::Unsaved, Some(stored)) if game.is_match_with_friend() => {
                self.show(if stored.changed > game.changed { stored } else { game });
                self.context.save();
            }
            // Another tab may have played on in the stored copy.
            (SaveState::Unsaved, _) => {
                let merged = self.context.store.merge_in(game);
                self.show(merged);
            }
            // It has been deleted since.
            (SaveState::Saved, None) => {
                self.show(game);
                let record = self.setup().without_invitation().new_record(self.context.new_id());
                self.show(record);
            }
        }
        if let Some(mode) = mode {
            self.restore_mode(mode);
        }
        self.commit(Ok(None));
    }

    fn restore_mode(&mut self, bookmark: ModeBookmark) {
        let cell = |rules: Rules, (row, column): Coordinates| rules.cell(row, column);
        match bookmark {
            ModeBookmark::Study(moves) if self.record().check(Action::Study).is_ok() => {
                let rules = self.record().rules();
                let moves = Vec::from_iter(moves.into_iter().map_while(|it| cell(rules, it)));
                self.mode = Mode::Study(Study::at(&moves, &mut self.context));
            }
            ModeBookmark::Study(_) => {}
            ModeBookmark::Editor { board, marks, fixed_mark } => {
                let Ok(empty) = link::read_stored(&board) else { return };
                let mut editor = Editor::new(empty.game.start().rules());
                let rules = editor.rules();
                let on_board = |(player, coordinates)| Some((player, cell(rules, coordinates)?));
                editor.marks = marks.into_iter().filter_map(on_board).collect();
                editor.fixed_mark = fixed_mark;
                self.mode = Mode::Editor(editor);
            }
            ModeBookmark::Lesson(place) => {
                self.handle(Command::Challenge(challenge::Command::Lesson(place)));
            }
        }
    }
}

impl Bookmark {
    fn new(record: &GameRecord, store: &GameStore) -> Self {
        let state = match store.get(&record.id) {
            None => SaveState::Unlisted,
            Some(_) if store.is_saved(&record.id) => SaveState::Saved,
            Some(_) => SaveState::Unsaved,
        };
        let mut game = record.clone();
        if state == SaveState::Saved {
            // Variations can be long, and the store has them.
            game.variations = Default::default();
        }
        Self { game, state, mode: None }
    }
}
