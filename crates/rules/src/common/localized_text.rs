//! Text for the player that has not been translated into a language yet.

use std::borrow::Cow;

/// A key of `assets/locales/`, with the values of its variables.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LocalizedText {
    pub key: Cow<'static, str>,
    pub args: Vec<(&'static str, TextArg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TextArg {
    Number(u64),
    /// Text that is shown unchanged, whatever it contains.
    Text(String),
    Localized(LocalizedText),
    /// Texts that are shown in a row, with dots between them.
    List(Vec<LocalizedText>),
}

/// Builds a [`LocalizedText`], as in `tr!("level-reached", level = 3)`. A test checks each key in every language.
#[macro_export]
macro_rules! tr {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::LocalizedText {
            key: $key.into(),
            args: vec![$((stringify!($name), $crate::TextArg::from($value))),*],
        }
    };
}
pub use tr;

impl LocalizedText {
    /// A number or text that reads the same in every language.
    pub fn verbatim(text: impl ToString) -> Self {
        tr!("verbatim", text = text.to_string())
    }

    /// Returns the key and the numeric arguments, which identify the text in any language.
    pub fn identifier(&self) -> String {
        let numbers =
            self.args.iter().filter_map(|(_, arg)| if let TextArg::Number(number) = arg { Some(number) } else { None });
        numbers.fold(self.key.to_string(), |identifier, number| format!("{identifier}-{number}"))
    }

    pub fn list(items: Vec<Self>) -> Self {
        tr!("verbatim", text = items)
    }
}

macro_rules! arg_from {
    ($($source:ty),+ => |$value:ident| $arg:expr) => {$(
        impl From<$source> for TextArg {
            fn from($value: $source) -> Self {
                $arg
            }
        }
    )+};
}
arg_from!(u8, u16, u32, usize => |number| Self::Number(number as u64));
arg_from!(u64 => |number| Self::Number(number));
arg_from!(char, &str => |text| Self::Text(text.into()));
arg_from!(String => |text| Self::Text(text));
arg_from!(Vec<LocalizedText> => |items| Self::List(items));
arg_from!(LocalizedText => |text| Self::Localized(text));
