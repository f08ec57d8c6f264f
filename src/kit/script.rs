//! Scripts: one action a line.

use std::num::IntErrorKind;

use super::{BadInput, Deed, Game, Line, Ms, Phrase, Seat, phrase};

/// About 49 days.
const LONGEST_WAIT: Ms = u32::MAX as Ms;

/// What one line of a script asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order<A> {
    Wait(Ms),
    Pause,
    Resume,
    /// With no seat, it is the mover's.
    Do(Option<Seat>, Deed<A>),
}

/// A line of a script, split at white space.
pub struct Words<'a> {
    pub verb: &'a str,
    rest: Vec<&'a str>,
}

impl<'a> Words<'a> {
    /// The words after the verb, of which there must be exactly `N`.
    pub fn operands<const N: usize>(&self) -> Result<[&'a str; N], Phrase> {
        <[&str; N]>::try_from(self.rest.as_slice())
            .map_err(|_| phrase!("script-operands", action = self.verb, expected = N, found = self.rest.len()))
    }

    /// `meaning`, for a verb that takes no operand.
    pub fn alone<T>(&self, meaning: T) -> Result<T, Phrase> {
        self.operands::<0>().map(|_| meaning)
    }

    /// Whole numbers. One too large for any board stays too large, for the rules to refuse.
    pub fn numbers<const N: usize>(&self) -> Result<[i32; N], Phrase> {
        let mut numbers = [0; N];
        for (number, word) in numbers.iter_mut().zip(self.operands::<N>()?) {
            *number = match word.parse::<i32>() {
                Ok(number) => number,
                Err(error) if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => i32::MAX,
                Err(_) => return Err(phrase!("script-number", word = quoted(word))),
            };
        }
        Ok(numbers)
    }

    /// The complaint about a word that is none of `known`.
    pub fn unknown(word: &str, known: &str) -> Phrase {
        phrase!("script-unknown", word = quoted(word), known = known)
    }
}

/// A word of the file, made safe and short enough for a terminal.
fn quoted(word: &str) -> String {
    word.chars().take(40).flat_map(char::escape_debug).collect()
}

pub fn parse_script<G: Game>(text: &str) -> Result<Vec<Order<G::Action>>, BadInput> {
    let mut orders = Vec::new();
    for line in Line::all(text) {
        // In a position `#` is a wall, but here it can only begin a comment.
        let order = line.text.split('#').next().unwrap_or_default();
        if !order.trim().is_empty() {
            orders.push(parse_order::<G>(order).map_err(|cause| BadInput::at(line.number, cause))?);
        }
    }
    Ok(orders)
}

fn parse_order<G: Game>(line: &str) -> Result<Order<G::Action>, Phrase> {
    let (seat, line) = match line.split_once(':') {
        Some((seat, rest)) => (Some(parse_seat(seat.trim())?), rest),
        None => (None, line),
    };
    let mut split = line.split_whitespace();
    let words = Words { verb: split.next().unwrap_or_default(), rest: split.collect() };
    let deed = match words.verb {
        "wait" => return parse_wait(words.operands::<1>()?[0]),
        "pause" => return words.alone(Order::Pause),
        "resume" => return words.alone(Order::Resume),
        "continue" => words.alone(Deed::Continue),
        "undo" => words.alone(Deed::Undo),
        "redo" => words.alone(Deed::Redo),
        "give-up" => words.alone(Deed::GiveUp),
        _ => G::parse_deed(&words),
    };
    Ok(Order::Do(seat, deed?))
}

fn parse_seat(word: &str) -> Result<Seat, Phrase> {
    let number = word.parse().ok().filter(|&number| number > 0);
    number.map(Seat).ok_or_else(|| phrase!("script-seat", word = quoted(word)))
}

fn parse_wait<A>(word: &str) -> Result<Order<A>, Phrase> {
    let span = word.parse().ok().filter(|&span| span <= LONGEST_WAIT);
    span.map(Order::Wait).ok_or_else(|| phrase!("script-wait", word = quoted(word), limit = LONGEST_WAIT))
}
