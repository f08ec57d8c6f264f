//! Custom fields: editing them, and sharing them as fumen.

use bevy::prelude::*;
use recess_rules::{
    Game, GameOrigin, InputError, LocalizedText, Setup, Size, Status,
    blocks::{Block, Blocks, Field, Mode, Options, Shape, VISIBLE, fumen},
    tr,
};

use crate::{
    games::blocks::view::CellStyle,
    platform::clipboard::read_clipboard,
    screens::{
        copy_text,
        editor::{self, Brush, EditableGame, flag_in},
    },
    session::{Session, launch, options_form::OptionsForm},
    ui::{Emphasis, Notice, TextStyle, View, button, column, text, text_field, theme::ThemeColor},
};

const MODES: [Mode; 4] = [Mode::Zen, Mode::Dig, Mode::Sprint, Mode::Marathon];
const MAX_PASTE_LENGTH: usize = 200_000;

macro_rules! brush {
    ($symbol:literal, $name:literal, $block:expr) => {
        Brush {
            symbol: $symbol,
            name: $name,
            art: || CellStyle::USUAL.art($block),
            colour: CellStyle::USUAL.rgb($block),
            max_count: usize::MAX,
        }
    };
}

impl EditableGame for Blocks {
    const BRUSHES: &[Brush] = &[
        brush!('#', "garbage", Block::Garbage),
        brush!('i', "cell", Block::Of(Shape::I)),
        brush!('o', "cell", Block::Of(Shape::O)),
        brush!('t', "cell", Block::Of(Shape::T)),
        brush!('l', "cell", Block::Of(Shape::L)),
        brush!('j', "cell", Block::Of(Shape::J)),
        brush!('s', "cell", Block::Of(Shape::S)),
        brush!('z', "cell", Block::Of(Shape::Z)),
    ];
    const DEFAULT_SIZE: Size = VISIBLE;
    const IS_RESIZABLE: bool = false;

    fn map_options(text: &str) -> Options {
        let queue =
            flag_in::<String>(text, "--queue").and_then(|queue| Options::parse_queue(&queue).ok()).unwrap_or_default();
        Options {
            mode: flag_in(text, "--mode").filter(|mode| MODES.contains(mode)).unwrap_or(Mode::Zen),
            queue,
            hold: flag_in(text, "--hold").and_then(Shape::from_letter),
            ..default()
        }
    }

    fn flags(options: &Options) -> String {
        let queue = if options.queue.is_empty() { "" } else { " --queue " };
        let hold = options.hold.map(|shape| format!(" --hold {}", shape.letter())).unwrap_or_default();
        format!("--mode {}{queue}{}{hold}", <&str>::from(options.mode), options.queue_text())
    }

    fn map_choices(form: &OptionsForm<Self>) -> Vec<View> {
        let edit = form.edit;
        let set_queue = move |world: &mut World, typed: String| {
            edit(world, &|options| options.queue = typed.chars().filter_map(Shape::from_letter).collect())
        };
        let queue =
            text_field("queue", tr!("blocks-queue"), &form.options.queue_text(), Options::MAX_QUEUE_LENGTH, set_queue);
        let set_hold = move |world: &mut World, typed: String| {
            edit(world, &|options| options.hold = typed.chars().find_map(Shape::from_letter))
        };
        let hold = text_field(
            "hold",
            tr!("blocks-first-hold"),
            &String::from_iter(form.options.hold.map(Shape::letter)),
            1,
            set_hold,
        );
        vec![
            form.choice("mode", &MODES, <&str>::from, |options| &mut options.mode),
            column([text(TextStyle::Small, ThemeColor::Muted, tr!("blocks-first-hold")), hold]).gap(4.0).pad(12.0, 8.0),
            column([text(TextStyle::Small, ThemeColor::Muted, tr!("blocks-queue")), queue]).gap(4.0).pad(12.0, 8.0),
        ]
    }

    /// Unpacks a fumen, and pads a short field with empty rows.
    fn paintable_text(shared: &str) -> Result<String, InputError> {
        let mut setup = Setup { position: Some(shared.to_owned()), ..Setup::new(0, Self::map_options(shared)) };
        fumen::unpack(&mut setup)?;
        let comments = shared.lines().filter(|line| line.trim_start_matches('\u{feff}').trim_start().starts_with(';'));
        let field = Field::parse(setup.position.as_deref().unwrap_or_default())?;
        Ok(text_of(&field, &setup.options) + &comments.collect::<Vec<_>>().join("\n"))
    }

    fn check(setup: &Setup<Options>) -> Result<LocalizedText, LocalizedText> {
        match Self::start(setup).map_err(|error| error.cause)?.status() {
            Status::Playing => Ok(tr!("blocks-map-good")),
            _ => Err(tr!("blocks-map-blocked")),
        }
    }
}

fn text_of(field: &Field, options: &Options) -> String {
    format!("; recess play blocks {}\n{}", Blocks::flags(options), field.to_position())
}

/// Plays the fumen on the clipboard, in `zen` or `opener`.
pub(super) fn paste_button(label: LocalizedText, mode: Mode) -> View {
    button(Emphasis::Plain, "paste", label).action(move |world| {
        read_clipboard(world, MAX_PASTE_LENGTH, move |world, pasted| play_fumen(world, &pasted, mode))
    })
}

fn play_fumen(world: &mut World, text: &str, mode: Mode) {
    let given = Setup {
        position: Some(text.to_owned()),
        ..Setup::new(launch::next_seed(world), Options { mode, ..default() })
    };
    let mut setup = given.clone();
    match fumen::unpack(&mut setup) {
        Ok(()) if setup != given => {
            launch::play(world, Blocks::ID, &setup.to_raw(), GameOrigin { own_map: mode == Mode::Zen, ..default() })
        }
        outcome => {
            world.write_message(Notice::warning(outcome.err().map_or(tr!("fumen-none"), |error| error.cause)));
        }
    }
}

/// The extra buttons of the pause and result screens.
pub(super) fn tools(blocks: &Blocks) -> Vec<View> {
    let copy = |label, write: fn(&Session) -> Option<String>| {
        button(Emphasis::Quiet, "copy", label).action(move |world| {
            if let Some(text) = write(world.resource()) {
                copy_text(text, tr!("fumen-copied"))(world);
            }
        })
    };
    let mut tools = vec![
        copy(tr!("fumen-field"), |session| Some(fumen::of_field(session.game::<Blocks>()?.own().field()))),
        copy(tr!("fumen-game"), |session| session.play.of().map(fumen::of_game)),
    ];
    if blocks.mode() == Mode::Zen {
        let own = blocks.own();
        let queue = own.piece().map(|piece| piece.shape).into_iter().chain(own.piece_queue().known()).collect();
        let text = text_of(own.field(), &Options { mode: Mode::Zen, queue, ..default() });
        tools.push(button(Emphasis::Quiet, "brush", tr!("blocks-paint")).action(move |world| {
            launch::leave(world);
            editor::import(world, Blocks::ID, &text);
        }));
    }
    tools
}
