//! The pairs that `study` shows: a list of two columns, as a spreadsheet saves or copies it.

use serde::{Deserialize, Serialize};

use crate::common::{InputError, SeededRng, tr};

pub const MAX_PAIRS: usize = 500;
/// More than this does not fit on a tile.
pub const MAX_ENTRY_LENGTH: usize = 24;
/// A spreadsheet copies with tabs, and saves with commas or, in many countries, semicolons.
const SEPARATORS: [u8; 3] = [b'\t', b';', b','];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordList(pub Vec<[String; 2]>);

impl WordList {
    /// Writes what [`Self::parse`] reads back.
    pub fn to_text(&self) -> String {
        let mut writer = csv::WriterBuilder::new().delimiter(SEPARATORS[0]).from_writer(Vec::new());
        for pair in &self.0 {
            writer.write_record(pair).expect("a vector takes any write");
        }
        String::from_utf8_lossy(&writer.into_inner().expect("a vector takes any write")).into_owned()
    }
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let results = SEPARATORS.map(|separator| Self::parse_with(text, separator));
        // If no separator fits, the one that fitted for longest was most likely meant.
        let best = results
            .into_iter()
            .rev()
            .max_by_key(|result| result.as_ref().map_or_else(|error| error.line, |_| Some(usize::MAX)));
        best.unwrap_or_else(|| Err(tr!("words-empty").into()))
    }

    fn parse_with(text: &str, separator: u8) -> Result<Self, InputError> {
        let mut builder = csv::ReaderBuilder::new();
        let reader = builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
        let mut pairs = Vec::new();
        for record in reader.into_records().flatten() {
            // The reader's position is where the last record ended, which may be before some line ends.
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let blank = text[start..].len() - text[start..].trim_start_matches(['\r', '\n']).len();
            let line = text[..start + blank].matches('\n').count() + 1;
            let error = |cause| Err(InputError { line: Some(line), cause });
            let entries = record.iter().map(|entry| entry.split_whitespace().collect::<Vec<_>>().join(" "));
            let entries: Vec<String> = entries.filter(|entry| !entry.is_empty()).collect();
            if entries.is_empty() {
                continue;
            }
            let Ok(pair) = <[String; 2]>::try_from(entries) else { return error(tr!("words-columns")) };
            if pair.iter().any(|entry| entry.chars().count() > MAX_ENTRY_LENGTH) {
                return error(tr!("words-too-long", limit = MAX_ENTRY_LENGTH));
            }
            if pairs.len() == MAX_PAIRS {
                return error(tr!("words-too-many", limit = MAX_PAIRS));
            }
            pairs.push(pair);
        }
        if pairs.is_empty() { Err(tr!("words-empty").into()) } else { Ok(Self(pairs)) }
    }

    /// Chooses up to `count` pairs. No two share an entry, since either would then be a right answer.
    pub fn choose(&self, count: usize, seed: u64) -> Vec<[String; 2]> {
        let mut candidates = self.0.clone();
        SeededRng::new(seed).shuffle(&mut candidates);
        let mut chosen: Vec<[String; 2]> = Vec::new();
        for pair in candidates {
            if chosen.len() < count && !chosen.as_flattened().iter().any(|entry| pair.contains(entry)) {
                chosen.push(pair);
            }
        }
        chosen
    }
}
