//! The grid that is painted on, by pointer, keys or pad.

use bevy::{prelude::*, window::PrimaryWindow};
use recess_rules::{Cell, Dir};

use super::{BLANK, MapEditor};
use crate::ui::{Redraw, View, art::Art, focus::OnArrow, picture, pressable, row, theme::ThemeColor};

/// What the grid is fitted into.
pub(super) const ROOM: Vec2 = Vec2::new(600.0, 410.0);
const LARGEST_CELL: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        show_paint.before(bevy::ui::UiSystems::Prepare).run_if(resource_exists_and_changed::<MapEditor>),
    );
}

/// With the cell that the stroke under way has reached.
#[derive(Component, Default)]
struct CanvasGrid(Option<Cell>);

#[derive(Component)]
struct CanvasCell(Cell);

#[derive(Component)]
struct CanvasCursor;

fn art_at(easel: &MapEditor, cell: Cell) -> Art {
    easel.paintbox.brush(easel.sheet[cell]).map_or(Art::new("shapes/dot"), |brush| (brush.art)())
}

fn place_nib(node: &mut Node, easel: &MapEditor) {
    let share = |index: i32, count: i32| percent(100.0 * index as f32 / count as f32);
    (node.left, node.top) = (share(easel.cursor.col, easel.size.cols()), share(easel.cursor.row, easel.size.rows()));
    node.position_type = PositionType::Absolute;
}

pub(super) fn draw(easel: &MapEditor) -> View {
    let cells = Vec2::new(easel.size.cols() as f32, easel.size.rows() as f32);
    let side = ((ROOM - 16.0) / cells).min_element().min(LARGEST_CELL).floor();
    let swatch = |cell: Cell| picture(art_at(easel, cell)).size(side, side).with(CanvasCell(cell));
    let nib = View::default().size(side, side).edge(2.0, ThemeColor::AccentText).style(|node| place_nib(node, easel));
    let sheet = row(easel.size.cells().map(swatch))
        .fill(ThemeColor::Ground)
        .child(nib.with((CanvasCursor, Pickable::IGNORE)))
        .style(|node| {
            (node.display, node.grid_template_columns) =
                (Display::Grid, vec![RepeatedGridTrack::px(cells.x as u16, side)])
        });
    // The pointer stops here, or else a click would also count as the key that paints.
    let surface = row([sheet.with((CanvasGrid::default(), Pickable::IGNORE)).named("sheet")])
        .centred()
        .covering()
        .when_spawned(|entity| {
            entity.observe(stroke::<Press>).observe(stroke::<Drag>).observe(lift::<Release>).observe(lift::<DragEnd>);
        });
    let canvas = pressable(row([surface]).size(ROOM.x, ROOM.y).round(14.0), "canvas", ThemeColor::Clear);
    row([canvas.focused_first().with(OnArrow(move_nib)).action(|world| MapEditor::edit(world, dab))])
        .round(14.0)
        .fill(ThemeColor::Card)
}

/// A key paints the cell under the nib, or clears it if it has that paint already.
fn dab(easel: &mut MapEditor) {
    easel.paint(easel.cursor, if easel.sheet[easel.cursor] == easel.brush { BLANK } else { easel.brush });
}

/// At the edge it lets the focus go.
fn move_nib(world: &mut World, dir: Dir) -> bool {
    let mut easel = world.resource_mut::<MapEditor>();
    let to = Some(easel.cursor.step(dir)).filter(|&cell| easel.size.contains(cell));
    to.map(|cell| easel.cursor = cell).is_some()
}

fn stroke<E: std::fmt::Debug + Clone + Reflect>(
    mut pointer: On<Pointer<E>>,
    (buttons, mut easel): (Res<ButtonInput<MouseButton>>, ResMut<MapEditor>),
    window: Single<&Window, With<PrimaryWindow>>,
    sheet: Single<(&mut CanvasGrid, &ComputedNode, &UiGlobalTransform)>,
) {
    pointer.propagate(false);
    let (mut sheet, node, place) = sheet.into_inner();
    let share = (pointer.pointer_location.position * window.scale_factor() - place.translation) / node.size() + 0.5;
    let to = (share * Vec2::new(easel.size.cols() as f32, easel.size.rows() as f32)).floor();
    let from = sheet
        .0
        .replace(Cell::new(to.y as i32, to.x as i32))
        .map_or(to, |cell| IVec2::new(cell.col, cell.row).as_vec2());
    let erases = buttons.pressed(MouseButton::Right) || buttons.just_pressed(MouseButton::Right);
    // A quick pointer skips cells between two frames.
    let length = (to - from).abs().max_element().max(1.0);
    for step in 1..=length as i32 {
        let point = from.lerp(to, step as f32 / length).round().as_ivec2();
        let (cell, symbol) = (Cell::new(point.y, point.x), if erases { BLANK } else { easel.brush });
        if easel.size.contains(cell) {
            easel.paint(cell, symbol);
        }
    }
}

/// The map is saved and checked when a stroke ends.
fn lift<E: std::fmt::Debug + Clone + Reflect>(mut pointer: On<Pointer<E>>, mut commands: Commands) {
    pointer.propagate(false);
    commands.queue(|world: &mut World| MapEditor::edit(world, |_| {}));
    commands.write_message(Redraw);
}

fn show_paint(
    easel: Res<MapEditor>,
    mut swatches: Query<(&CanvasCell, &mut Art)>,
    mut nib: Single<&mut Node, With<CanvasCursor>>,
) {
    swatches.iter_mut().for_each(|(swatch, mut art)| _ = art.set_if_neq(art_at(&easel, swatch.0)));
    place_nib(&mut nib, &easel);
}
