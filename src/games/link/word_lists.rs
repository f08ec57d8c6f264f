//! The lists that `study` can show: those that come with the game, and the player's own.

use recess_rules::{
    Setup,
    link::{Mode, Options, word_list::WordList},
};

use crate::{session::settings::Settings, ui::art::Art};

/// Stored games name these by their index, so a new one goes at the end.
pub const BUILT_IN: [(&str, &str); 5] = [
    ("english", include_str!("../../../assets/link/words/english.csv")),
    ("chinese", include_str!("../../../assets/link/words/chinese.csv")),
    ("pinyin", include_str!("../../../assets/link/words/pinyin.csv")),
    ("sums", include_str!("../../../assets/link/words/sums.csv")),
    ("times", include_str!("../../../assets/link/words/times.csv")),
];

/// The name of the chosen list, or of the first one if that is gone.
pub fn chosen_name(settings: &Settings) -> &str {
    let name = settings.word_list.as_str();
    let exists = settings.word_lists.contains_key(name) || BUILT_IN.iter().any(|&(known, _)| known == name);
    if exists { name } else { BUILT_IN[0].0 }
}

/// A game carries a player's own list as its position, so that its code and its replay have the words too.
pub fn setup_for(settings: &Settings, name: &str, seed: u64) -> Setup<Options> {
    let mut setup = Setup::new(seed, Options { mode: Mode::Study, ..Options::default() });
    match BUILT_IN.iter().position(|&(known, _)| known == name) {
        Some(index) => setup.options.list = index as u32,
        None => setup.position = Some(named(settings, name).to_text()),
    }
    setup
}

/// The setup must be that of a game that has started. A built-in list of a later release gives way to the first.
pub fn of_setup(setup: &Setup<Options>) -> WordList {
    let (_, built_in) = BUILT_IN.get(setup.options.list as usize).unwrap_or(&BUILT_IN[0]);
    WordList::parse(setup.position.as_deref().unwrap_or(built_in)).expect("the rules have checked the list")
}

pub fn named(settings: &Settings, name: &str) -> WordList {
    match BUILT_IN.iter().find(|&&(known, _)| known == name) {
        Some((_, text)) => WordList::parse(text).expect("the embedded lists parse"),
        None => WordList(settings.word_lists.get(name).cloned().unwrap_or_default()),
    }
}

/// Keeps a list under the name of its first pair, and chooses it.
pub fn add(settings: &mut Settings, WordList(pairs): WordList) {
    let first = pairs[0].join(" – ");
    let mut name = first.clone();
    for number in 2.. {
        if settings.word_lists.get(&name).is_none_or(|other| *other == pairs) {
            break;
        }
        name = format!("{first} ({number})");
    }
    settings.word_lists.insert(name.clone(), pairs);
    settings.word_list = name;
}

/// An entry such as `[cat]` stands for one of the game's pictures.
pub fn picture_of(entry: &str) -> Option<Art> {
    let name = entry.strip_prefix('[')?.strip_suffix(']')?.trim().to_lowercase().replace(' ', "-");
    let mut pictures = Art::all_in("tiles/animals").into_iter().chain(Art::all_in("tiles/food"));
    pictures.find(|art| art.file_name().and_then(|file| file.split_once('-')).is_some_and(|(_, own)| own == name))
}
