//! Finds out whether any installed font can show Chinese, by setting two characters out of sight.

use bevy::{prelude::*, text::ComputedTextBlock};

use crate::{
    kit::phrase,
    shell::{
        language::{Language, Translator},
        settings::LacksChineseFont,
        ui::{Notice, Redraw, font},
    },
};

pub(super) fn plugin(app: &mut App) {
    let sample = || (Sample, Text::new("课间"), font(16.0, FontWeight::NORMAL), Visibility::Hidden);
    app.add_systems(Startup, move |mut commands: Commands| _ = commands.spawn(sample()))
        .add_systems(Update, read_sample);
}

#[derive(Component)]
struct Sample;

fn read_sample(
    mut commands: Commands,
    sample: Single<(Entity, Ref<ComputedTextBlock>), With<Sample>>,
    translator: Res<Translator>,
) {
    let (entity, block) = sample.into_inner();
    if block.is_added() {
        return;
    }
    commands.entity(entity).despawn();
    // Glyph 0 of any font is the box that stands for a missing character.
    let mut lines = block.buffer().lines();
    if lines
        .any(|line| line.runs().any(|run| run.clusters().any(|cluster| cluster.glyphs().any(|glyph| glyph.id != 0))))
    {
        return;
    }
    commands.insert_resource(LacksChineseFont);
    if translator.language() == Language::Zh {
        commands.insert_resource(Translator::new(Language::En));
        commands.write_message(Notice::warning(phrase!("language-no-font")));
        commands.write_message(Redraw);
    }
}
