//! Tells whether a student's files are the same as before.

use sha2::{Digest, Sha256};

use crate::submission::files::{Content, Entry};

/// The checker never uses a larger file, so the contents of one cannot matter.
const MAX_MIB: u64 = 32;

/// Returns a hash of the files' paths and contents, together with any other `context`.
pub fn fingerprint(entries: &[Entry], context: &str) -> String {
    let mut hash = Sha256::new();
    let mut add = |bytes: &[u8]| {
        hash.update((bytes.len() as u64).to_le_bytes());
        hash.update(bytes);
    };
    add(context.as_bytes());
    for Entry { path, content } in entries {
        let stored_bytes;
        let (kind, bytes): (&str, &[u8]) = match content {
            Content::Java(bytes) | Content::Text(bytes) => ("file", bytes),
            Content::Zip(stored) | Content::Data(stored) => {
                stored_bytes = stored.read(MAX_MIB);
                stored_bytes.as_ref().map_or(("unreadable", &[]), |bytes| ("file", bytes))
            }
            Content::Empty => ("file", &[]),
            Content::Folder => ("folder", &[]),
            Content::Other => ("other", &[]),
            Content::Unreadable(_) => ("unreadable", &[]),
        };
        add(path.join("/").as_bytes());
        add(kind.as_bytes());
        add(bytes);
    }
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
