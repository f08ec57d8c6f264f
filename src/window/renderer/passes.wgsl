// One triangle that covers the window.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4(f32(index >> 1u) * 4.0 - 1.0, f32(index & 1u) * 4.0 - 1.0, 0.0, 1.0);
}

// The pipeline multiplies this by the blend constant, which is the background's colour.
@fragment
fn white() -> @location(0) vec4<f32> {
    return vec4(1.0);
}

@group(0) @binding(0) var picture: texture_2d<f32>;

@fragment
fn copy(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    return textureLoad(picture, vec2<i32>(position.xy), 0);
}
