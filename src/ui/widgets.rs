//! Text, pictures and buttons, in the one type scale and the one style that every screen uses.

use std::sync::Arc;

use bevy::{
    picking::hover::Hovered,
    prelude::*,
    text::LineHeight,
    ui::Pressed,
    ui_widgets::{Activate, Button},
};
use recess_rules::{LocalizedText, tr};

use super::{
    Redraw, View,
    accessibility::Role,
    appearance::Appearance,
    focus::Focusable,
    layout::{BUTTON_SIDE, Layout},
    row, run_widget_action,
};
use crate::ui::{
    Translator,
    art::Art,
    sound::{PlaySound, Sound},
    theme::{Palette, Theme, ThemeColor},
};

const DISABLED_ALPHA: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(run_action).add_systems(PostUpdate, (update_button_colors, dim_disabled_buttons));
}

#[derive(Clone, Copy, PartialEq)]
pub enum TextStyle {
    Display,
    Title,
    Heading,
    Body,
    /// Body text in bold.
    Label,
    Small,
}

impl TextStyle {
    /// Chinese needs more room between the lines of a paragraph than Latin letters do.
    const fn line_height(self) -> LineHeight {
        LineHeight::RelativeToFont(if matches!(self, Self::Body) { 1.38 } else { 1.22 })
    }

    fn font(self, appearance: &Appearance, layout: &Layout) -> TextFont {
        let (size, weight) = match self {
            Self::Display if layout.is_compact() => (30.0, FontWeight::BOLD),
            Self::Title if layout.is_compact() => (22.0, FontWeight::BOLD),
            Self::Heading if layout.is_compact() => (18.0, FontWeight::BOLD),
            Self::Display => (40.0, FontWeight::BOLD),
            Self::Title => (27.0, FontWeight::BOLD),
            Self::Heading => (20.0, FontWeight::BOLD),
            Self::Body => (16.0, FontWeight::NORMAL),
            Self::Label => (16.0, FontWeight::BOLD),
            Self::Small => (14.0, FontWeight::NORMAL),
        };
        font((size * appearance.text_size.factor()).round(), weight)
    }
}

pub fn font(size: f32, weight: FontWeight) -> TextFont {
    TextFont { font: FontSource::SansSerif, font_size: FontSize::Px(size), weight, ..default() }
}

fn text_node(style: TextStyle, theme_color: ThemeColor) -> View {
    View::default()
        .with_theme_color(theme_color, TextColor)
        .text_style(style)
        .with((style.line_height(), Pickable::IGNORE))
}

fn set_text(entity: &mut EntityWorldMut, message: &LocalizedText) {
    entity.insert(Text(entity.resource::<Translator>().translate(message)));
}

pub fn text(style: TextStyle, theme_color: ThemeColor, message: LocalizedText) -> View {
    let is_heading = matches!(style, TextStyle::Display | TextStyle::Title | TextStyle::Heading);
    text_node(style, theme_color)
        .role(if is_heading { Role::Heading } else { Role::Paragraph })
        .then(move |entity| set_text(entity, &message))
}

pub fn live_text(
    style: TextStyle,
    theme_color: ThemeColor,
    read: impl Fn(&World) -> Option<LocalizedText> + Send + Sync + 'static,
) -> View {
    text_node(style, theme_color).role(Role::Paragraph).live(read, set_text)
}

impl View {
    pub fn text_style(self, style: TextStyle) -> Self {
        self.then(move |entity| {
            entity.insert(style.font(entity.resource(), entity.resource()));
        })
    }

    /// Centres each line of a text that may take several lines.
    pub fn justified_centre(self) -> Self {
        self.with(TextLayout::justify(Justify::Center))
    }

    /// Lets lines break inside a word, since what players type may be one long word.
    pub fn breaking_anywhere(self) -> Self {
        self.with(TextLayout::linebreak(LineBreak::WordOrCharacter))
    }

    pub fn on_one_line(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0).with(TextLayout::no_wrap())
    }

    /// A disabled button is dimmed, and does nothing.
    pub fn enabled(self, is_enabled: bool) -> Self {
        self.with(Enabled(is_enabled))
    }

    /// Like [`Self::enabled`], for a button that follows the current game.
    pub fn enabled_while(self, read: impl Fn(&World) -> Option<bool> + Send + Sync + 'static) -> Self {
        self.live(read, |entity, &is_enabled| {
            entity.insert(Enabled(is_enabled));
        })
    }

    /// Sets what activating the view does. The screen is redrawn afterwards.
    pub fn action(self, action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        self.with(OnActivate(Arc::new(action)))
    }
}

/// Give it a size: the art is drawn to fit.
pub fn picture(art: Art) -> View {
    View::default()
        .with((art, Pickable::IGNORE))
        .initially(ImageNode { image_mode: NodeImageMode::Stretch, ..default() })
}

pub fn icon(name: &'static str, theme_color: ThemeColor, side: f32) -> View {
    let art = Art::new(format!("icons/{name}"));
    picture(art.clone()).size(side, side).with_theme_color(theme_color, |colour| art.tinted(colour))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    /// The one thing that the player most likely wants.
    Primary,
    Plain,
    /// A button that lies directly on the background, or among many others.
    Quiet,
}

