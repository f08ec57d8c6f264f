//! Chooses the font for Chinese, and finds out whether there is one by laying out two hidden characters.

use bevy::{
    prelude::*,
    text::{ComputedTextBlock, FontCx},
    ui::UiSystems,
};
use fontique::{FamilyId, GenericFamily, Script};
use recess_locale::Language;
use recess_rules::tr;

use crate::{
    session::settings::LacksChineseFont,
    ui::{Notice, Redraw, Translator, font},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        prefer_chinese_glyphs.before(UiSystems::Prepare).run_if(resource_changed::<Translator>),
    );
    let sample = || (Sample, Text::new("课间"), font(16.0, FontWeight::NORMAL), Visibility::Hidden);
    app.add_systems(Startup, move |mut commands: Commands| {
        commands.spawn(sample());
    })
    .add_systems(Update, read_sample);
}

/// Bevy cannot say what language a text is in, and the system's first font for these characters is often a Japanese one.
fn prefer_chinese_glyphs(
    fonts: ResMut<FontCx>,
    translator: Res<Translator>,
    mut system_families: Local<Option<Vec<FamilyId>>>,
) {
    let fonts = fonts.into_inner();
    let locale = if translator.language() == Language::TRADITIONAL_CHINESE { "zh-TW" } else { "zh-CN" };
    let Some(chinese) = fonts.collection.fallback_families((Script::from_bytes(*b"Hani"), locale)).next() else {
        return;
    };
    let mut families = system_families
        .get_or_insert_with(|| fonts.collection.generic_families(GenericFamily::SansSerif).collect())
        .clone();
    // The usual font stays first for Latin letters, unless it would take the Chinese ones too.
    let keeps_first = families.first().is_some_and(|&default_family| has_chinese(fonts, default_family) == Some(false));
    families.insert(usize::from(keeps_first), chinese);
    fonts.collection.set_generic_families(GenericFamily::SansSerif, families.into_iter());
}

fn has_chinese(fonts: &mut FontCx, family: FamilyId) -> Option<bool> {
    let family = fonts.collection.family(family)?;
    let font = family.default_font()?;
    let data = font.load(Some(&mut fonts.source_cache))?;
    Some(font.charmap_index().charmap(data.as_ref())?.map('中').is_some_and(|glyph| glyph != 0))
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
    if translator.language().is_chinese() {
        commands.insert_resource(Translator::new(Language::ENGLISH));
        commands.write_message(Notice::warning(tr!("language-no-font")));
        commands.write_message(Redraw);
    }
}
