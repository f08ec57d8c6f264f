//! Asks the X server for what Bevy does not tell: the keyboard's layout, where a still pointer is, and when the window
//! has been uncovered.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use bevy::{
    prelude::*,
    window::{PrimaryWindow, RawHandleWrapper, WindowCreated, WindowEvent, WindowFocused, WindowResized},
    winit::converters::convert_physical_key_code,
};
use winit::{keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode, raw_window_handle::RawWindowHandle};
use x11rb::{
    connection::Connection,
    errors::ReplyError,
    protocol::{
        xkb::{self, ConnectionExt as _},
        xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask},
    },
    rust_connection::RustConnection,
};
use xkeysym::Keysym;

use crate::{platform::redraw::Waker, session::input::KeyLabels, window::renderer::WindowExposed};

static IS_EXPOSED: AtomicBool = AtomicBool::new(false);

/// X numbers the keys this much higher than Linux does.
const KEYCODE_OFFSET: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    let Ok((connection, _)) = x11rb::connect(None) else { return };
    let has_moved = on_message::<WindowMoved>.or_eager(on_message::<WindowResized>);
    app.insert_resource(XServer(connection))
        .add_systems(Startup, read_layout)
        .add_systems(Update, (watch_for_exposure.run_if(on_message::<WindowCreated>), report_exposure))
        .add_systems(Update, (read_layout.run_if(on_message::<WindowFocused>), locate_pointer.run_if(has_moved)));
}

#[derive(Resource)]
struct XServer(RustConnection);

/// Reads the key labels from the keyboard layout. If this fails, they are still learnt as the keys are pressed.
fn read_layout(server: Res<XServer>, mut labels: ResMut<KeyLabels>) {
    for (key, typed) in typed_by_each_key(&server.0).unwrap_or_default() {
        labels.learn(key, typed);
    }
}

fn typed_by_each_key(connection: &RustConnection) -> Result<Vec<(KeyCode, char)>, ReplyError> {
    let first = connection.setup().min_keycode;
    let last = connection.setup().max_keycode;
    connection.xkb_use_extension(1, 0)?.reply()?;
    let layout = u8::from(connection.xkb_get_state(xkb::ID::USE_CORE_KBD.into())?.reply()?.group);
    let mapping = connection.get_keyboard_mapping(first, last - first + 1)?.reply()?;
    let mut typed = Vec::new();
    // A key's symbols begin with two for each of the first two layouts. Further layouts have no fixed place.
    if layout < 2 {
        for (code, symbols) in
            (u32::from(first)..).zip(mapping.keysyms.chunks(mapping.keysyms_per_keycode.max(1).into()))
        {
            let key = convert_physical_key_code(PhysicalKey::from_scancode(code.saturating_sub(KEYCODE_OFFSET)));
            let symbol = symbols.get(2 * usize::from(layout)).and_then(|&symbol| Keysym::new(symbol).key_char());
            typed.extend(symbol.map(|symbol| (key, symbol)));
        }
    }
    Ok(typed)
}

/// When the window moves under the pointer, as it does for full screen, X sends no motion.
fn locate_pointer(
    server: Res<XServer>,
    window: Single<(Entity, &Window, &RawHandleWrapper), With<PrimaryWindow>>,
    mut events: MessageWriter<WindowEvent>,
) {
    let (entity, window, handle) = *window;
    let Some(id) = window_id(handle) else { return };
    let Some(pointer) = server.0.query_pointer(id).ok().and_then(|cookie| cookie.reply().ok()) else { return };
    let position = Vec2::new(pointer.win_x.into(), pointer.win_y.into()) / window.scale_factor();
    events.write(CursorMoved { window: entity, position, delta: None }.into());
}

/// Returns `None` under Wayland.
pub(super) fn window_id(window: &RawHandleWrapper) -> Option<u32> {
    match window.get_window_handle() {
        RawWindowHandle::Xlib(handle) => handle.window.try_into().ok(),
        _ => None,
    }
}

/// Without a compositor, X keeps no copy of what another window covers.
fn watch_for_exposure(window: Single<&RawHandleWrapper, With<PrimaryWindow>>, waker: Res<Waker>) {
    let Some(id) = window_id(&window) else { return };
    let waker = waker.clone();
    thread::spawn(move || -> Option<()> {
        let (connection, _) = x11rb::connect(None).ok()?;
        let attributes = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
        connection.change_window_attributes(id, &attributes).ok()?.check().ok()?;
        // The first turn covers an exposure from before the request.
        loop {
            IS_EXPOSED.store(true, Ordering::Relaxed);
            (waker.0)();
            connection.wait_for_event().ok()?;
        }
    });
}

fn report_exposure(mut exposures: MessageWriter<WindowExposed>) {
    if IS_EXPOSED.swap(false, Ordering::Relaxed) {
        exposures.write(WindowExposed);
    }
}
