//! The RON text of everything that is stored, and its version.

use ron::{ser::PrettyConfig, value::RawValue};
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};

use super::{InputError, LocalizedText, tr};

/// The first field of every file. This release reads its own version and every earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version(u32);

impl Version {
    const FIRST: Self = Self(1);
    pub const CURRENT: Self = Self(2);
}

impl Default for Version {
    fn default() -> Self {
        Self::CURRENT
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        let is_known = (Self::FIRST..=Self::CURRENT).contains(&Self(number));
        if is_known { Ok(Self(number)) } else { Err(format!("unknown version {number}")) }
    }
}

/// What was read in any version is written in the current one.
impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        Version::CURRENT.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum FormatError {
    Newer,
    Damaged(InputError),
}

impl From<FormatError> for InputError {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::Newer => Self::at(1, tr!("file-newer")),
            FormatError::Damaged(error) => error,
        }
    }
}

pub fn from_ron<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    ron::from_str(text).map_err(|error| match ron::from_str::<Header>(text) {
        Ok(header) if header.version > Version::CURRENT.0 => FormatError::Newer,
        _ => FormatError::Damaged(InputError::at(error.span.start.line, describe_ron_error(&error.code))),
    })
}

fn describe_ron_error(error: &ron::Error) -> LocalizedText {
    let detail: String = error.to_string().chars().filter(|symbol| !symbol.is_control()).take(160).collect();
    tr!("file-damaged", detail = detail)
}

pub fn to_ron(document: &impl Serialize) -> String {
    pretty(document, PrettyConfig::new().depth_limit(2)) + "\n"
}

fn pretty(value: &impl Serialize, config: PrettyConfig) -> String {
    ron::ser::to_string_pretty(value, config).expect("every stored type has a RON form")
}

/// A part of a file that only one game can read, such as its options or its log.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct RawRon(Box<RawValue>);

impl RawRon {
    pub fn of(value: &impl Serialize) -> Self {
        Self::with_depth_limit(value, 0)
    }

    /// Writes each item on a line of its own.
    pub fn of_list(items: &impl Serialize) -> Self {
        Self::with_depth_limit(items, 1)
    }

    fn with_depth_limit(value: &impl Serialize, depth: usize) -> Self {
        Self::from_text(pretty(value, PrettyConfig::new().depth_limit(depth).indentor("")))
    }

    /// The text must come from the program, and be one value.
    pub fn from_text(text: String) -> Self {
        Self(RawValue::from_boxed_ron(text.into()).expect("the program writes valid RON"))
    }

    pub fn is_empty_list(&self) -> bool {
        self.0.get_ron().chars().all(|symbol| symbol.is_whitespace() || "[]".contains(symbol))
    }

    /// Both must be lists.
    pub fn begins_with_list(&self, other: &Self) -> bool {
        let items =
            |list: &Self| list.0.get_ron().replace(char::is_whitespace, "").trim_end_matches([']', ',']).to_owned();
        items(self).starts_with(&items(other))
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        self.0.into_rust().map_err(|error| describe_ron_error(&error.code).into())
    }
}

impl<'de> Deserialize<'de> for RawRon {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // The space around a value would otherwise grow with every save.
        Box::<RawValue>::deserialize(deserializer).map(|raw| Self(raw.trim_boxed()))
    }
}
