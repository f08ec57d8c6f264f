//! Describes the screen for the browser tests, which cannot look into a canvas.

use bevy::{prelude::*, window::PrimaryWindow};
use serde_json::{Value, json};

use crate::{
    platform::host,
    session::{
        Session,
        board::BoardLayout,
        state::{AppState, Page},
    },
    window::raster::RasterCache,
};

pub(super) fn answer(world: &mut World) {
    let window = world.query_filtered::<&Window, With<PrimaryWindow>>().single(world);
    let scale_factor = window.map_or(1.0, Window::scale_factor);
    let mut nodes = Vec::new();
    for (name, node, transform) in world.query::<(&Name, &ComputedNode, &UiGlobalTransform)>().iter(world) {
        let [x, y] = (transform.translation / scale_factor).to_array();
        let [width, height] = (node.size() / scale_factor).to_array();
        nodes.push(json!({ "name": name.as_str(), "x": x, "y": y, "width": width, "height": height }));
    }
    let texts: Vec<String> = world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect();
    let missing_glyphs: usize =
        world.query::<&bevy::text::ComputedTextBlock>().iter(world).map(count_missing_glyphs).sum();
    let board = world
        .query::<&BoardLayout>()
        .single(world)
        .ok()
        .map(|layout| [Vec2::ZERO, Vec2::X, Vec2::Y].map(|point| layout.to_window(point).to_array()));
    let description = json!({
        "state": <&str>::from(AppState::of(world)),
        "page": world.get_resource::<State<Page>>().map(|page| format!("{:?}", page.get())),
        "isDrawn": world.resource::<RasterCache>().is_complete(),
        "nodes": nodes,
        "texts": texts,
        "missingGlyphs": missing_glyphs,
        "board": board,
        "game": world.get_resource::<Session>().map(describe_game),
    });
    host::answer_inspection(&description.to_string());
}

/// Glyph 0 of any font is the box that stands for a missing character.
fn count_missing_glyphs(block: &bevy::text::ComputedTextBlock) -> usize {
    let mut count = 0;
    for line in block.buffer().lines() {
        for run in line.runs() {
            for cluster in run.clusters() {
                count += cluster.glyphs().filter(|glyph| glyph.id == 0).count();
            }
        }
    }
    count
}

fn describe_game(session: &Session) -> Value {
    let play = &session.play;
    let report = play.report();
    json!({
        "id": play.id(),
        "mode": play.mode(),
        "code": play.code().to_string(),
        "time": play.now(),
        "score": play.score(),
        "commands": play.log_len(),
        "isCountingDown": session.countdown.is_some(),
        "board": report.board,
        "details": report.details,

        "ownSeat": session.remote.and_then(|remote| remote.seat),
    })
}
