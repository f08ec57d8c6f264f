//! The layer around a board: the game's scoreboard, and what every game has beside it.

use bevy::{prelude::*, ui::UiSystems};
use recess_rules::{LocalizedText, tr};

use super::{input_to_show, keycap, tutorial};
use crate::{
    platform::redraw::RedrawPolicy,
    screens::{
        board_reading::READ_POSITION,
        name_of, replay_bar,
        touch_buttons::{self, Margins},
        typed_move,
    },
    session::{
        Session,
        board::{BoardLayout, BoardSlot, OnBoard},
        input::{Binding, Control, keymap},
        launch::COUNTDOWN_BEAT,
        online::OnlineScreens,
        registry::game_entry,
        settings::Settings,
        state::AppState,
    },
    ui::{
        Layout, TextStyle, View,
        accessibility::{AccessibleName, DefaultFocus, Introduction, Role},
        column,
        notices::STRIP_HEIGHT,
        row,
        sound::Sound,
        text,
        theme::{Palette, ThemeColor},
    },
};

/// Wider than any window.
const MASK_WIDTH: f32 = 5_000.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (position_board_overlays, mask_zoomed_board).before(UiSystems::Prepare));
}

/// Covers what a zoomed board shows outside its slot.
#[derive(Component)]
struct BoardMask;

pub fn board_slot() -> View {
    let mask = View::default().covering().with((BoardMask, GlobalZIndex(-1), Pickable::IGNORE));
    View::default().child(mask).grow().with((BoardSlot, Role::Group, DefaultFocus)).then(|slot| {
        let Some(game) = slot.get_resource::<Session>().map(Session::id) else { return };
        slot.insert(AccessibleName(tr!("board-name", game = name_of(game))));
        let key_of = |game, control| {
            keymap(slot.world(), game).binding(control).buttons().next().map(|key| key.label(slot.world()))
        };
        if let Some((read, help)) = key_of(Some(game), READ_POSITION.0).zip(key_of(None, Control::Help)) {
            slot.insert(Introduction(tr!("board-keys", read = read, help = help)));
        }
    })
}

fn mask_zoomed_board(
    mut commands: Commands,
    layout: Single<&BoardLayout>,
    palette: Res<Palette>,
    mask: Single<(Entity, Option<&Outline>), With<BoardMask>>,
) {
    let (mask, outline) = *mask;
    let wanted = layout.is_zoomed().then(|| Outline::new(px(MASK_WIDTH), px(0), palette.get(ThemeColor::Background)));
    match wanted {
        _ if wanted.as_ref() == outline => {}
        Some(outline) => {
            commands.entity(mask).insert(outline);
        }
        None => {
            commands.entity(mask).remove::<Outline>();
        }
    }
}

/// The board is fitted after the layout, so this follows a new size one frame later.
fn position_board_overlays(
    layout: Single<&BoardLayout>,
    scale: Res<UiScale>,
    mut redraw_policy: ResMut<RedrawPolicy>,
    mut nodes: Query<(&OnBoard, &mut Node)>,
) {
    for (&OnBoard(part), mut node) in &mut nodes {
        let area = layout.within_slot(part);
        let [left, top] = (area.min / scale.0).to_array().map(px);
        let [width, height] = (area.size() / scale.0).to_array().map(px);
        let display = if area.is_empty() { Display::None } else { Display::Flex };
        let placed = Node { position_type: PositionType::Absolute, display, left, top, width, height, ..node.clone() };
        if node.set_if_neq(placed) || area.is_empty() {
            redraw_policy.request_frame();
        }
    }
}

