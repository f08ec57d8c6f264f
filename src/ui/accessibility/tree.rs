//! Describes the topmost layer of the screen as a list of elements in reading order.

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText};
use recess_rules::LocalizedText;

use super::{AccessibleName, AccessibleValue, Announcement, Checked, DefaultFocus, Introduction, Role};
use crate::ui::{Enabled, Translator, screen::Screen, tooltips::Tooltip};

/// The screen is described only while this exists, which on a desktop is once a screen reader has asked.
#[derive(Resource, Default)]
pub struct AccessibilityTree {
    pub elements: Vec<Element>,
    pub focus: Option<Entity>,
    pub announcement: String,
    /// It goes up with each announcement, so that the same words can be said twice.
    pub announcement_count: u32,
    /// Whether the focus is still where it was at the announcement.
    pub is_announcement_current: bool,
    /// The page, dialog or game that the elements belong to.
    layer: Option<Entity>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    pub entity: Entity,
    pub role: Role,
    pub name: String,
    pub description: String,
    pub value: Option<String>,
    pub is_checked: Option<bool>,
    pub is_disabled: bool,
    /// In physical pixels.
    pub area: Rect,
}

pub(super) fn describe_screen(world: &mut World, screens: &mut QueryState<&Children, With<Screen>>) {
    // What lies behind a dialog cannot be used, so it is left out.
    let layer = screens.single(world).ok().and_then(|layers| layers.last().copied());
    let mut elements = Vec::new();
    if let Some(layer) = layer {
        add_elements(world, layer, &mut elements);
    }

    let find = |is_wanted: &dyn Fn(Entity) -> bool| {
        elements.iter().map(|element| element.entity).find(|&entity| is_wanted(entity))
    };
    let focused = world.resource::<InputFocus>().get();
    let focus = find(&|entity| Some(entity) == focused).or(find(&|entity| world.get::<DefaultFocus>(entity).is_some()));

    if world.resource::<AccessibilityTree>().layer != layer {
        let title = elements.iter().find(|element| focused.is_some() && element.role == Role::Heading);
        let introduction = focus.and_then(|entity| world.get::<Introduction>(entity)).map(|words| words.0.clone());
        if let Some(words) = introduction.or(title.map(|title| LocalizedText::verbatim(&title.name))) {
            world.write_message(Announcement(words));
        }
    }
    let mut tree = world.resource_mut::<AccessibilityTree>();
    tree.is_announcement_current &= tree.focus == focus;
    tree.elements = elements;
    tree.focus = focus;
    tree.layer = layer;
}

fn is_shown(entity: EntityRef) -> bool {
    entity.get::<Node>().is_some_and(|node| node.display != Display::None)
        && entity.get::<Visibility>() != Some(&Visibility::Hidden)
}

fn children_of(entity: EntityRef<'_>) -> &[Entity] {
    entity.get::<Children>().map_or(&[], |children| children)
}

fn add_elements(world: &World, entity: Entity, elements: &mut Vec<Element>) {
    let entity = world.entity(entity);
    if !is_shown(entity) {
        return;
    }
    let role = entity.get::<Role>().copied();
    if let Some(role) = role {
        let element = describe(world, entity, role);
        if role != Role::Paragraph || !element.name.is_empty() {
            elements.push(element);
        }
    }
    // Any other element speaks for all that is in it.
    if matches!(role, None | Some(Role::Group)) {
        for &child in children_of(entity) {
            add_elements(world, child, elements);
        }
    }
}

fn describe(world: &World, entity: EntityRef, role: Role) -> Element {
    let translate = |text: &LocalizedText| for_speech(&world.resource::<Translator>().translate(text));
    let mut texts = Vec::new();
    if role != Role::Group && !entity.contains::<AccessibleName>() {
        add_texts(world, entity, &mut texts);
    }
    let tooltip = entity.get::<Tooltip>().map(|tooltip| translate(&tooltip.0));
    let (name, description) = match entity.get::<AccessibleName>() {
        Some(name) => (translate(&name.0), tooltip),
        None if texts.is_empty() => (tooltip.unwrap_or_default(), None),
        None => (texts.join(", "), tooltip),
    };
    let value = match entity.get::<EditableText>() {
        Some(field) => Some(field.value().to_string()),
        None => entity.get::<AccessibleValue>().map(|value| translate(&value.0)),
    };
    let centre = entity.get::<UiGlobalTransform>().map_or(Vec2::ZERO, |transform| transform.translation);
    Element {
        entity: entity.id(),
        role,
        description: description.filter(|description| *description != name).unwrap_or_default(),
        name,
        value,
        is_checked: entity.get::<Checked>().map(|checked| checked.0),
        is_disabled: entity.get::<Enabled>().is_some_and(|enabled| !enabled.0),
        area: Rect::from_center_size(centre, entity.get::<ComputedNode>().map_or(Vec2::ZERO, ComputedNode::size)),
    }
}

fn add_texts(world: &World, entity: EntityRef, texts: &mut Vec<String>) {
    if let Some(name) = entity.get::<AccessibleName>() {
        texts.push(for_speech(&world.resource::<Translator>().translate(&name.0)));
    } else if let Some(text) = entity.get::<Text>().filter(|text| !text.is_empty()) {
        texts.push(for_speech(text));
    } else {
        for child in children_of(entity).iter().map(|&child| world.entity(child)).filter(|&child| is_shown(child)) {
            add_texts(world, child, texts);
        }
    }
}

/// The dots that part a list on the screen would be read out by name, while a comma is a pause.
pub(super) fn for_speech(text: &str) -> String {
    text.replace(" · ", ", ")
}
