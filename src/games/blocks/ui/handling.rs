//! The page for DAS, ARR and soft drop, with a field to try them on.

use std::time::Duration;

use bevy::{input_focus::InputFocus, prelude::*};
use recess_rules::{
    AnyPlaythrough, Cell, Dir, Game, GameCommand, Ms, Playthrough, Setup,
    blocks::{Action, Block, Blocks, Handling, Key, Mode, Options, VISIBLE},
    tr,
};

use super::{controls::REPEATING, preview::mino};
use crate::{
    games::blocks::entities::RIM,
    platform::redraw::RedrawPolicy,
    session::{
        input::{HeldButtons, keymap},
        options_form::OptionsForm,
        registry::chosen_options,
        settings::Settings,
        state::{FrameSet, Page},
    },
    ui::{
        Layout, RefreshLiveViews, View,
        art::Art,
        column,
        focus::{self, OnArrow},
        note, page, panel, picture, pressable, row,
        theme::ThemeColor,
    },
};

pub(super) const PAGE: Page = Page::Own(Blocks::ID, "handling");
/// These are whole frames at 60 frames per second, which is how players know these values.
const DELAYS: [u16; 13] = [50, 67, 83, 100, 117, 133, 150, 167, 183, 200, 233, 267, 300];
const INTERVALS: [u16; 8] = [0, 8, 17, 25, 33, 50, 67, 100];
const FACTORS: [u8; 7] = [5, 10, 15, 20, 30, 40, 0];
const CELL_PIXELS: f32 = 22.0;
/// The field is reset when the stack reaches this height.
const RESET_HEIGHT: i8 = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, run_handling_test.after(FrameSet::Input).run_if(in_state(PAGE)))
        .add_systems(OnExit(PAGE), |mut commands: Commands| commands.remove_resource::<HandlingTest>());
}

/// A game of `zen` that is never saved.
#[derive(Resource)]
pub struct HandlingTest {
    pub play: Playthrough<Blocks>,
    started_at: Duration,
}

#[derive(Component)]
struct HandlingTestField;

fn handling_of(world: &World) -> Handling {
    chosen_options::<Blocks>(world.resource()).handling
}

pub(super) fn draw(world: &World) -> View {
    let form = OptionsForm::<Blocks>::of_setup_page(world.resource());
    let choices = panel([
        form.choice("das", &DELAYS, u16::from, |options| &mut options.handling.das).focused_first(),
        form.choice("arr", &INTERVALS, u16::from, |options| &mut options.handling.arr),
        form.choice(
            "soft",
            &FACTORS,
            |factor| if factor == 0 { "instant".into() } else { factor.to_string() },
            |options| &mut options.handling.soft,
        )
        .with(OnArrow(focus_field_on_down)),
        note(tr!("blocks-handling-about")),
    ]);
    let size = Vec2::new(VISIBLE.cols() as f32, VISIBLE.rows() as f32);
    let symbols = world.resource::<Settings>().look.symbols;
    let draw = move |&(cell, block): &(Cell, Block)| {
        mino(block, IVec2::new(cell.col, cell.row).as_vec2() + RIM, size + 2.0 * RIM, symbols)
    };
    let cells = row([])
        .covering()
        .with(Pickable::IGNORE)
        .live_children(cells_of, move |cells| cells.iter().map(draw).collect::<Vec<_>>());
    let side = (size + 2.0 * RIM) * CELL_PIXELS;
    let field = pressable(
        row([picture(Art::new("blocks/well")).size(side.x, side.y), cells]).round(10.0),
        "trial",
        ThemeColor::Clear,
    );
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

        world.insert_resource(HandlingTest { play, started_at: now });
    }
    let has_focus =
        world.resource::<InputFocus>().get().is_some_and(|focus| world.get::<HandlingTestField>(focus).is_some());
    let keys = keymap(world, Some(Blocks::ID));
    let held = REPEATING
        .map(|(control, key)| (key, has_focus && world.resource::<HeldButtons>().holds(keys.binding(control))));
    let HandlingTest { play, started_at } = world.resource_mut::<HandlingTest>().into_inner();
    play.advance_to((now - *started_at).as_millis() as Ms);
    for (key, is_down) in held {
        if is_down != play.game().own().is_held(key) {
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
