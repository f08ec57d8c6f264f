//! Passes the screen and its announcements to the page, which keeps them where a screen reader can find them.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    platform::host,
    ui::accessibility::{AccessibilityTree, Element, Role},
};

pub(super) fn plugin(app: &mut App) {
    // A page is not told whether a screen reader is running.
    app.init_resource::<AccessibilityTree>().add_systems(Last, (send_elements, send_announcement).chain());
}

/// `Element` in `web/page/accessibility.ts` is the other end.
#[derive(Serialize)]
struct PageElement<'a> {
    id: String,
    role: Role,
    name: &'a str,
    description: &'a str,
    value: Option<&'a str>,
    is_checked: Option<bool>,
    is_disabled: bool,
    has_focus: bool,
}

fn send_elements(tree: Res<AccessibilityTree>, mut sent: Local<Vec<Element>>, mut sent_focus: Local<Option<Entity>>) {
    if *sent == tree.elements && *sent_focus == tree.focus {
        return;
    }
    sent.clone_from(&tree.elements);
    *sent_focus = tree.focus;
    let mut elements = Vec::new();
    // A text field is a real input already.
    for element in tree.elements.iter().filter(|element| element.role != Role::TextBox) {
        elements.push(PageElement {
            id: element.entity.to_bits().to_string(),
            role: element.role,
            name: &element.name,
            description: &element.description,
            value: element.value.as_deref(),
            is_checked: element.is_checked,
            is_disabled: element.is_disabled,
            has_focus: tree.focus == Some(element.entity),
        });
    }
    host::describe_screen(&serde_json::to_string(&elements).unwrap_or_default());
}

fn send_announcement(tree: Res<AccessibilityTree>, mut announced: Local<u32>) {
    if *announced != tree.announcement_count {
        host::announce(&tree.announcement);
        *announced = tree.announcement_count;
    }
}
