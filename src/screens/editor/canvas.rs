//! The grid that is painted on, by pointer, keys or pad.

use bevy::{prelude::*, window::PrimaryWindow};
use recess_rules::{Cell, Dir, tr};

use super::{BLANK, MapEditor};
use crate::ui::{
    Emphasis, Layout, Redraw, View, art::Art, focus::OnArrow, icon_button, picture, pressable, row, theme::ThemeColor,
};

pub(super) const SIDE_PANEL_WIDTH: f32 = 292.0;
const MAX_CELL_SIZE: f32 = 56.0;
/// A finger can hit a cell of this size.
const ZOOMED_CELL_SIZE: f32 = 36.0;
const MARGIN: f32 = 8.0;

#[derive(Default)]
pub(super) struct Zoom {
    is_on: bool,
    /// Whether a drag moves the grid, and does not paint.
    pub is_panning: bool,
    pan: Vec2,
}

/// The size of the area that the grid is fitted into.
pub(super) fn size_in(layout: Layout) -> Vec2 {
    let beside_panel = Vec2::new(layout.size.x - SIDE_PANEL_WIDTH - 52.0, layout.size.y - 80.0);
    let upright = Vec2::new(layout.size.x - 24.0, layout.size.y * 0.45);
    layout.pick(Vec2::MAX, upright, beside_panel).min(Vec2::new(600.0, 410.0)).floor().max(Vec2::splat(100.0))
}

fn cell_counts(editor: &MapEditor) -> Vec2 {
    Vec2::new(editor.size.cols() as f32, editor.size.rows() as f32)
}

fn fitted_cell_size(editor: &MapEditor, layout: Layout) -> f32 {
    ((size_in(layout) - 2.0 * MARGIN) / cell_counts(editor)).min_element().min(MAX_CELL_SIZE).floor()
}

fn cell_size(editor: &MapEditor, layout: Layout) -> f32 {
    fitted_cell_size(editor, layout).max(if editor.zoom.is_on { ZOOMED_CELL_SIZE } else { 1.0 })
}

/// How far the grid is moved. No edge of it comes into the canvas by more than the margin.
fn clamped_pan(editor: &MapEditor, layout: Layout) -> Vec2 {
    let reach = ((cell_counts(editor) * cell_size(editor, layout) - size_in(layout)) / 2.0 + MARGIN).max(Vec2::ZERO);
    editor.zoom.pan.clamp(-reach, reach)
}

fn centre_on_cursor(editor: &mut MapEditor) {
    let cursor = IVec2::new(editor.cursor.col, editor.cursor.row).as_vec2() + 0.5;
    editor.zoom.pan = (cell_counts(editor) / 2.0 - cursor) * ZOOMED_CELL_SIZE;
}

/// There are none if the whole map fits with cells that a finger can hit.
pub(super) fn zoom_buttons(editor: &MapEditor, layout: Layout) -> Vec<View> {
    if fitted_cell_size(editor, layout) >= ZOOMED_CELL_SIZE {
        return Vec::new();
    }
    let toggle_zoom = |world: &mut World| {
        let mut editor = world.resource_mut::<MapEditor>();
        editor.zoom = Zoom { is_on: !editor.zoom.is_on, ..default() };
        centre_on_cursor(&mut editor);
    };
    let pan = icon_button(if editor.zoom.is_panning { Emphasis::Primary } else { Emphasis::Plain }, "move", "pan");
    vec![
        icon_button(Emphasis::Plain, if editor.zoom.is_on { "zoom-out" } else { "zoom-in" }, "zoom")
            .action(toggle_zoom),
        pan.enabled(editor.zoom.is_on).action(|world| world.resource_mut::<MapEditor>().zoom.is_panning ^= true),
    ]
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        update_canvas.before(bevy::ui::UiSystems::Prepare).run_if(
            resource_exists::<MapEditor>.and_then(resource_changed::<MapEditor>.or_eager(resource_changed::<Layout>)),
        ),
    );
}

/// Marks the grid, and holds the last cell that the current stroke has reached.
#[derive(Component, Default)]
struct CanvasGrid(Option<Cell>);

#[derive(Component)]
struct CanvasCell(Cell);

#[derive(Component)]
struct CanvasCursor;

fn art_at(editor: &MapEditor, cell: Cell) -> Art {
    editor.entry.brush(editor.grid[cell]).map_or(Art::new("shapes/dot"), |brush| (brush.art)())
}

fn place_cursor(node: &mut Node, editor: &MapEditor) {
    let fraction = |index: i32, count: i32| percent(100.0 * index as f32 / count as f32);
    node.left = fraction(editor.cursor.col, editor.size.cols());
    node.top = fraction(editor.cursor.row, editor.size.rows());
    node.position_type = PositionType::Absolute;
}

