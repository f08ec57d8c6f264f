//! Keeps the window's title, icon, mode and vsync as the settings have them.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PresentMode, PrimaryWindow, WindowCreated, WindowMode},
    winit::WINIT_WINDOWS,
};
use recess_rules::tr;
use winit::window::Icon;

use crate::{
    session::settings::Settings,
    ui::{Translator, art::Art},
    window::rasterise::rasterise,
};

const ICON_SIDE: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Settings>.or_eager(resource_changed::<Translator>);
    app.add_systems(Update, (apply_window_settings.run_if(is_stale), set_icon.run_if(on_message::<WindowCreated>)));
}

fn apply_window_settings(
    settings: Res<Settings>,
    translator: Res<Translator>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    window.title = translator.translate(&tr!("window-title"));
    window.present_mode = if settings.display.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    window.mode = match settings.display.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
}

fn set_icon(_on_main_thread: NonSendMarker) {
    let icon = rasterise(&Art::new("icon"), UVec2::splat(ICON_SIDE))
        .and_then(|bytes| Icon::from_rgba(bytes, ICON_SIDE, ICON_SIDE).ok());
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
