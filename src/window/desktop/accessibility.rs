//! Passes the screen to AccessKit, and a screen reader's requests back.
//!
//! Bevy's own tree is turned off, because it keeps no reading order and knows nothing of dialogs.

use std::{sync::Arc, thread, time::Duration};

use accesskit::{Action, ActionData, Live, Node, NodeId, TreeId, TreeUpdate};
use bevy::{
    a11y::{AccessibilityRequested, AccessibilitySystems, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowCreated},
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};

use crate::{
    platform::redraw::{RedrawPolicy, Waker},
    ui::accessibility::{AccessibilityTree, DescribeScreen, Element, ElementAction, Role, perform},
};

const ACTIVATION_POLL: Duration = Duration::from_millis(500);
const REQUEST_POLL: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    let is_requested = |requested: Res<AccessibilityRequested>| requested.get();
    let activate = |mut commands: Commands| commands.init_resource::<AccessibilityTree>();
    app.add_systems(
        Update,
        (
            start_polling.run_if(on_message::<WindowCreated>),
            activate.run_if(is_requested.and_then(not(resource_exists::<AccessibilityTree>))),
        ),
    )
    .add_systems(PostUpdate, send_tree.after(DescribeScreen).run_if(resource_exists::<AccessibilityTree>))
    .add_systems(PostUpdate, perform_requests.after(AccessibilitySystems::Update).before(DescribeScreen));
}

/// Bevy only notes that a screen reader has come or has asked for something, and would sleep through both.
fn start_polling(requested: Res<AccessibilityRequested>, handlers: Res<WinitActionRequestHandlers>, waker: Res<Waker>) {
    let Some(requests) = handlers.values().next().map(Arc::clone) else { return };
    let requested = requested.clone();
    let Waker(wake) = waker.clone();
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(ACTIVATION_POLL);
        }
        wake();
        loop {
            thread::sleep(REQUEST_POLL);
            if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
                wake();
            }
        }
    });
}

fn perform_requests(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    mut redraw: ResMut<RedrawPolicy>,
) {
    for request in requests.read() {
        let action = match (request.action, &request.data) {
            (Action::Focus | Action::ScrollIntoView, _) => ElementAction::Focus,
            (Action::Click, _) => ElementAction::Click,
            (Action::Increment, _) => ElementAction::Increment,
            (Action::Decrement, _) => ElementAction::Decrement,
            (Action::SetValue, Some(ActionData::Value(text))) => ElementAction::SetText(text.to_string()),
            _ => continue,
        };
        if let Some(entity) = Entity::try_from_bits(request.target_node.0) {
            commands.queue(move |world: &mut World| perform(world, entity, action));
            redraw.request_frame();
        }
    }
}

fn send_tree(
    tree: Res<AccessibilityTree>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    _on_main_thread: NonSendMarker,
) {
    let (window_entity, window) = *window;
    let root_id = NodeId(window_entity.to_bits());
    let mut nodes: Vec<_> =
        tree.elements.iter().map(|element| (NodeId(element.entity.to_bits()), node_of(element))).collect();

    let focus = tree.focus.map_or(root_id, |entity| NodeId(entity.to_bits()));
    let mut root = Node::new(accesskit::Role::Window);
    root.set_label(window.title.as_str());
    if !cfg!(target_os = "linux") {
        nodes.push(live_node(&tree));
    }
    root.set_children(nodes.iter().map(|&(id, _)| id).collect::<Vec<_>>());
    nodes.push((root_id, root));
    nodes.extend(tree.elements.iter().filter(|element| element.role == Role::TextBox).map(text_run));
    if cfg!(target_os = "linux")
        && tree.is_announcement_current
        && let Some((_, focused)) = nodes.iter_mut().find(|(id, _)| *id == focus)
    {
        announce_by_description(&tree, focused);
    }

    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&window_entity) {
            adapter.update_if_active(|| TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus });
        }
    });
}

/// A live node is spoken when it is added, so each announcement gets a new ID. No entity has one so large.
fn live_node(tree: &AccessibilityTree) -> (NodeId, Node) {
    let mut node = Node::new(accesskit::Role::Label);
    node.set_value(tree.announcement.as_str());
    node.set_live(Live::Polite);
    (NodeId(u64::MAX - u64::from(tree.announcement_count)), node)
}

/// Debian 12's Orca ignores a live node, but speaks a new description of the focused one. The space makes the same words new.
fn announce_by_description(tree: &AccessibilityTree, focused: &mut Node) {
    let space = if tree.announcement_count.is_multiple_of(2) { "" } else { " " };
    focused.set_description(format!("{}{space}", tree.announcement));
}

/// No entity has the top bit of its ID set.
fn text_run_id(field: &Element) -> NodeId {
    NodeId(field.entity.to_bits() | 1 << 63)
}

/// A screen reader finds the text of a field in a child of it.
fn text_run(field: &Element) -> (NodeId, Node) {
    let text = field.value.as_deref().unwrap_or_default();
    let mut node = Node::new(accesskit::Role::TextRun);
    node.set_value(text);
    node.set_character_lengths(text.chars().map(|letter| letter.len_utf8() as u8).collect::<Vec<_>>());
    (text_run_id(field), node)
}

fn node_of(element: &Element) -> Node {
    let (role, actions): (_, &[Action]) = match element.role {
        Role::Paragraph => (accesskit::Role::Label, &[]),
        Role::Heading => (accesskit::Role::Heading, &[]),
        Role::ListItem => (accesskit::Role::ListItem, &[Action::Focus]),
        Role::Button => (accesskit::Role::Button, &[Action::Focus, Action::Click]),
        Role::Switch => (accesskit::Role::Switch, &[Action::Focus, Action::Click]),
        Role::Radio => (accesskit::Role::RadioButton, &[Action::Focus, Action::Click]),
        Role::Tab => (accesskit::Role::Tab, &[Action::Focus, Action::Click]),
        Role::Slider => {
            (accesskit::Role::Slider, &[Action::Focus, Action::Click, Action::Increment, Action::Decrement])
        }
        Role::TextBox => (accesskit::Role::TextInput, &[Action::Focus, Action::SetValue]),
        Role::Group => (accesskit::Role::Canvas, &[Action::Focus]),
    };
    let mut node = Node::new(role);
    for &action in actions {
        node.add_action(action);
    }
    match (element.role, &element.value) {
        (Role::Paragraph, _) => node.set_value(element.name.as_str()),
        (Role::TextBox, _) => {
            node.set_label(element.name.as_str());
            node.push_child(text_run_id(element));
        }
        // AT-SPI has no place for a value that is not a number, so it goes into the name.
        (_, Some(value)) if cfg!(target_os = "linux") => node.set_label(format!("{}: {value}", element.name)),
        (_, Some(value)) => {
            node.set_label(element.name.as_str());
            node.set_value(value.as_str());
        }
        (_, None) => node.set_label(element.name.as_str()),
    }
    if !element.description.is_empty() {
        node.set_description(element.description.as_str());
    }
    match (element.role, element.is_checked) {
        (Role::Tab, Some(is_selected)) => node.set_selected(is_selected),
        (_, Some(is_checked)) => node.set_toggled(is_checked.into()),
        (_, None) => {}
    }
    if element.is_disabled {
        node.set_disabled();
    }
    let [x0, y0, x1, y1] =
        [element.area.min.x, element.area.min.y, element.area.max.x, element.area.max.y].map(f64::from);
    node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
    node
}
