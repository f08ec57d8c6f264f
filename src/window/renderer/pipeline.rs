//! The parts of Bevy's `CorePipelinePlugin` that a 2D picture needs.
//!
//! The rest parses and compiles shaders for 3D, mipmaps and upscaling at every start, whether or not anything uses them.

use bevy::{
    core_pipeline::{
        core_2d::Core2dPlugin,
        schedule::camera_driver,
        tonemapping::{TonemappingPlugin, init_tonemapping_pipeline, prepare_view_tonemapping_pipelines},
    },
    ecs::schedule::ScheduleCleanupPolicy::RemoveSystemsOnly,
    prelude::*,
    render::{
        Render, RenderApp, RenderStartup,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins((Core2dPlugin, TonemappingPlugin));
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    // Sprites import the shaders of tone mapping, but its own pass never runs.
    renderer
        .remove_systems_in_set(RenderStartup, init_tonemapping_pipeline, RemoveSystemsOnly)
        .expect("it was just added");
    renderer
        .remove_systems_in_set(Render, prepare_view_tonemapping_pipelines, RemoveSystemsOnly)
        .expect("it was just added");
    renderer.add_systems(
        RenderGraph,
        (camera_driver.in_set(RenderGraphSystems::Render), submit_commands.in_set(RenderGraphSystems::Submit)),
    );
}

fn submit_commands(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    let buffers = pending.take();
    if !buffers.is_empty() {
        queue.submit(buffers);
    }
}