/// Draws the current game's scoreboard, with the replay's controls or a first game's tips below it.
pub fn game_layer(world: &World) -> Option<View> {
    let session = world.get_resource::<Session>()?;
    let settings = world.resource::<Settings>();
    let layout = Layout::of(world);
    let entry = game_entry(world, session.id());
    let for_replay = if session.is_replay { (entry.replay_scoreboard)(&*session.play, layout) } else { None };
    let scoreboard = for_replay.or_else(|| (entry.scoreboard)(&*session.play, settings, layout))?;
    let tutorial = tutorial::draw(world);
    // A small screen has room for only one of the two.
    let has_no_room = tutorial.is_some() && (layout.is_touch || layout.is_compact());
    let footer = if session.is_replay {
        replay_bar(world)
    } else if settings.introduced.contains(&session.id())
        || session.is_spectator()
        || touch_buttons::are_shown(world)
        || has_no_room
    {
        None
    } else if layout.is_touch {
        Some(
            text(TextStyle::Small, ThemeColor::Muted, tr!(session.id().key("touch-tip")))
                .justified_centre()
                .named("tips"),
        )
    } else {
        Some(tips(world, session))
    };
    let side_panel = world.get_resource::<OnlineScreens>().and_then(|screens| (screens.side_panel)(world));
    let scoreboard = scoreboard.grow().style(|node| node.min_height = px(0));
    let main = if layout.is_upright() { column([scoreboard]) } else { row([scoreboard]).stretch_children() };
    let main = main.children(side_panel).gap(layout.pick(16.0, 6.0, 8.0)).grow().style(|node| node.min_height = px(0));
    // A phone on its side has no height to spare for notices.
    let margins = Margins::of_game(world);
    let bottom = margins.bottom.max(layout.pick(STRIP_HEIGHT, STRIP_HEIGHT, 6.0));
    // A compact scoreboard makes room for the buttons at its sides itself.
    let right = if layout.is_compact() || layout.is_touch { 0.0 } else { margins.right };
    let main = main.style(|node| node.margin.right = px(right));
    let layer = column([main])
        .children(tutorial)
        .children(footer)
        .child(countdown())
        .children(touch_buttons::draw(world))
        .children(typed_move::draw(world))
        .covering();
    let layer = layer.pad(layout.pick(16.0, 8.0, 8.0), layout.pick(14.0, 8.0, 6.0)).gap(layout.pick(10.0, 6.0, 4.0));
    Some(layer.style(|node| node.padding.bottom = px(bottom)))
}

fn tips(world: &World, session: &Session) -> View {
    let game = session.id();
    let own = keymap(world, Some(game));
    let general = keymap(world, None);
    let tip = |bindings: Vec<Binding>, label: LocalizedText| {
        let caps = bindings.into_iter().filter_map(|binding| input_to_show(world, binding)).map(keycap);
        row(caps).child(text(TextStyle::Small, ThemeColor::Muted, label)).gap(5.0)
    };
    let (directions, others): (Vec<Control>, Vec<_>) =
        (game_entry(world, game).tips)(&*session.play).iter().partition(|control| control.dir().is_some());
    let directions = tip(directions.into_iter().map(|control| own.binding(control)).collect(), tr!(game.key("tip")));
    let others = others.into_iter().map(|control| tip(vec![own.binding(control)], control.label()));
    // A small window has room only for the way to the rest.
    let shown: &[Control] =
        if Layout::of(world).is_compact() { &[Control::Help] } else { &[Control::Pause, Control::Help] };
    let general = shown.iter().map(|&control| tip(vec![general.binding(control)], control.label()));
    let others = others.take(if Layout::of(world).is_compact() { 0 } else { usize::MAX });
    let tips = row([directions]).children(others).children(general).centred().wrapping().named("tips");
    tips.style(|node| {
        node.column_gap = px(20);
        node.row_gap = px(4);
    })
}

fn countdown() -> View {
    let beat = |world: &World| {
        let session = world.get_resource::<Session>()?;
        if AppState::of(world) != AppState::Playing {
            return Some(None);
        }
        let own = session.countdown.map(|left| left.as_millis().div_ceil(COUNTDOWN_BEAT.as_millis()).max(1) as u64);
        Some(own.or_else(|| (game_entry(world, session.id()).countdown)(&*session.play)))
    };
    let badge = |beat: u64| {
        let badge = row([text(TextStyle::Display, ThemeColor::Text, LocalizedText::verbatim(beat))])
            .centred()
            .size(84.0, 84.0)
            .round(42.0);
        // The board shows through, since the purpose of the countdown is to let the player see it.
        let tint = |color: Color| BackgroundColor(color.with_alpha(0.6));
        badge
            .with_theme_color(ThemeColor::Background, tint)
            .border(4.0, ThemeColor::Accent)
            .named("countdown")
            .then(|entity| entity.world_scope(Sound::Tick.play()))
    };
    row([]).centred().covering().with(Pickable::IGNORE).live_children(beat, move |beat| beat.map(badge))
}
