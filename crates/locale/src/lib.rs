//! Translates a [`LocalizedText`] into one of the languages of `assets/locales/`.

mod language;

use std::{collections::HashMap, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use recess_rules::{LocalizedText, TextArg, tr};

pub use self::language::Language;

type Bundle = FluentBundle<FluentResource>;

/// It stands in for any message that a language lacks.
static FALLBACK: LazyLock<Bundle> = LazyLock::new(|| bundle_of(Language::ENGLISH, Language::ENGLISH.sources()));

fn bundle_of<'a>(language: Language, sources: impl IntoIterator<Item = &'a str>) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    bundle.set_use_isolating(false);
    for source in sources {
        let resource = FluentResource::try_new(source.to_owned()).expect("the embedded translations parse");
        bundle.add_resource(resource).expect("no key is translated twice");
    }
    bundle
}

impl Language {
    /// What the language calls itself.
    pub fn own_name(self) -> &'static str {
        static NAMES: LazyLock<HashMap<Language, String>> = LazyLock::new(|| {
            let name_of = |language| Translations::new(language).translate(&tr!("language-name"));
            Language::all().map(|language| (language, name_of(language))).collect()
        });
        &NAMES[&self]
    }
}

/// All messages of one language.
pub struct Translations {
    language: Language,
    bundle: Bundle,
}

impl Translations {
    pub fn new(language: Language) -> Self {
        Self::from_sources(language, language.sources())
    }

    pub fn from_sources<'a>(language: Language, sources: impl IntoIterator<Item = &'a str>) -> Self {
        Self { language, bundle: bundle_of(language, sources) }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// A text that not even English has comes out as its key in brackets, so that tests can find it.
    pub fn translate(&self, text: &LocalizedText) -> String {
        let args: FluentArgs = text.args.iter().map(|(name, arg)| (*name, self.fluent_value(arg))).collect();
        let format = |bundle: &Bundle| {
            let mut errors = Vec::new();
            let formatted = bundle.format_pattern(bundle.get_message(&text.key)?.value()?, Some(&args), &mut errors);
            errors.is_empty().then(|| formatted.into_owned())
        };
        format(&self.bundle).or_else(|| format(&FALLBACK)).unwrap_or_else(|| format!("⟦{}⟧", text.key))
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
