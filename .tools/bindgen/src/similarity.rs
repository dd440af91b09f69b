//! Orders byte strings so that similar ones are near each other.

use std::collections::HashMap;

/// Items are compared by the n-grams, the runs of this many bytes, that they share.
const NGRAM_LENGTH: usize = 6;
/// An n-gram that more items have is never far away in any order, so it is not counted.
const MAX_ITEMS_PER_NGRAM: usize = 60;
/// What an item shares with an earlier one counts for half after this many bytes between them.
const HALF_LIFE_BYTES: f64 = 8000.0;

/// Returns the indices of `items`. Each next one is the most similar to the few before it.
pub fn order(items: &[&[u8]]) -> Vec<usize> {
    let shared = shared_ngrams(items);
    let mut scores = vec![0.0_f64; items.len()];
    let mut remaining: Vec<usize> = (0..items.len()).collect();
    let mut order = Vec::new();
    while let Some(&next) = remaining.iter().max_by(|&&a, &&b| scores[a].total_cmp(&scores[b])) {
        order.push(next);
        remaining.retain(|&item| item != next);
        let decay = 0.5_f64.powf(items[next].len() as f64 / HALF_LIFE_BYTES);
        for &item in &remaining {
            let similarity = f64::from(shared[next][item]) / items[item].len() as f64;
            scores[item] = scores[item] * decay + similarity;
        }
    }
    order
}

/// Counts, for each pair of items, the n-grams that both have.
fn shared_ngrams(items: &[&[u8]]) -> Vec<Vec<u32>> {
    let mut items_by_ngram: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (item, bytes) in items.iter().enumerate() {
        for ngram in bytes.windows(NGRAM_LENGTH) {
            let owners = items_by_ngram.entry(ngram).or_default();
            if owners.last() != Some(&item) {
                owners.push(item);
            }
        }
    }

    let mut shared = vec![vec![0; items.len()]; items.len()];
    for owners in items_by_ngram.values().filter(|owners| owners.len() <= MAX_ITEMS_PER_NGRAM) {
        for &a in owners {
            for &b in owners {
                shared[a][b] += 1;
            }
        }
    }
    shared
}
