//! Scripts: one action a line.

use std::num::IntErrorKind;

use super::{Game, GameCommand, InputError, LocalizedText, Ms, Seat, TextLine, tr};

/// The longest wait, which is about 49 days.
const MAX_WAIT: Ms = u32::MAX as Ms;

/// What one line of a script asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScriptLine<A> {
    Wait(Ms),
    Pause,
    Resume,
    /// If no seat is given, the seat to move plays the command.
    Do(Option<Seat>, GameCommand<A>),
}

/// A line of a script, split at white space.
pub struct ScriptWords<'a> {
    pub verb: &'a str,
    rest: Vec<&'a str>,
}

impl<'a> ScriptWords<'a> {
    pub fn of(line: &'a str) -> Self {
        let mut split = line.split_whitespace();
        Self { verb: split.next().unwrap_or_default(), rest: split.collect() }
    }

    /// Returns the words after the verb, of which there must be exactly `N`.
    pub fn operands<const N: usize>(&self) -> Result<[&'a str; N], LocalizedText> {
        <[&str; N]>::try_from(self.rest.as_slice())
            .map_err(|_| tr!("script-operands", action = self.verb, expected = N, found = self.rest.len()))
    }

    /// Returns `value` if the verb has no operands, and an error if it has any.
    pub fn without_operands<T>(&self, value: T) -> Result<T, LocalizedText> {
        self.operands::<0>().map(|_| value)
    }

    /// Parses the operands as integers. One that overflows becomes `i32::MAX`, so that the rules refuse it.
    pub fn numbers<const N: usize>(&self) -> Result<[i32; N], LocalizedText> {
        let mut numbers = [0; N];
        for (number, word) in numbers.iter_mut().zip(self.operands::<N>()?) {
            *number = match word.parse::<i32>() {
                Ok(number) => number,
                Err(error) if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => i32::MAX,
                Err(_) => return Err(tr!("script-number", word = sanitize_word(word))),
            };
        }
        Ok(numbers)
    }

    /// Returns the error for a word that is not one of `known`.
    pub fn unknown(word: &str, known: &str) -> LocalizedText {
        tr!("script-unknown", word = sanitize_word(word), known = known)
    }
}

/// Escapes and shortens a word of the file, so that it is safe to print in a terminal.
fn sanitize_word(word: &str) -> String {
    word.chars().take(40).flat_map(char::escape_debug).collect()
}

pub fn parse_script<G: Game>(text: &str) -> Result<Vec<ScriptLine<G::Action>>, InputError> {
    let mut script = Vec::new();
    for line in TextLine::all(text) {
        // In a position `#` is a wall, but here it can only begin a comment.
        let code = line.text.split('#').next().unwrap_or_default();
        if !code.trim().is_empty() {
            script.push(parse_line::<G>(code).map_err(|cause| InputError::at(line.number, cause))?);
        }
    }
    Ok(script)
}

fn parse_line<G: Game>(line: &str) -> Result<ScriptLine<G::Action>, LocalizedText> {
    let (seat, line) = match line.split_once(':') {
        Some((seat, rest)) => (Some(parse_seat(seat.trim())?), rest),
        None => (None, line),
    };
    let words = ScriptWords::of(line);
    let command = match words.verb {
        "wait" => return parse_wait(words.operands::<1>()?[0]),
        "pause" => return words.without_operands(ScriptLine::Pause),
        "resume" => return words.without_operands(ScriptLine::Resume),
        "continue" => words.without_operands(GameCommand::Continue),
        "undo" => words.without_operands(GameCommand::Undo),
        "redo" => words.without_operands(GameCommand::Redo),
        "give-up" => words.without_operands(GameCommand::GiveUp),
        _ => G::parse_command(&words),
    };
    Ok(ScriptLine::Do(seat, command?))
}

fn parse_seat(word: &str) -> Result<Seat, LocalizedText> {
    let number = word.parse().ok().filter(|&number| number > 0);
    number.map(Seat).ok_or_else(|| tr!("script-seat", word = sanitize_word(word)))
}

fn parse_wait<A>(word: &str) -> Result<ScriptLine<A>, LocalizedText> {
    let duration = word.parse().ok().filter(|&duration| duration <= MAX_WAIT);
    duration.map(ScriptLine::Wait).ok_or_else(|| tr!("script-wait", word = sanitize_word(word), limit = MAX_WAIT))
}
