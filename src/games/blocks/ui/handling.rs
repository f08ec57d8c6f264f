//! The page for how held keys act, with a field to try them on.

use std::time::Duration;

use bevy::{input_focus::InputFocus, prelude::*};
use recess_rules::{
    AnyPlaythrough, Cell, Dir, Game, GameCommand, Ms, Playthrough, Setup,
    blocks::{Action, Block, Blocks, Handling, InitialAction, Key, Mode, Options},
    tr,
};
use strum::VariantArray;

use super::{controls::REPEATING, preview};
use crate::{
    games::blocks::{ids, view::CellStyle},
    platform::redraw::RedrawPolicy,
    session::{
        input::{HeldButtons, keymap},
        options_form::OptionsForm,
        registry::{chosen_options, edit_chosen_options},
        settings::Settings,
        state::{FrameSet, Page},
    },
    ui::{
        Layout, RefreshLiveViews, View, choice, column,
        focus::{self, OnArrow},
        note, page, panel, pressable, row, switch,
        theme::ThemeColor,
    },
};

pub(super) const NAME: &str = "handling";
pub(super) const PAGE: Page = Page::Own(Blocks::ID, NAME);
/// Players quote these times in frames of a sixtieth of a second.
const FRAME_MS: f32 = 1_000.0 / 60.0;
const LONGEST_DELAY: u16 = 333;
const LONGEST_INTERVAL: u16 = 100;
const FACTORS: [u8; 11] = [2, 4, 5, 6, 8, 10, 15, 20, 30, 40, 0];
const CELL_PIXELS: f32 = 22.0;
/// The field is reset when the stack reaches this height.
const RESET_HEIGHT: i8 = 12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StepSize>()
        .add_systems(PreUpdate, run_handling_test.after(FrameSet::Input).run_if(in_state(PAGE)))
        .add_systems(OnExit(PAGE), |mut commands: Commands| commands.remove_resource::<HandlingTest>());
}

/// A game of `zen` that is never saved.
#[derive(Resource)]
pub struct HandlingTest {
    pub play: Playthrough<Blocks>,
    started_at: Duration,
    keys_down: Vec<Key>,
}

/// How far one press changes a time.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum StepSize {
    #[default]
    Frame,
    TenthOfFrame,
    Millisecond,
}

impl StepSize {
    /// The multiples of the step, and the `current` value among them.
    fn values(self, longest: u16, current: u16) -> Vec<u16> {
        let step = match self {
            Self::Frame => FRAME_MS,
            Self::TenthOfFrame => FRAME_MS / 10.0,
            Self::Millisecond => 1.0,
        };
        let multiples = (0_u16..).map(|count| (f32::from(count) * step).round() as u16);
        let mut values: Vec<u16> = multiples.take_while(|&value| value <= longest).chain([current]).collect();
        values.sort_unstable();
        values.dedup();
        values
    }
}

#[derive(Component)]
struct HandlingTestField;

fn handling_of(world: &World) -> Handling {
    chosen_options::<Blocks>(world.resource()).handling
}

