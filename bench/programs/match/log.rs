//! The file in which a match keeps its results: a line of JSON for each opening that was played.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

/// The first engine's points in both games, by the index of the opening. A new log has none.
pub fn read(path: &Path) -> Result<BTreeMap<usize, [f64; 2]>> {
    if !path.exists() {
        return Ok(BTreeMap::new());
    }
    let cannot_read = || format!("cannot read {}", path.display());
    let text = fs::read_to_string(path).with_context(cannot_read)?;
    let results = text.lines().map(serde_json::from_str::<(usize, [f64; 2])>);
    results.collect::<Result<_, _>>().with_context(cannot_read)
}

pub fn append(path: &Path, index: usize, points: [f64; 2]) -> Result<()> {
    let line = serde_json::to_string(&(index, points))? + "\n";
    let file = File::options().create(true).append(true).open(path);
    file.and_then(|mut file| file.write_all(line.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))
}
