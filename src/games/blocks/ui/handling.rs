//! The page for DAS, ARR and soft drop, with a field to try them on.

use std::time::Duration;

use bevy::{input_focus::InputFocus, prelude::*};

use super::{controls::REPEATING, preview::mino};
use crate::{
    games::blocks::{
        play::RIM,
        rules::{Action, Block, Blocks, Handling, Key, Mode, Options, VISIBLE},
    },
    kit::{AnyPlaythrough, Cell, Deed, Dir, Game, Ms, Playthrough, Setup, phrase},
    shell::{
        art::Art,
        catalogue::chosen,
        input::{Held, keymap},
        pace::Pace,
        settings::Settings,
        state::{Frame, Page},
        theme::Tone,
        ui::{
            Form, Refresh, View,
            focus::{self, Steer},
            note, page, panel, picture, pressable, row,
        },
    },
};

pub(super) const PAGE: Page = Page::Own(Blocks::ID, "handling");
/// Whole frames at 60 a second, which is how players know these figures.
const DELAYS: [u16; 13] = [50, 67, 83, 100, 117, 133, 150, 167, 183, 200, 233, 267, 300];
const INTERVALS: [u16; 8] = [0, 8, 17, 25, 33, 50, 67, 100];
const FACTORS: [u8; 7] = [5, 10, 15, 20, 30, 40, 0];
const CELL: f32 = 22.0;
/// The field starts afresh at this height.
const FULL: i8 = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, run_trial.after(Frame::Input).run_if(in_state(PAGE)))
        .add_systems(OnExit(PAGE), |mut commands: Commands| commands.remove_resource::<Trial>());
}

/// A game of `zen` that is never kept.
#[derive(Resource)]
pub struct Trial {
    pub play: Playthrough<Blocks>,
    began: Duration,
}

#[derive(Component)]
struct TrialField;

fn handling_of(world: &World) -> Handling {
    chosen::<Blocks>(world.resource()).handling
}

pub(super) fn draw(world: &World) -> View {
    let form = Form::<Blocks>::of_setup_page(world.resource());
    let choices = panel([
        form.choice("das", &DELAYS, u16::from, |options| &mut options.handling.das).focused_first(),
        form.choice("arr", &INTERVALS, u16::from, |options| &mut options.handling.arr),
        form.choice(
            "soft",
            &FACTORS,
            |factor| if factor == 0 { "instant".into() } else { factor.to_string() },
            |options| &mut options.handling.soft,
        )
        .with(Steer(lead_to_field)),
        note(phrase!("blocks-handling-about")),
    ]);
    let (size, symbols) =
        (Vec2::new(VISIBLE.cols() as f32, VISIBLE.rows() as f32), world.resource::<Settings>().look.symbols);
    let draw = move |&(cell, block): &(Cell, Block)| {
        mino(block, IVec2::new(cell.col, cell.row).as_vec2() + RIM, size + 2.0 * RIM, symbols)
    };
    let cells = row([])
        .covering()
        .with(Pickable::IGNORE)
        .live_children(cells_of, move |cells| cells.iter().map(draw).collect::<Vec<_>>());
    let side = (size + 2.0 * RIM) * CELL;
    let field = pressable(
        row([picture(Art::new("blocks/well")).size(side.x, side.y), cells]).round(10.0),
        "trial",
        Tone::Clear,
    );
    let field = field.with((TrialField, Steer(steer))).action(|world| {
        _ = world.get_resource_mut::<Trial>().map(|mut trial| trial.play.play(Deed::Act(Action::Tap(Key::Drop))))
    });
    let body = row([choices.grow(), field]).gap(20.0).style(|node| node.align_items = AlignItems::Start);
    page(phrase!("blocks-handling"), 900.0, None, [body])
}

fn cells_of(world: &World) -> Option<Vec<(Cell, Block)>> {
    let well = world.get_resource::<Trial>()?.play.game().own();
    let falling = well.piece().into_iter().flat_map(|piece| piece.cells().map(|cell| (cell, Block::Of(piece.shape))));
    Some(well.field().blocks().chain(falling).collect())
}

/// The field lies beside the choices, which keep Left and Right for themselves.
fn lead_to_field(world: &mut World, dir: Dir) -> bool {
    if dir == Dir::Down {
        focus::go_to(world, "trial");
    }
    dir == Dir::Down
}

/// Up is the way back to the choices.
fn steer(world: &mut World, dir: Dir) -> bool {
    if dir == Dir::Up {
        focus::go_to(world, "blocks-das");
    }
    // A press and its release may come within one frame.
    run_trial(world);
    true
}

fn run_trial(world: &mut World) {
    let (handling, now) = (handling_of(world), world.resource::<Time<Real>>().elapsed());
    let is_current = |trial: &Trial| {
        trial.play.setup().options.handling == handling && trial.play.game().own().field().stack().height() < FULL
    };
    if !world.get_resource::<Trial>().is_some_and(is_current) {
        let Ok(play) = Playthrough::start(Setup::new(0, Options { mode: Mode::Zen, handling, ..default() })) else {
            return;
        };

        world.insert_resource(Trial { play, began: now });
    }
    let has_focus = world.resource::<InputFocus>().get().is_some_and(|focus| world.get::<TrialField>(focus).is_some());
    let keys = keymap(world, Some(Blocks::ID));
    let held =
        REPEATING.map(|(control, key)| (key, has_focus && world.resource::<Held>().holds(keys.binding(control))));
    let Trial { play, began } = world.resource_mut::<Trial>().into_inner();
    play.advance_to((now - *began).as_millis() as Ms);
    for (key, is_down) in held {
        if is_down != play.game().own().is_held(key) {
            play.play(Deed::Act(if is_down { Action::Press(key) } else { Action::Release(key) }));
        }
    }
    // A new piece would come in half out of sight.
    if play.game().own().piece().is_some_and(|piece| piece.cells().iter().any(|cell| cell.row < 0)) {
        play.play(Deed::Act(Action::Tap(Key::Soft)));
    }
    if held.iter().any(|&(_, is_down)| is_down) {
        world.resource_mut::<Pace>().keep_moving();
    }
    world.write_message(Refresh);
}
