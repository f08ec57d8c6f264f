//! Keeps the page's colours, language and full screen as the settings have them.

use bevy::prelude::*;

use crate::{
    platform::host,
    session::settings::Settings,
    ui::{
        Translator,
        layout::Layout,
        theme::{Palette, ThemeColor},
    },
    window::raster::RasterCache,
};

pub(super) fn plugin(app: &mut App) {
    // A page may fill the screen only in answer to a tap or a key.
    app.world_mut().resource_mut::<Settings>().display.full_screen = false;
    app.world_mut().resource_mut::<Layout>().is_touch = host::has_touch_screen();
    let is_stale =
        resource_changed::<Settings>.or_eager(resource_changed::<Palette>).or_eager(resource_changed::<Translator>);
    app.add_systems(Last, (apply_settings.run_if(is_stale), announce_first_screen));
}

fn apply_settings(settings: Res<Settings>, palette: Res<Palette>, translator: Res<Translator>) {
    let css = |color| palette.get(color).to_srgba().to_hex();
    host::set_look(&css(ThemeColor::Background), &css(ThemeColor::Text), translator.language().tag());
    host::set_full_screen(settings.display.full_screen);
}

fn announce_first_screen(rasters: Res<RasterCache>, mut was_announced: Local<bool>) {
    if !*was_announced && rasters.is_complete() && !rasters.is_empty() {
        *was_announced = true;
        host::first_screen_drawn();
    }
}
