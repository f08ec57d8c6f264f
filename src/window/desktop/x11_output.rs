//! Without a graphics card, sends the X server only the rectangles that have changed.
//!
//! A swap chain takes the whole window in every frame, and a software renderer spends more on that copy than on the game.

use bevy::{
    camera::CameraOutputMode,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::*,
        renderer::{RenderAdapterInfo, RenderDevice, RenderQueue},
        view::{ExtractedWindows, ViewTarget},
    },
    window::{PrimaryWindow, RawHandleWrapper},
};
use wgpu_types::DeviceType;
use x11rb::{
    connection::Connection,
    errors::ConnectionError,
    protocol::xproto::{ConnectionExt, GcontextWrapper, ImageFormat, ImageOrder, VisualClass},
    rust_connection::RustConnection,
};

use super::x11::window_id;
use crate::window::renderer::PendingFrame;

const DEPTH: u8 = 24;
/// Every X server takes a request of this many pixels.
const PIXELS_PER_REQUEST: u32 = 60_000;

pub fn plugin(app: &mut App) {
    app.add_systems(PostStartup, choose_output);
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer.add_systems(ExtractSchedule, take_output).add_systems(
        Render,
        (skip_first_present.in_set(RenderSystems::ExtractCommands), send_changes.in_set(RenderSystems::Cleanup))
            .run_if(resource_exists::<X11Output>),
    );
}

#[derive(Resource)]
struct X11Output {
    connection: RustConnection,
    window: u32,
    context: u32,
}

impl X11Output {
    /// Returns `None` unless the window has the usual pixels: a byte each of blue, green, red and padding.
    fn connect(window: u32) -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let setup = connection.setup();
        let visual = connection.get_window_attributes(window).ok()?.reply().ok()?.visual;
        let depth = setup.roots[screen].allowed_depths.iter().find(|depth| depth.depth == DEPTH)?;
        let visual = depth.visuals.iter().find(|other| other.visual_id == visual)?;
        let is_usual = visual.class == VisualClass::TRUE_COLOR
            && visual.red_mask == 0xff_0000
            && setup.image_byte_order == ImageOrder::LSB_FIRST
            && setup.pixmap_formats.iter().any(|format| format.depth == DEPTH && format.bits_per_pixel == 32);
        let context = GcontextWrapper::create_gc(&connection, window, &default()).ok()?.into_gcontext();
        is_usual.then_some(Self { connection, window, context })
    }

    /// `picture` is the whole window, in rows of `row_bytes`.
    fn send(&self, area: URect, picture: &[u8], row_bytes: usize) -> Result<(), ConnectionError> {
        let rows_per_request = (PIXELS_PER_REQUEST / area.width()).max(1);
        let mut pixels = Vec::new();
        for top in (area.min.y..area.max.y).step_by(rows_per_request as usize) {
            let rows = rows_per_request.min(area.max.y - top);
            pixels.clear();
            for row in picture.chunks(row_bytes).skip(top as usize).take(rows as usize) {
                pixels.extend_from_slice(&row[4 * area.min.x as usize..4 * area.max.x as usize]);
            }
            // Without a swap chain, the camera's texture has red first.
            for pixel in pixels.as_chunks_mut().0 {
                *pixel = (u32::from_be_bytes(*pixel) >> 8).to_le_bytes();
            }
            let (width, height, x, y) = (area.width() as u16, rows as u16, area.min.x as i16, top as i16);
            self.connection
                .put_image(ImageFormat::Z_PIXMAP, self.window, self.context, width, height, x, y, 0, DEPTH, &pixels)?
                .ignore_error();
        }
        self.connection.flush()
    }
}

fn choose_output(
    mut commands: Commands,
    adapter: Res<RenderAdapterInfo>,
    window: Single<&RawHandleWrapper, With<PrimaryWindow>>,
    mut camera: Single<&mut Camera>,
) {
    if adapter.device_type == DeviceType::Cpu
        && let Some(output) = window_id(&window).and_then(X11Output::connect)
    {
        commands.insert_resource(output);
        camera.output_mode = CameraOutputMode::Skip;
        // Bevy drops a camera that has no output and would clear its texture.
        camera.clear_color = ClearColorConfig::None;
    }
}

fn take_output(mut commands: Commands, mut main_world: ResMut<bevy::render::MainWorld>) {
    if let Some(output) = main_world.remove_resource::<X11Output>() {
        commands.insert_resource(output);
    }
}

/// Bevy would cover the first picture with an empty one from its swap chain.
fn skip_first_present(mut windows: ResMut<ExtractedWindows>) {
    for window in windows.values_mut() {
        window.needs_initial_present = false;
    }
}

fn send_changes(
    (output, mut frame): (Res<X11Output>, ResMut<PendingFrame>),
    target: Single<&ViewTarget>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    mut copy: Local<Option<Buffer>>,
) {
    let texture = target.main_texture();
    let areas = frame.unshown.take(UVec2::new(texture.width(), texture.height()));
    if areas.is_empty() {
        return;
    }
    let row_bytes = RenderDevice::align_copy_bytes_per_row(4 * texture.width() as usize);
    let size = row_bytes as u64 * u64::from(texture.height());
    copy.take_if(|buffer| buffer.size() != size);
    let usage = BufferUsages::COPY_DST | BufferUsages::MAP_READ;
    let buffer = copy.get_or_insert_with(|| {
        device.create_buffer(&BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
    });

    let mut encoder = device.create_command_encoder(&default());
    for area in &areas {
        let origin = Origin3d { x: area.min.x, y: area.min.y, z: 0 };
        let offset = row_bytes as u64 * u64::from(origin.y) + 4 * u64::from(origin.x);
        let layout = TexelCopyBufferLayout { offset, bytes_per_row: Some(row_bytes as u32), rows_per_image: None };
        encoder.copy_texture_to_buffer(
            TexelCopyTextureInfo { origin, ..texture.as_image_copy() },
            TexelCopyBufferInfo { buffer, layout },
            Extent3d { width: area.width(), height: area.height(), depth_or_array_layers: 1 },
        );
    }
    queue.submit([encoder.finish()]);
    buffer.map_async(MapMode::Read, .., |_| {});
    if device.poll(PollType::wait_indefinitely()).is_err() {
        *copy = None;
        return;
    }

    for &area in &areas {
        if let Err(error) = output.send(area, &buffer.get_mapped_range(..), row_bytes) {
            error!("Could not draw the window: {error}");
        }
    }
    buffer.unmap();
}