impl Emphasis {
    const fn colors(self) -> (ThemeColor, ThemeColor) {
        match self {
            Self::Primary => (ThemeColor::Accent, ThemeColor::OnAccent),
            Self::Plain => (ThemeColor::Raised, ThemeColor::Text),
            Self::Quiet => (ThemeColor::Clear, ThemeColor::Text),
        }
    }
}

#[derive(Component, Clone)]
struct OnActivate(Arc<dyn Fn(&mut World) + Send + Sync>);

#[derive(Component)]
pub struct Enabled(pub bool);

/// Marks a clear button that lies over a board. Its highlight is faint, so that a resting mouse hides nothing.
#[derive(Component, Clone)]
pub struct FaintHighlight;

/// A button's colour when nothing is happening to it.
#[derive(Component)]
struct BaseColor(Color);

/// Makes a button of any view. Its name keeps the focus on it through a redraw.
pub fn pressable(view: View, name: impl Into<String>, fill: ThemeColor) -> View {
    view.named(name)
        .style(|node| node.min_height = px(BUTTON_SIDE))
        .with((Focusable, Role::Button))
        .edged_in_high_contrast(fill != ThemeColor::Clear)
        .initially((Button, Hovered::default()))
        .fill(fill)
        .with_theme_color(fill, BaseColor)
}

pub fn button(emphasis: Emphasis, icon_name: &'static str, label: LocalizedText) -> View {
    let (fill, foreground) = emphasis.colors();
    let name = label.key.to_string();
    let content =
        row([icon(icon_name, foreground, 20.0), text(TextStyle::Label, foreground, label).justified_centre()])
            .centred()
            .gap(8.0);
    pressable(content.pad(14.0, 11.0).round(12.0), name, fill)
}

/// Buttons side by side that share a row's width, and go on to further rows if they must.
pub fn button_row(buttons: impl IntoIterator<Item = View>) -> View {
    row(buttons.into_iter().map(|button| button.style(|node| node.flex_grow = 1.0)))
        .stretch_children()
        .wrapping()
        .gap(10.0)
}

/// Its tooltip is the message `icon-NAME`, unless it is given another.
pub fn icon_button(emphasis: Emphasis, icon_name: &'static str, name: impl Into<String>) -> View {
    let (fill, foreground) = emphasis.colors();
    pressable(row([icon(icon_name, foreground, 22.0)]).centred().size(BUTTON_SIDE, BUTTON_SIDE).round(12.0), name, fill)
        .tooltip(tr!(format!("icon-{icon_name}")))
}

fn run_action(
    activation: On<Activate>,
    actions: Query<(&OnActivate, Has<Focusable>, Option<&Enabled>)>,
    mut commands: Commands,
) {
    if let Ok((action, is_on_page, None | Some(Enabled(true)))) = actions.get(activation.entity) {
        let action = action.clone();
        // A button beside the board gets its sound from what it does in the game.
        if is_on_page {
            commands.write_message(PlaySound::from(Sound::Activate));
        }
        commands.queue(move |world: &mut World| run_widget_action(world, &*action.0));
        commands.write_message(Redraw);
    }
}

fn dim_disabled_buttons(
    buttons: Query<(Entity, &Enabled)>,
    children: Query<&Children>,
    mut contents: Query<AnyOf<(&mut TextColor, &mut ImageNode)>>,
) {
    for (button, &Enabled(is_enabled)) in &buttons {
        let alpha = if is_enabled { 1.0 } else { DISABLED_ALPHA };
        for child in children.iter_descendants(button) {
            match contents.get_mut(child) {
                Ok((Some(mut color), _)) if color.alpha() != alpha => color.set_alpha(alpha),
                Ok((_, Some(mut image))) if image.color.alpha() != alpha => image.color.set_alpha(alpha),
                _ => {}
            }
        }
    }
}

fn update_button_colors(
    palette: Res<Palette>,
    mut buttons: Query<(
        &BaseColor,
        &Hovered,
        Has<Pressed>,
        Has<FaintHighlight>,
        Option<&Enabled>,
        &mut BackgroundColor,
    )>,
) {
    for (base, hovered, pressed, is_faint, enabled, mut background) in &mut buttons {
        if let Some(Enabled(false)) = enabled {
            // In high contrast the edge lies behind the whole button, and would show through.
            let dimmed = if palette.theme == Theme::Contrast && base.0.alpha() > 0.0 {
                base.0.to_srgba().mix(&palette.get(ThemeColor::Background).to_srgba(), 0.5).into()
            } else {
                base.0.with_alpha(base.0.alpha() * DISABLED_ALPHA)
            };
            background.set_if_neq(BackgroundColor(dimmed));
            continue;
        }
        let raised = |alpha| palette.get(ThemeColor::Raised).with_alpha(alpha);
        let color = match (base.0.is_fully_transparent(), pressed, hovered.get()) {
            (_, false, false) => base.0,
            (true, true, _) => raised(if is_faint { 0.3 } else { 1.0 }),
            (true, false, true) => raised(if is_faint { 0.15 } else { 0.7 }),
            (false, true, _) => palette.pressed(base.0),
            (false, false, true) => palette.hovered(base.0),
        };
        background.set_if_neq(BackgroundColor(color));
    }
}
