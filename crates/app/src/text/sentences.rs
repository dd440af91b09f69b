//! Sentences, one after another.

pub fn sentences<const COUNT: usize>(sentences: [Option<String>; COUNT]) -> String {
    join(&sentences)
}

/// Not generic, so that the page has it only once.
fn join(sentences: &[Option<String>]) -> String {
    sentences.iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ")
}