pub(super) fn draw(world: &World) -> View {
    let form = OptionsForm::<Blocks>::of_setup_page(world.resource());
    let handling = form.options.handling;
    let step_size = *world.resource::<StepSize>();
    let time = |label, longest: u16, field: fn(&mut Handling) -> &mut u16| {
        let current = *field(&mut handling.clone());
        let show = |ms: u16| tr!("blocks-time-value", ms = ms, frames = format!("{:.1}", f32::from(ms) / FRAME_MS));
        choice(label, &step_size.values(longest, current), current, show, move |world, ms| {
            edit_chosen_options::<Blocks>(world, |options| *field(&mut options.handling) = ms)
        })
    };
    let step_sizes = [StepSize::Frame, StepSize::TenthOfFrame, StepSize::Millisecond];
    let name_of_step = |size: StepSize| tr!("blocks-step-value", value = size as u8);
    let name_of_factor = |factor: u8| if factor == 0 { "instant".into() } else { factor.to_string() };
    let choices = panel([
        choice(tr!("blocks-step"), &step_sizes, step_size, name_of_step, World::insert_resource),
        time(tr!("blocks-das"), LONGEST_DELAY, |handling| &mut handling.das).focused_first(),
        time(tr!("blocks-arr"), LONGEST_INTERVAL, |handling| &mut handling.arr),
        time(tr!("blocks-cut"), LONGEST_DELAY, |handling| &mut handling.cut),
        time(tr!("blocks-guard"), LONGEST_DELAY, |handling| &mut handling.guard),
        form.choice("soft", &FACTORS, name_of_factor, |options| &mut options.handling.soft),
        switch(tr!("blocks-soft-first"), handling.soft_first, |world, on| {
            edit_chosen_options::<Blocks>(world, |options| options.handling.soft_first = on)
        }),
        form.choice("irs", InitialAction::VARIANTS, <&str>::from, |options| &mut options.handling.irs),
        form.choice("ihs", InitialAction::VARIANTS, <&str>::from, |options| &mut options.handling.ihs)
            .with(OnArrow(focus_field_on_down)),
        note(tr!("blocks-handling-about")),
    ]);
    let look = world.resource::<Settings>().look;
    let style = CellStyle::of(&look, Mode::Zen);
    let draw = move |&(cell, block): &(Cell, Block)| preview::in_well(cell, block, style);
    let cells = row([])
        .covering()
        .with(Pickable::IGNORE)
        .live_children(cells_of, move |cells| cells.iter().map(draw).collect::<Vec<_>>());
    let well = preview::well(Layout::of(world).pick(CELL_PIXELS, CELL_PIXELS, 13.0), &look);
    let field =
        pressable(well.child(cells).round(10.0), "trial", ThemeColor::Clear).accessible_name(tr!("blocks-trial-name"));
    let field = field.with((HandlingTestField, OnArrow(steer))).action(|world| {
        if let Some(mut test) = world.get_resource_mut::<HandlingTest>() {
            test.play.play(GameCommand::Act(Action::Tap(Key::Drop)));
        }
    });
    let body = if Layout::of(world).is_upright() {
        column([choices, row([field]).centred()]).gap(14.0)
    } else {
        row([choices.grow(), field]).gap(20.0).style(|node| node.align_items = AlignItems::Start)
    };
    page(tr!("blocks-handling"), 900.0, None, [body])
}

fn cells_of(world: &World) -> Option<Vec<(Cell, Block)>> {
    let well = world.get_resource::<HandlingTest>()?.play.game().own();
    let falling = well.piece().into_iter().flat_map(|piece| piece.cells().map(|cell| (cell, Block::Of(piece.shape))));
    Some(well.field().blocks().chain(falling).collect())
}

/// Down moves the focus to the field beside the choices, because the choices use Left and Right themselves.
fn focus_field_on_down(world: &mut World, dir: Dir) -> bool {
    if dir == Dir::Down {
        focus::go_to(world, "trial");
    }
    dir == Dir::Down
}

/// Up moves the focus back to the choices.
fn steer(world: &mut World, dir: Dir) -> bool {
    if dir == Dir::Up {
        focus::go_to(world, "blocks-das");
    }
    // A press and its release may come within one frame.
    run_handling_test(world);
    true
}

fn run_handling_test(world: &mut World) {
    let handling = handling_of(world);
    let now = world.resource::<Time<Real>>().elapsed();
    let is_current = |test: &HandlingTest| {
        test.play.setup().options.handling == handling && test.play.game().own().field().stack().height() < RESET_HEIGHT
    };
    if !world.get_resource::<HandlingTest>().is_some_and(is_current) {
        let Ok(play) = Playthrough::start(Setup::new(0, Options { mode: Mode::Zen, handling, ..default() })) else {
            return;
        };

        world.insert_resource(HandlingTest { play, started_at: now, keys_down: Vec::new() });
    }
    let has_focus =
        world.resource::<InputFocus>().get().is_some_and(|focus| world.get::<HandlingTestField>(focus).is_some());
    let keys = keymap(world, Some(Blocks::ID));
    let controls = REPEATING.into_iter().chain([(ids::TURN_TOO, Key::Cw), (ids::TURN_BACK, Key::Ccw)]);
    let held: Vec<(Key, bool)> = controls
        .map(|(control, key)| (key, has_focus && world.resource::<HeldButtons>().holds(keys.binding(control))))
        .collect();
    let HandlingTest { play, started_at, keys_down } = world.resource_mut::<HandlingTest>().into_inner();
    play.advance_to((now - *started_at).as_millis() as Ms);
    for &(key, is_down) in &held {
        if is_down != keys_down.contains(&key) {
            keys_down.retain(|&other| other != key);
            keys_down.extend(is_down.then_some(key));
            play.play(GameCommand::Act(if is_down { Action::Press(key) } else { Action::Release(key) }));
        }
    }
    // A new piece is moved down, because it spawns partly above the visible field.
    if play.game().own().piece().is_some_and(|piece| piece.cells().iter().any(|cell| cell.row < 0)) {
        play.play(GameCommand::Act(Action::Tap(Key::Soft)));
    }
    if held.iter().any(|&(_, is_down)| is_down) {
        world.resource_mut::<RedrawPolicy>().request_frame();
    }
    world.write_message(RefreshLiveViews);
}
