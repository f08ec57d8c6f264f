//! Fits an entry of a word list on a tile.

/// There are few sizes of type, since each takes a glyph atlas.
const FONT_SIZES: [f32; 6] = [0.5, 0.34, 0.26, 0.21, 0.17, 0.135];
const LINE_HEIGHT: f32 = 1.2;
/// The part of a tile's width and height that text may take.
const TEXT_AREA: f32 = 0.85;
/// Characters from here on are square, and a line may break after any of them.
const FIRST_CJK: char = '\u{2e80}';

/// Breaks an entry into lines, and returns them with the largest size of type at which they fit.
pub(super) fn fit_on_tile(entry: &str) -> (String, f32) {
    // A sum stays on one line, and a word in one piece, while the type can shrink.
    let is_sum = entry.chars().any(|letter| letter.is_ascii_digit()) && width_of(entry) < 5.0;
    let words: Vec<&str> = entry.split_inclusive(|letter| letter == ' ' && !is_sum || letter >= FIRST_CJK).collect();
    for size in FONT_SIZES {
        let lines = wrap(words.iter().copied(), size);
        if lines.len() as f32 * size * LINE_HEIGHT <= TEXT_AREA && lines.iter().all(|line| fits(line, size)) {
            return (lines.join("\n"), size);
        }
    }
    let [.., smallest] = FONT_SIZES;
    let parts: Vec<String> = words.iter().flat_map(|word| hyphenate(word, smallest)).collect();
    (wrap(parts.iter().map(String::as_str), smallest).join("\n"), smallest)
}

/// Estimates the width, in units of the type's size.
fn width_of(text: &str) -> f32 {
    let width = |letter| match letter {
        ' ' | 'i' | 'j' | 'l' => 0.32,
        'f' | 'r' | 't' | '-' => 0.44,
        'a' | 'c' | 'e' | 's' | 'y' | '0'..='9' => 0.57,
        'm' | 'w' | 'M' | 'W' | FIRST_CJK.. => 1.0,
        _ => 0.64,
    };
    text.chars().map(width).sum()
}

fn fits(line: &str, size: f32) -> bool {
    width_of(line.trim_end()) * size <= TEXT_AREA
}

fn wrap<'a>(words: impl Iterator<Item = &'a str>, size: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line}{word}"), size) => line.push_str(word),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| line.trim().to_owned()).collect()
}

/// Splits a word into parts that each fit on a line.
fn hyphenate(word: &str, size: f32) -> Vec<String> {
    let mut parts = Vec::new();
    let mut rest = word;
    while !fits(rest, size) {
        let breaks = rest.char_indices().map(|(index, _)| index).skip(1);
        let Some(end) = breaks.take_while(|&end| fits(&format!("{}-", &rest[..end]), size)).last() else { break };
        parts.push(format!("{}-", rest[..end].trim_end_matches('-')));
        rest = &rest[end..];
    }
    parts.push(rest.to_owned());
    parts
}
