//! Takes in the fonts that the page has fetched, and asks for those that a text needs.

use bevy::{prelude::*, text::FontCx, ui::UiSystems};
use fontique::{FamilyId, FontInfoOverride, GenericFamily};

use crate::{platform::host, ui::Translator};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, add_fonts).add_systems(PostUpdate, require_glyphs.before(UiSystems::Prepare));
}

fn add_fonts(
    mut fonts: ResMut<FontCx>,
    translator: Res<Translator>,
    mut texts: Query<&mut TextFont>,
    mut families: Local<Vec<(FamilyId, String)>>,
) {
    let mut has_changed = translator.is_changed();
    while let Some((name, bytes)) = host::next_font_family().zip(host::take_font()) {
        // The blocks of rarer characters are cut from one font, and would otherwise count as the same one.
        let info = FontInfoOverride { family_name: Some(&name), ..default() };
        for (family, _) in fonts.collection.register_fonts(bytes.into(), Some(info)) {
            if families.iter().all(|&(known, _)| known != family) {
                families.push((family, name.clone()));
            }
        }
        has_changed = true;
    }
    if has_changed {
        // Each Chinese font is named after its language, since the two draw some characters differently.
        families.sort_by_key(|(_, name)| {
            (name != "latin", name != translator.language().tag(), name.starts_with("block"), name.starts_with("emoji"))
        });
        fonts.collection.set_generic_families(GenericFamily::SansSerif, families.iter().map(|&(family, _)| family));
        for mut font in &mut texts {
            font.set_changed();
        }
    }
}

fn require_glyphs(
    translator: Res<Translator>,
    texts: Query<&Text, Changed<Text>>,
    on_board: Query<&Text2d, Changed<Text2d>>,
) {
    let texts = texts.iter().map(|text| &text.0).chain(on_board.iter().map(|text| &text.0));
    for text in texts.filter(|text| !text.is_ascii()) {
        host::require_glyphs(text, translator.language().tag());
    }
}
