//! Scripts: one action a line.

use std::num::IntErrorKind;

use super::{Game, GameCommand, InputError, LocalizedText, Ms, Seat, TextLine, tr};

/// About 49 days.
const LONGEST_WAIT: Ms = u32::MAX as Ms;

/// What one line of a script asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScriptLine<A> {
    Wait(Ms),
    Pause,
    Resume,
    /// With no seat, it is the mover's.
    Do(Option<Seat>, GameCommand<A>),
}

/// A line of a script, split at white space.
pub struct ScriptWords<'a> {
    pub verb: &'a str,
    rest: Vec<&'a str>,
}

impl<'a> ScriptWords<'a> {
    /// The words after the verb, of which there must be exactly `N`.
    pub fn operands<const N: usize>(&self) -> Result<[&'a str; N], LocalizedText> {
        <[&str; N]>::try_from(self.rest.as_slice())
            .map_err(|_| tr!("script-operands", action = self.verb, expected = N, found = self.rest.len()))
    }

    /// `meaning`, for a verb that takes no operand.
    pub fn alone<T>(&self, meaning: T) -> Result<T, LocalizedText> {
        self.operands::<0>().map(|_| meaning)
    }

    /// Whole numbers. One too large for any board stays too large, for the rules to refuse.
    pub fn numbers<const N: usize>(&self) -> Result<[i32; N], LocalizedText> {
        let mut numbers = [0; N];
        for (number, word) in numbers.iter_mut().zip(self.operands::<N>()?) {
            *number = match word.parse::<i32>() {
                Ok(number) => number,
                Err(error) if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => i32::MAX,
                Err(_) => return Err(tr!("script-number", word = quoted(word))),
            };
        }
        Ok(numbers)
    }

    /// The complaint about a word that is none of `known`.
    pub fn unknown(word: &str, known: &str) -> LocalizedText {
        tr!("script-unknown", word = quoted(word), known = known)
    }
}

/// A word of the file, made safe and short enough for a terminal.
fn quoted(word: &str) -> String {
    word.chars().take(40).flat_map(char::escape_debug).collect()
}

pub fn parse_script<G: Game>(text: &str) -> Result<Vec<ScriptLine<G::Action>>, InputError> {
    let mut orders = Vec::new();
    for line in TextLine::all(text) {
        // In a position `#` is a wall, but here it can only begin a comment.
        let order = line.text.split('#').next().unwrap_or_default();
        if !order.trim().is_empty() {
            orders.push(parse_order::<G>(order).map_err(|cause| InputError::at(line.number, cause))?);
        }
    }
    Ok(orders)
}

fn parse_order<G: Game>(line: &str) -> Result<ScriptLine<G::Action>, LocalizedText> {
    let (seat, line) = match line.split_once(':') {
        Some((seat, rest)) => (Some(parse_seat(seat.trim())?), rest),
        None => (None, line),
    };
    let mut split = line.split_whitespace();
    let words = ScriptWords { verb: split.next().unwrap_or_default(), rest: split.collect() };
    let command = match words.verb {
        "wait" => return parse_wait(words.operands::<1>()?[0]),
        "pause" => return words.alone(ScriptLine::Pause),
        "resume" => return words.alone(ScriptLine::Resume),
        "continue" => words.alone(GameCommand::Continue),
        "undo" => words.alone(GameCommand::Undo),
        "redo" => words.alone(GameCommand::Redo),
        "give-up" => words.alone(GameCommand::GiveUp),
        _ => G::parse_command(&words),
    };
    Ok(ScriptLine::Do(seat, command?))
}

fn parse_seat(word: &str) -> Result<Seat, LocalizedText> {
    let number = word.parse().ok().filter(|&number| number > 0);
    number.map(Seat).ok_or_else(|| tr!("script-seat", word = quoted(word)))
}

fn parse_wait<A>(word: &str) -> Result<ScriptLine<A>, LocalizedText> {
    let span = word.parse().ok().filter(|&span| span <= LONGEST_WAIT);
    span.map(ScriptLine::Wait).ok_or_else(|| tr!("script-wait", word = quoted(word), limit = LONGEST_WAIT))
}
