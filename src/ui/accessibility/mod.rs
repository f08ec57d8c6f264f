//! What a screen reader is told: the screen as a list of elements, and announcements. The window passes both on.

mod actions;
mod tree;

use bevy::{prelude::*, ui::UiSystems};
use recess_rules::LocalizedText;
use serde::Serialize;

pub use self::{
    actions::{ElementAction, perform},
    tree::{AccessibilityTree, Element},
};
use super::{Notice, Translator, View};

pub(super) fn plugin(app: &mut App) {
    let describe = (tree::describe_screen, announce_live_texts, gather_announcements).chain();
    app.add_message::<Announcement>().add_systems(
        PostUpdate,
        describe.in_set(DescribeScreen).after(UiSystems::Layout).run_if(resource_exists::<AccessibilityTree>),
    );
}

/// The systems that bring the [`AccessibilityTree`] up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DescribeScreen;

/// Words that are spoken and not shown. Every [`Notice`] is spoken too.
#[derive(Message)]
pub struct Announcement(pub LocalizedText);

/// The names are those of ARIA.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Paragraph,
    Heading,
    ListItem,
    Button,
    Switch,
    Radio,
    Tab,
    /// Left and Right change its value.
    Slider,
    TextBox,
    /// A board or a canvas, which has keys of its own.
    Group,
}

/// The name of a node whose own text does not say what it is.
#[derive(Component)]
pub struct AccessibleName(pub LocalizedText);

#[derive(Component)]
struct AccessibleValue(LocalizedText);

#[derive(Component)]
struct Checked(bool);

/// Marks the node that has the keys while no widget has the focus.
#[derive(Component)]
pub struct DefaultFocus;

/// What is spoken in place of a title, when a screen opens with the focus on this node.
#[derive(Component)]
pub struct Introduction(pub LocalizedText);

/// Marks a text that is spoken when it appears or changes. It holds what was last spoken.
#[derive(Component, Default)]
struct LiveText(String);

impl View {
    pub fn role(self, role: Role) -> Self {
        self.with(role)
    }

    pub fn accessible_name(self, name: LocalizedText) -> Self {
        self.with(AccessibleName(name))
    }

    pub fn accessible_value(self, value: LocalizedText) -> Self {
        self.with(AccessibleValue(value))
    }

    /// Gives it a value that changes without a redraw.
    pub fn live_accessible_value(self, read: fn(&World) -> Option<LocalizedText>) -> Self {
        self.live(read, |entity, value| {
            entity.insert(AccessibleValue(value.clone()));
        })
    }

    /// Makes it a switch, a radio button or a tab, which is on or off.
    pub fn checkable(self, role: Role, is_checked: bool) -> Self {
        self.with((role, Checked(is_checked)))
    }

    pub fn announced(self) -> Self {
        self.initially(LiveText::default())
    }
}

fn announce_live_texts(
    tree: Res<AccessibilityTree>,
    mut texts: Query<(Entity, &Text, &mut LiveText)>,
    mut announcements: MessageWriter<Announcement>,
) {
    for (entity, text, mut spoken) in &mut texts {
        if spoken.0 != text.0 && tree.elements.iter().any(|element| element.entity == entity) {
            spoken.0.clone_from(&text.0);
            announcements.write(Announcement(LocalizedText::verbatim(&text.0)));
        }
    }
}

fn gather_announcements(
    mut announcements: MessageReader<Announcement>,
    mut notices: MessageReader<Notice>,
    translator: Res<Translator>,
    mut tree: ResMut<AccessibilityTree>,
) {
    let messages = announcements.read().map(|announcement| &announcement.0).chain(notices.read().map(Notice::message));
    let lines: Vec<String> = messages.map(|message| tree::for_speech(&translator.translate(message))).collect();
    if !lines.is_empty() {
        tree.announcement = lines.join("\n");
        tree.announcement_count += 1;
        tree.is_announcement_current = true;
    }
}
