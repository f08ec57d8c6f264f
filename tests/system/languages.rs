//! The folders of translations, and the choice between them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use recess::{session::settings::Settings, ui::art::Art};
use recess_locale::{Language, Translations};
use recess_rules::tr;

use crate::{assets::files_in, program::error_message, test_app::TestApp};

/// Maps each translation key to the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    for line in language.sources().flat_map(str::lines) {
        if let Some((name, _)) = line.split_once(" =")
            && !name.starts_with([' ', '}', '#'])
        {
            key = name;
        }
        let variables =
            line.split('$').skip(1).map(|rest| rest.chars().take_while(char::is_ascii_alphabetic).collect());
        messages.entry(key.to_owned()).or_default().extend(variables);
    }
    messages.remove("");
    messages
}

#[test]
fn english_and_chinese_have_every_key_that_the_code_uses() {
    let english = messages(Language::ENGLISH);
    assert_eq!(english, messages(Language::CHINESE));
    assert_eq!(english, messages(Language::TRADITIONAL_CHINESE));
    for file in
        [files_in("src"), files_in("crates")].concat().into_iter().filter(|file| !file.ends_with("localized_text.rs"))
    {
        let Ok(code) = fs::read_to_string(&file) else { continue };
        let code = code.replace("include_str!", "");
        for key in code.split("tr!(").skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
        {
            assert!(english.contains_key(key), "{key} of {}", file.display());
        }
    }
}

#[test]
fn every_language_parses_has_a_name_and_uses_only_english_keys() {
    let english = messages(Language::ENGLISH);
    let mut names = BTreeSet::new();
    for language in Language::all() {
        assert!(names.insert(Translations::new(language).translate(&tr!("language-name"))), "{language:?}");
        for (key, variables) in messages(language) {
            assert!(english.get(&key).is_some_and(|known| variables.is_subset(known)), "{key} of {language:?}");
        }
    }
}

#[test]
fn each_tile_of_a_set_has_a_name_of_its_own() {
    for (language, set) in
        Language::all().flat_map(|language| ["food", "animals", "mahjong"].map(|set| (language, set)))
    {
        let translations = Translations::new(language);
        let name = |art: &Art| {
            translations.translate(&tr!(format!("tile-{}", art.file_name().unwrap().split_once('-').unwrap().1)))
        };
        let names: BTreeSet<_> = Art::all_in(&format!("tiles/{set}")).iter().map(name).collect();
        assert!(names.len() == 36 && !names.iter().any(|name| name.contains('⟦')), "{names:?}");
    }
}

#[test]
fn english_stands_in_for_a_missing_or_faulty_message() {
    let partial = Translations::from_sources(Language::CHINESE, ["paused = 停\nresume = { $unknown }"]);
    let words = [tr!("paused"), tr!("resume"), tr!("settings")].map(|text| partial.translate(&text));
    assert_eq!(words, ["停", "Resume", "Settings"]);
}

#[test]
fn a_locale_finds_the_nearest_language() {
    let cases = [
        ("zh_CN.UTF-8", Some("zh")),
        ("zh-Hans-SG", Some("zh")),
        ("zh_TW.UTF-8", Some("zh-TW")),
        ("zh_HK", Some("zh-TW")),
        ("zh-Hant-TW", Some("zh-TW")),
        ("en_GB@euro", Some("en")),
        ("xx_YY", None),
        ("", None),
    ];
    for (locale, tag) in cases {
        assert_eq!(Language::for_locale(locale).map(Language::tag), tag, "{locale}");
    }
}

#[test]
fn traditional_chinese_is_chosen_kept_and_said_to_be_machine_translated() {
    let mut app = TestApp::new();
    app.click("settings language-right language-right");
    assert!(app.shows("設定") && app.shows("機器翻譯"));
    assert_eq!(app.reopen().get::<Settings>().language, Some(Language::TRADITIONAL_CHINESE));
    assert!(error_message("--lang ZH-tw run link --script missing.txt", "").contains("檔案"));
}

#[test]
fn a_mistyped_language_in_the_settings_is_reported() {
    let folder = std::sync::Arc::new(tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("settings.ron"), "(\n    version: 2,\n    language: Some(zhh),\n)").unwrap();
    TestApp::at(folder).assert_shows("settings.ron is damaged, at line 3");
}
