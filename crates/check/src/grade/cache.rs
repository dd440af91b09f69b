//! The judgements of the last run, so that only changed work is judged again. Nothing is lost with
//! the cache: if it is missing, damaged or from another program, everyone is judged.

use std::collections::BTreeMap;
use std::{env, fs, io};

use noughts_i18n::Lang;

use super::judgement::Judgement;
use crate::args::GradeArgs;
use crate::exercise::Exercise;
use crate::submission::export::fingerprint;
use crate::submission::files::Entry;

pub const CACHE: &str = ".cache.json";

pub struct Cache {
    /// Everything besides a student's files that a judgement depends on.
    context: String,
    judgements: BTreeMap<String, Judgement>,
}

impl Cache {
    pub fn open(args: &GradeArgs, exercise: Option<&Exercise>, lang: Lang) -> Self {
        // Two builds with the same version may judge differently.
        let program = env::current_exe().and_then(fs::metadata).ok();
        let build = program.map(|file| (file.len(), file.modified().ok()));
        let options = (lang, args.limits.timeout, args.unconfined, &args.exercise.hints);
        let exercise = exercise.map(|exercise| &exercise.source);
        let context = format!("{:?}", (env!("CARGO_PKG_VERSION"), build, options, exercise));
        let stored = if args.rejudge { None } else { fs::read(args.out.join(CACHE)).ok() };
        let judgements = stored.and_then(|json| serde_json::from_slice(&json).ok());
        Self { context, judgements: judgements.unwrap_or_default() }
    }

    pub fn key(&self, entries: &[Entry]) -> String {
        fingerprint(entries, &self.context)
    }

    pub fn get(&self, key: &str) -> Option<&Judgement> {
        self.judgements.get(key).filter(|judgement| !judgement.is_worth_retrying)
    }
}

/// Returns the contents of a cache that holds these judgements, each under its key.
pub fn contents<'a>(
    judgements: impl Iterator<Item = (&'a str, &'a Judgement)>,
) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec(&BTreeMap::from_iter(judgements))?)
}
