//! What the page and its workers call. `Program` in `web/page/program.ts` is the other end.

use std::path::PathBuf;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
};
use wasm_bindgen::prelude::*;

use super::{add_recess, bevy_plugins};
use crate::{
    platform::host,
    session::{persistence::Saves, settings::Overrides},
    window,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

#[wasm_bindgen]
pub fn start() {
    let canvas = Window { canvas: Some("#canvas".into()), fit_canvas_to_parent: true, ..default() };
    // The page sleeps as soon as it can, and would not wake for a shader that was ready later.
    let renderer = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    // Bevy reports that a generic font family needs system fonts, although we have filled the family ourselves.
    let log = LogPlugin { level: Level::ERROR, filter: "bevy_text::pipeline=off".into(), ..default() };
    let mut app = App::new();
    app.add_plugins(bevy_plugins(canvas).set(renderer).set(log));
    std::panic::set_hook(Box::new(|panic| host::crashed(&panic.to_string())));
    add_recess(&mut app, Saves::new(PathBuf::new()), Overrides::default());
    app.add_plugins(window::plugin).run();
}

#[wasm_bindgen]
pub fn wake() {
    window::browser::wake();
}

#[wasm_bindgen]
pub fn save_now() {
    window::browser::save_now();
}

/// # Safety
/// `entry` must be the [`PackedJob::entry`](recess_rules::PackedJob::entry) that another instance of this same program
/// gave the page.
#[wasm_bindgen]
pub unsafe fn run_job(entry: usize, input: &[u8]) -> Vec<u8> {
    // SAFETY: a function pointer is an index into the program's table, which is the same in every instance.
    let entry = unsafe { std::mem::transmute::<usize, fn(&[u8]) -> Vec<u8>>(entry) };
    entry(input)
}
