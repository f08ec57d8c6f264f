//! The render passes of a frame.

use bevy::{
    core_pipeline::core_2d::{CORE_2D_DEPTH_FORMAT, Transparent2d},
    prelude::*,
    render::{
        render_phase::{SortedPhaseItem, TrackedRenderPass, ViewSortedRenderPhases},
        render_resource::*,
        renderer::{RenderContext, RenderDevice, ViewQuery},
        view::{ExtractedView, ViewDepthTexture, ViewTarget},
    },
    ui_render::{TransparentUi, UiCameraView},
};

use super::PendingFrame;

/// A pipeline is made for one format of texture, and the window's is known only after the first frame.
#[derive(Default)]
pub(super) struct PipelineSlot(Option<(TextureFormat, RenderPipeline)>);

impl PipelineSlot {
    fn get(&mut self, format: TextureFormat, make: impl FnOnce() -> RenderPipeline) -> &RenderPipeline {
        self.0.take_if(|(made_for, _)| *made_for != format);
        &self.0.get_or_insert_with(|| (format, make())).1
    }
}

/// Decides what this frame draws.
pub(super) fn take_damage(
    mut frame: ResMut<PendingFrame>,
    view: ViewQuery<(&ExtractedView, &ViewTarget)>,
    pipelines: Res<PipelineCache>,
    (mut last_texture, mut lacked_pipelines): (Local<Option<TextureViewId>>, Local<bool>),
) -> Vec<URect> {
    let (view, target) = view.into_inner();
    let texture = Some(target.main_texture_view().id());
    if *last_texture != texture || *lacked_pipelines {
        frame.damage.add_everything();
    }
    *last_texture = texture;
    // Until its shader has loaded, an item is left out of the picture.
    *lacked_pipelines = pipelines.waiting_pipelines().next().is_some();
    let areas = frame.damage.take(view.viewport.zw());
    for area in &areas {
        frame.unshown.add(area.as_rect());
    }
    areas
}

/// Draws the background, the board and the interface over each of these areas of the camera's texture.
pub(super) fn draw_areas(
    In(areas): In<Vec<URect>>,
    world: &World,
    view: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthTexture, &UiCameraView)>,
    mut fill: Local<PipelineSlot>,
    mut context: RenderContext,
) {
    let camera = view.entity();
    let (view, target, depth, interface) = view.into_inner();
    let Some(first) = areas.first() else { return };
    let picture = target.main_texture_view();
    let background = world.resource::<ClearColor>().to_linear();
    let is_whole = first.size() == view.viewport.zw();
    let format = target.main_texture_format();
    let fill = (!is_whole).then(|| fill.get(format, || fill_pipeline(context.render_device(), format)));
    // Nothing is opaque, so the depth is never written. Bevy's pipelines need it all the same.
    let depth = RenderPassDepthStencilAttachment { view: depth.view(), depth_ops: None, stencil_ops: None };
    let mut pass = begin_pass(&mut context, picture, is_whole.then_some(background), Some(depth));
    pass.set_blend_constant(background);
    for &area in &areas {
        pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
        if let Some(fill) = fill {
            pass.set_render_pipeline(fill);
            pass.draw(0..3, 0..1);
        }
        draw_phase::<Transparent2d>(world, camera, &mut pass);
    }
    drop(pass);

    let mut pass = begin_pass(&mut context, picture, None, None);
    for &area in &areas {
        pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
        draw_phase::<TransparentUi>(world, interface.0, &mut pass);
    }
}

fn draw_phase<'w, I: SortedPhaseItem>(world: &'w World, view: Entity, pass: &mut TrackedRenderPass<'w>) {
    let phases = world.resource::<ViewSortedRenderPhases<I>>();
    if let Some(phase) = world.get::<ExtractedView>(view).and_then(|view| phases.get(&view.retained_view_entity))
        && let Err(error) = phase.render(pass, world, view)
    {
        error!("Could not draw: {error:?}");
    }
}

/// Copies the camera's texture to the window. Bevy presents only a frame in which this has been done.
pub(super) fn show_picture(
    mut frame: ResMut<PendingFrame>,
    view: ViewQuery<(&ExtractedView, &ViewTarget)>,
    mut pipeline: Local<PipelineSlot>,
    mut context: RenderContext,
) {
    let (view, target) = view.into_inner();
    let Some(format) = target.out_texture_view_format() else { return };
    if frame.unshown.take(view.viewport.zw()).is_empty() {
        return;
    }
    let Some(window) = target.out_texture_color_attachment(None) else { return };
    let device = context.render_device();
    let pipeline = pipeline.get(format, || covering_pipeline(device, "copy", format.into(), None));
    let layout = pipeline.get_bind_group_layout(0).into();
    let picture = device.create_bind_group(None, &layout, &BindGroupEntries::single(target.main_texture_view()));
    let attachments = [Some(window)];
    let mut pass =
        context.begin_tracked_render_pass(RenderPassDescriptor { color_attachments: &attachments, ..default() });
    pass.set_render_pipeline(pipeline);
    pass.set_bind_group(0, &picture, &[]);
    pass.draw(0..3, 0..1);
}

fn begin_pass<'a>(
    context: &'a mut RenderContext,
    view: &TextureView,
    clear_color: Option<LinearRgba>,
    depth_stencil_attachment: Option<RenderPassDepthStencilAttachment>,
) -> TrackedRenderPass<'a> {
    let load = clear_color.map_or(LoadOp::Load, |color| LoadOp::Clear(color.into()));
    let ops = Operations { load, store: StoreOp::Store };
    let color_attachments = &[Some(RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })];
    context.begin_tracked_render_pass(RenderPassDescriptor { color_attachments, depth_stencil_attachment, ..default() })
}

/// A render pass can clear only a whole texture, so this fills the scissor rectangle with the blend constant.
fn fill_pipeline(device: &RenderDevice, format: TextureFormat) -> RenderPipeline {
    let constant = BlendComponent { src_factor: BlendFactor::Constant, ..BlendComponent::REPLACE };
    let blend = Some(BlendState { color: constant, alpha: constant });
    let depth = DepthStencilState {
        format: CORE_2D_DEPTH_FORMAT,
        depth_write_enabled: Some(false),
        depth_compare: Some(CompareFunction::Always),
        stencil: default(),
        bias: default(),
    };
    covering_pipeline(device, "white", ColorTargetState { blend, ..format.into() }, Some(depth))
}

fn covering_pipeline(
    device: &RenderDevice,
    fragment: &str,
    target: ColorTargetState,
    depth_stencil: Option<DepthStencilState>,
) -> RenderPipeline {
    let source = ShaderSource::Wgsl(include_str!("passes.wgsl").into());
    let module = &device.create_and_validate_shader_module(ShaderModuleDescriptor { label: None, source });
    device.create_render_pipeline(&RawRenderPipelineDescriptor {
        label: Some(fragment),
        layout: None,
        vertex: RawVertexState { module, entry_point: Some("cover"), compilation_options: default(), buffers: &[] },
        fragment: Some(RawFragmentState {
            module,
            entry_point: Some(fragment),
            compilation_options: default(),
            targets: &[Some(target)],
        }),
        primitive: default(),
        depth_stencil,
        multisample: default(),
        multiview_mask: None,
        cache: None,
    })
}
