//! A language is a folder of `assets/locales/`, named by its BCP 47 tag.

use include_dir::{Dir, include_dir};
use recess_rules::RawRon;
use serde::{Deserialize, Serialize};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/locales");

/// Locales that are written like one of ours, although their tags do not say so.
const ALIASES: [(&str, Language); 3] = [
    ("zh-hant", Language::TRADITIONAL_CHINESE),
    ("zh-hk", Language::TRADITIONAL_CHINESE),
    ("zh-mo", Language::TRADITIONAL_CHINESE),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "RawRon", try_from = "RawRon")]
pub struct Language(#[serde(skip)] &'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");
    pub const CHINESE: Self = Self("zh");
    pub const TRADITIONAL_CHINESE: Self = Self("zh-TW");

    pub fn all() -> impl Iterator<Item = Self> {
        LOCALES.dirs().filter_map(|folder| folder.path().to_str()).map(Self)
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// The tag may be in any letter case.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.0.eq_ignore_ascii_case(tag))
    }

    /// Finds the language that best suits a locale such as `zh_TW.UTF-8` or `en-GB`.
    pub fn for_locale(locale: &str) -> Option<Self> {
        let locale = locale.split(['.', '@']).next()?.replace('_', "-").to_lowercase();
        let mut tag = locale.as_str();
        loop {
            let alias = ALIASES.iter().find(|&&(alias, _)| alias == tag).map(|&(_, language)| language);
            if let Some(language) = Self::from_tag(tag).or(alias) {
                return Some(language);
            }
            tag = tag.rsplit_once('-')?.0;
        }
    }

    /// Returns the first of the system's languages that has a translation, or else English.
    pub fn of_system() -> Self {
        system_locales().iter().find_map(|locale| Self::for_locale(locale)).unwrap_or(Self::ENGLISH)
    }

    pub fn is_chinese(self) -> bool {
        self.0.starts_with("zh")
    }

    /// Returns the text of each of this language's Fluent files.
    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        LOCALES.get_dir(self.0).into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
    }
}

/// The settings store the tag as an identifier, which RON wants marked if it has a hyphen.
impl From<Language> for RawRon {
    fn from(Language(tag): Language) -> Self {
        Self::from_text(if tag.contains('-') { format!("r#{tag}") } else { tag.to_owned() })
    }
}

impl TryFrom<RawRon> for Language {
    type Error = &'static str;

    fn try_from(stored: RawRon) -> Result<Self, Self::Error> {
        Self::all().find(|&language| RawRon::from(language) == stored).ok_or("unknown language")
    }
}

#[cfg(not(target_os = "linux"))]
fn system_locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// This follows gettext: only the first variable that is set counts, and `LANGUAGE`
/// takes priority over it unless it is `C`.
#[cfg(target_os = "linux")]
fn system_locales() -> Vec<String> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Vec::new();
    }
    variable("LANGUAGE").unwrap_or_default().split(':').map(String::from).chain(locale).collect()
}
