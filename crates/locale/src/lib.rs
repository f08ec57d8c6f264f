//! Translates a [`LocalizedText`] into English or Chinese.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use recess_rules::{LocalizedText, TextArg};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/locales");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    En,
    Zh,
}

impl Language {
    /// Returns the first of the system's languages that has a translation, or else English.
    pub fn of_system() -> Self {
        system_locales().iter().find_map(|locale| locale.get(..2)?.parse().ok()).unwrap_or(Self::En)
    }

    /// Returns the text of each of this language's Fluent files.
    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        LOCALES.get_dir(<&str>::from(self)).into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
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

/// All messages of one language.
pub struct Translations {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translations {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(<&str>::from(language).parse().into_iter().collect());
        bundle.set_use_isolating(false);
        for source in language.sources() {
            let resource = FluentResource::try_new(source.to_owned()).expect("the embedded translations parse");
            bundle.add_resource(resource).expect("no key is translated twice");
        }
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// A text that has no translation comes out as its key in brackets, so that tests can find it.
    pub fn translate(&self, text: &LocalizedText) -> String {
        let args: FluentArgs = text.args.iter().map(|(name, arg)| (*name, self.fluent_value(arg))).collect();
        let pattern = self.bundle.get_message(&text.key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let formatted =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned());
        match formatted {
            Some(formatted) if errors.is_empty() => formatted,
            _ => format!("⟦{}⟧", text.key),
        }
    }

    fn fluent_value(&self, arg: &TextArg) -> FluentValue<'static> {
        match arg {
            TextArg::Number(number) => (*number).into(),
            TextArg::Text(text) => text.clone().into(),
            TextArg::Localized(text) => self.translate(text).into(),
            TextArg::List(items) => {
                items.iter().map(|text| self.translate(text)).collect::<Vec<_>>().join(" · ").into()
            }
        }
    }
}
