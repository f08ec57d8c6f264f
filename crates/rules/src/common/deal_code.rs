//! Deal codes: a setup as a few letters that survive being read out or retyped.

use std::{fmt, str::FromStr};

use strum::VariantArray;

use super::{GameId, LocalizedText, Setup, TextLine, letters, tr};

const LETTERS_PER_GROUP: usize = 5;

/// This many games share one number with the dealer's version.
const SHORT_HEADER_GAMES: u64 = 4;
/// A code of a later game begins with this, then the game and the dealer. No dealer has the version 0.
const LONG_HEADER: u64 = 0;

/// A game and its setup, with the options as [`GameOptions::to_numbers`](super::GameOptions::to_numbers) gives them.
#[derive(Clone, Debug, PartialEq)]
pub struct DealCode {
    pub game: GameId,
    pub setup: Setup<Vec<u64>>,
}

/// The options of a code, in order. Those left off its end are 0.
pub struct OptionNumbers<'a>(pub std::slice::Iter<'a, u64>);

impl OptionNumbers<'_> {
    pub fn read<T: TryFrom<u64>>(&mut self) -> Option<T> {
        self.0.next().copied().unwrap_or(0).try_into().ok()
    }

    /// Reads a number that was XORed with its default value, so that the default is stored as 0.
    pub fn read_with_default<T: TryFrom<u64>>(&mut self, default: u64) -> Option<T> {
        (self.read::<u64>()? ^ default).try_into().ok()
    }

    pub fn read_variant<T: VariantArray + Copy>(&mut self) -> Option<T> {
        T::VARIANTS.get(self.read::<usize>()?).copied()
    }

    pub fn read_flag(&mut self) -> Option<bool> {
        [false, true].get(self.read::<usize>()?).copied()
    }
}

impl DealCode {
    /// Writes the game, dealer and seed, then the options unless all are defaults, and then any position.
    fn to_bytes(&self) -> Vec<u8> {
        let Setup { seed, dealer, position, options, rules: _, party: _ } = &self.setup;
        let options = &options[..options.iter().rposition(|&number| number != 0).map_or(0, |last| last + 1)];
        let mut numbers = match self.game as u64 {
            game @ ..SHORT_HEADER_GAMES => vec![u64::from(*dealer) * SHORT_HEADER_GAMES + game, *seed],
            game => vec![LONG_HEADER, game, u64::from(*dealer), *seed],
        };
        if !options.is_empty() || position.is_some() {
            numbers.push(options.len() as u64 * 2 + u64::from(position.is_some()));
            numbers.extend(options);
        }
        numbers.into_iter().flat_map(encode_varint).chain(position.as_deref().unwrap_or_default().bytes()).collect()
    }

    /// Writes the code of a map with its name, which becomes a comment in the position that is read from it.
    pub fn to_string_with_name(&self, name: &str) -> String {
        let mut bytes = self.to_bytes();
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if self.setup.position.is_some() && !name.is_empty() {
            bytes.extend(format!("; {name}\n").bytes());
        }
        letters::write(bytes, LETTERS_PER_GROUP)
    }

    fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let (game, dealer) = match take_varint(&mut bytes)? {
            LONG_HEADER => (take_varint(&mut bytes)?, take_varint(&mut bytes)?),
            header => (header % SHORT_HEADER_GAMES, header / SHORT_HEADER_GAMES),
        };
        let seed = take_varint(&mut bytes)?;
        let extras = if bytes.is_empty() { 0 } else { take_varint(&mut bytes)? };
        let options = (0..extras / 2).map(|_| take_varint(&mut bytes)).collect::<Option<_>>()?;
        let position = (extras % 2 == 1).then(|| String::from_utf8_lossy(bytes).into_owned());
        let setup = Setup { dealer: dealer.try_into().ok()?, position, ..Setup::new(seed, options) };
        Some(Self { game: *GameId::VARIANTS.get(usize::try_from(game).ok()?)?, setup })
    }
}

/// Writes seven bits per byte, low bits first. The top bit of a byte says that more bytes follow.
fn encode_varint(number: u64) -> impl Iterator<Item = u8> {
    let rests = std::iter::successors(Some(number), |rest| (rest >> 7 > 0).then_some(rest >> 7));
    rests.map(|rest| (rest & 0x7f) as u8 | u8::from(rest >> 7 > 0) << 7)
}

fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let groups = bytes.split_off(..=bytes.iter().position(|byte| byte >> 7 == 0)?)?;
    groups.iter().rev().try_fold(0u64, |number, byte| Some(number.checked_mul(0x80)? | u64::from(byte & 0x7f)))
}

impl fmt::Display for DealCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&letters::write(self.to_bytes(), LETTERS_PER_GROUP))
    }
}

impl FromStr for DealCode {
    type Err = LocalizedText;

    fn from_str(text: &str) -> Result<Self, LocalizedText> {
        let mut typed: String = TextLine::all(text).map(|line| line.text).collect();
        typed.retain(|letter| !letter.is_whitespace() && !matches!(letter, '-' | '‐'..='―'));
        letters::read(&typed).and_then(|bytes| Self::from_bytes(&bytes)).ok_or_else(|| tr!("code-mistyped"))
    }
}
