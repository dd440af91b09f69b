//! A student's own source, for their page.

use crate::submission::files::{Content, Entry};
use crate::submission::language::is_header;

/// A page shows this much source beside the file that was judged, and only names the other files.
const MAX_BYTES: usize = 256 << 10;

pub struct Listing {
    pub path: String,
    /// The source, or `None` if the page has no room for it.
    pub text: Option<String>,
}

impl Listing {
    pub fn all(entries: &[Entry]) -> Vec<Self> {
        let listing = |entry: &Entry| {
            let (Content::Java(bytes) | Content::Text(bytes)) = &entry.content else { return None };
            let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
            Some(Self { path: entry.path.join("/"), text: Some(text) })
        };
        let is_source = |entry: &&Entry| entry.language().is_some() || is_header(entry.name());
        entries.iter().filter(is_source).filter(|it| !it.is_empty()).filter_map(listing).collect()
    }
}

/// Puts the `judged` file first, and drops the text of the files for which there is no room.
pub fn fit_on_page(listings: &mut [Listing], judged: Option<&str>) {
    let is_judged = |listing: &Listing| Some(&listing.path[..]) == judged;
    listings.sort_by_key(|listing| !is_judged(listing));
    let mut room = MAX_BYTES;
    for listing in listings.iter_mut().filter(|listing| !is_judged(listing)) {
        match room.checked_sub(listing.text.as_ref().map_or(0, String::len)) {
            Some(left) => room = left,
            None => listing.text = None,
        }
    }
}
