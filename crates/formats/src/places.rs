//! The names of the small boards of Ultimate tic-tac-toe.

use noughts_game::Place;
use noughts_i18n::{Lang, say};

/// Returns a name such as "the top left board".
pub fn board_name(board: Place, lang: Lang) -> String {
    say!(lang, "small-board", place = place_name(board, lang))
}

/// Returns a name such as "top left".
pub fn place_name(place: Place, lang: Lang) -> String {
    match place {
        Place::TopLeft => say!(lang, "place-top-left"),
        Place::Top => say!(lang, "place-top"),
        Place::TopRight => say!(lang, "place-top-right"),
        Place::Left => say!(lang, "place-left"),
        Place::Centre => say!(lang, "place-centre"),
        Place::Right => say!(lang, "place-right"),
        Place::BottomLeft => say!(lang, "place-bottom-left"),
        Place::Bottom => say!(lang, "place-bottom"),
        Place::BottomRight => say!(lang, "place-bottom-right"),
    }
}