pub(super) fn draw(editor: &MapEditor, layout: Layout) -> View {
    let cells = cell_counts(editor);
    let side = cell_size(editor, layout);
    let size = size_in(layout);
    let canvas_cell = |cell: Cell| picture(art_at(editor, cell)).size(side, side).with(CanvasCell(cell));
    let cursor =
        View::default().size(side, side).border(2.0, ThemeColor::AccentText).style(|node| place_cursor(node, editor));
    let grid = row(editor.size.cells().map(canvas_cell))
        .fill(ThemeColor::Background)
        .child(cursor.with((CanvasCursor, Pickable::IGNORE)))
        .style(|node| {
            node.flex_shrink = 0.0;
            node.display = Display::Grid;
            node.grid_template_columns = vec![RepeatedGridTrack::px(cells.x as u16, side)];
        });
    // Pointer events stop here, or else a click would also count as the key that paints.
    let surface = row([grid.with((CanvasGrid::default(), Pickable::IGNORE)).named("sheet")])
        .centred()
        .covering()
        .style(|node| node.overflow = Overflow::clip())
        .when_spawned(|entity| {
            entity
                .observe(continue_stroke::<Press>)
                .observe(continue_stroke::<Drag>)
                .observe(pan_by_drag)
                .observe(end_stroke::<Release>)
                .observe(end_stroke::<DragEnd>);
        });
    let canvas = pressable(row([surface]).size(size.x, size.y).round(14.0), "canvas", ThemeColor::Clear)
        .accessible_name(tr!("map-canvas"));
    row([canvas.focused_first().with(OnArrow(move_cursor)).action(|world| MapEditor::edit(world, toggle_cell))])
        .centred()
        .round(14.0)
        .fill(ThemeColor::Card)
}

/// Paints the cell under the cursor, or clears it if it already has the brush's symbol.
fn toggle_cell(editor: &mut MapEditor) {
    editor.paint(editor.cursor, if editor.grid[editor.cursor] == editor.brush { BLANK } else { editor.brush });
}

/// Moves the cursor. Returns false at the edge of the map, so that the focus can leave the canvas.
fn move_cursor(world: &mut World, dir: Dir) -> bool {
    let mut editor = world.resource_mut::<MapEditor>();
    let to = editor.cursor.step(dir);
    if !editor.size.contains(to) {
        return false;
    }
    editor.cursor = to;
    centre_on_cursor(&mut editor);
    true
}

fn pan_by_drag(drag: On<Pointer<Drag>>, mut editor: ResMut<MapEditor>, layout: Res<Layout>, scale: Res<UiScale>) {
    if editor.zoom.is_panning {
        editor.zoom.pan = clamped_pan(&editor, *layout) + drag.delta / scale.0;
    }
}

fn continue_stroke<E: std::fmt::Debug + Clone + Reflect>(
    mut pointer: On<Pointer<E>>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut editor: ResMut<MapEditor>,
    window: Single<&Window, With<PrimaryWindow>>,
    grid: Single<(&mut CanvasGrid, &ComputedNode, &UiGlobalTransform)>,
) {
    pointer.propagate(false);
    if editor.zoom.is_panning {
        return;
    }
    let (mut grid, node, transform) = grid.into_inner();
    let fraction =
        (pointer.pointer_location.position * window.scale_factor() - transform.translation) / node.size() + 0.5;
    let to = (fraction * Vec2::new(editor.size.cols() as f32, editor.size.rows() as f32)).floor();
    let from =
        grid.0.replace(Cell::new(to.y as i32, to.x as i32)).map_or(to, |cell| IVec2::new(cell.col, cell.row).as_vec2());
    let erases = buttons.pressed(MouseButton::Right) || buttons.just_pressed(MouseButton::Right);
    // A fill is done by the press, and dragging on would pour into every region on the way.
    if editor.is_filling && from != to {
        grid.0 = Some(Cell::new(from.y as i32, from.x as i32));
        return;
    }
    // A quick pointer skips cells between two frames.
    let length = (to - from).abs().max_element().max(1.0);
    for step in 1..=length as i32 {
        let point = from.lerp(to, step as f32 / length).round().as_ivec2();
        let cell = Cell::new(point.y, point.x);
        let symbol = if erases { BLANK } else { editor.brush };
        if editor.size.contains(cell) {
            editor.paint(cell, symbol);
        }
    }
}

/// The map is saved and checked when a stroke ends.
fn end_stroke<E: std::fmt::Debug + Clone + Reflect>(
    mut pointer: On<Pointer<E>>,
    mut commands: Commands,
    mut grid: Single<&mut CanvasGrid>,
) {
    grid.0 = None;
    pointer.propagate(false);
    commands.queue(|world: &mut World| MapEditor::edit(world, |_| {}));
    commands.write_message(Redraw);
}

fn update_canvas(
    editor: Res<MapEditor>,
    mut canvas_cells: Query<(&CanvasCell, &mut Art)>,
    mut cursor: Single<&mut Node, With<CanvasCursor>>,
    mut grid: Single<&mut UiTransform, With<CanvasGrid>>,
    layout: Res<Layout>,
) {
    let pan = clamped_pan(&editor, *layout).round();
    grid.translation = Val2::px(pan.x, pan.y);
    for (canvas_cell, mut art) in &mut canvas_cells {
        art.set_if_neq(art_at(&editor, canvas_cell.0));
    }
    place_cursor(&mut cursor, &editor);
}
