//! The page on which a list is chosen for `study`, or a teacher's list is added.

use bevy::prelude::*;
use recess_rules::{
    Game, GameOrigin, LocalizedText,
    link::{Link, Mode, word_list::WordList},
    tr,
};

use crate::{
    games::link::word_lists::{self, BUILT_IN},
    platform::clipboard::read_clipboard,
    screens::files,
    session::{launch, persistence::ScoreHistory, registry::ModeEntry, settings::Settings, state::Page},
    ui::{
        Emphasis, Notice, Redraw, TextStyle, View, button, button_row, column, delete_button, icon, note, page, panel,
        pressable, row, text, theme::ThemeColor,
    },
};

pub(super) const NAME: &str = "words";
const MAX_PASTE_LENGTH: usize = 100_000;

fn title_of(name: &str) -> LocalizedText {
    if BUILT_IN.iter().any(|&(known, _)| known == name) {
        tr!("words-name", list = name)
    } else {
        LocalizedText::verbatim(name)
    }
}

pub(super) fn mode_entry(world: &World) -> ModeEntry {
    let played =
        world.resource::<ScoreHistory>().of_game(Link::ID).filter(|score| score.mode().parse() == Ok(Mode::Study));
    ModeEntry {
        mode: Mode::Study.into(),
        levels: Some((Page::Own(Link::ID, NAME), tr!("mode-played", games = played.count()))),
    }
}

pub(super) fn open_button() -> View {
    button(Emphasis::Plain, "grid", tr!("words")).action(|world| {
        launch::leave(world);
        Page::Own(Link::ID, NAME).open(world);
    })
}

pub(super) fn draw(world: &World) -> View {
    let settings = world.resource::<Settings>();
    let names = settings.word_lists.keys().map(String::as_str).chain(BUILT_IN.map(|(name, _)| name));
    let paste = |world: &mut World| read_clipboard(world, MAX_PASTE_LENGTH, |world, pasted| import(world, &pasted));
    let buttons =
        [button(Emphasis::Plain, "paste", tr!("words-paste")).action(paste), files::choose_button(tr!("file-open"))];
    let lists = panel(names.map(|name| line(world, name))).gap(2.0).pad(8.0, 8.0);
    page(tr!("words"), 680.0, None, [lists, button_row(buttons), note(tr!("words-how"))])
}

fn line(world: &World, name: &str) -> View {
    let settings = world.resource::<Settings>();
    let count = tr!("words-count", pairs = word_lists::named(settings, name).0.len());
    let words = column([
        text(TextStyle::Label, ThemeColor::Text, title_of(name)).breaking_anywhere(),
        text(TextStyle::Small, ThemeColor::Muted, count),
    ]);
    let content = row([icon("play", ThemeColor::AccentText, 22.0), words.grow().with(Pickable::IGNORE)]);
    let chosen = name.to_owned();
    let list =
        pressable(content.gap(12.0).pad(12.0, 6.0).round(12.0).grow(), format!("list-{name}"), ThemeColor::Clear)
            .action(move |world| {
                world.resource_mut::<Settings>().word_list.clone_from(&chosen);
                let seed = launch::next_seed(world);
                let setup = word_lists::setup_for(world.resource(), &chosen, seed).to_raw();
                launch::play(world, Link::ID, &setup, GameOrigin::default());
            });
    let list = if word_lists::chosen_name(settings) == name { list.focused_first() } else { list };
    let own_name = name.to_owned();
    let delete = move |world: &mut World| {
        world.resource_mut::<Settings>().word_lists.remove(&own_name);
    };
    row([list]).children(settings.word_lists.contains_key(name).then(|| delete_button(world, name, delete)))
}

pub(super) fn import(world: &mut World, shared: &str) {
    let notice = match WordList::parse(shared) {
        Ok(list) => {
            let notice = Notice::info(tr!("words-added"));
            word_lists::add(&mut world.resource_mut::<Settings>(), list);
            notice
        }
        Err(error) => Notice::input_error(tr!("words-file"), error),
    };
    world.write_message(notice);
    world.write_message(Redraw);
}
