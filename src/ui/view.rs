//! A tree of nodes described as a value. It is spawned, or applied to the entities of an earlier one.

use std::{any::TypeId, collections::VecDeque};

use bevy::prelude::*;

use super::screen::DrawScreen;
use crate::ui::theme::{Palette, Theme, ThemeColor};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RefreshLiveViews>()
        .add_systems(Update, update_live_views.after(DrawScreen).run_if(on_message::<RefreshLiveViews>));
}

/// Asks the live views to read their values again. A change to the current game does so automatically.
#[derive(Message)]
pub struct RefreshLiveViews;

type EntityEdit = Box<dyn FnOnce(&mut EntityWorldMut)>;

/// A description of a node and its children. Colours and translations are looked up when it is spawned, so a widget
/// needs no arguments for them.
#[derive(Default)]
#[must_use]
pub struct View {
    node: Node,
    name: Option<String>,
    edits: Vec<EntityEdit>,
    /// The types of the edits. Two views with the same ones give an entity the same components.
    edit_types: Vec<TypeId>,
    children: Vec<View>,
    has_live_children: bool,
}

/// Identifies the view that may reuse this entity in a later redraw.
#[derive(Component, PartialEq)]
struct ViewKey {
    edit_types: Vec<TypeId>,
    /// The view's own name, or else the first one among its descendants.
    name: Option<String>,
}

#[derive(Component)]
struct ContrastEdge;

/// Keeps a node up to date with the current game between redraws.
#[derive(Component, Default)]
struct LiveUpdates(Vec<Box<dyn FnMut(&mut EntityWorldMut) + Send + Sync>>);

/// Lays the children out side by side, centred on one line.
pub fn row(children: impl IntoIterator<Item = View>) -> View {
    View::default().style(|node| node.align_items = AlignItems::Center).children(children)
}

/// Lays the children out one below another, each as wide as the widest.
pub fn column(children: impl IntoIterator<Item = View>) -> View {
    View::default().style(|node| node.flex_direction = FlexDirection::Column).children(children)
}

/// Sets the minimum and maximum width too. Otherwise the layout would measure the node at its narrowest first and
/// might keep that height.
pub fn set_width(node: &mut Node, width: f32) {
    node.width = px(width);
    node.min_width = px(width);
    node.max_width = px(width);
}

pub fn spacer() -> View {
    View::default().grow()
}

impl View {
    pub fn style(mut self, edit: impl FnOnce(&mut Node)) -> Self {
        edit(&mut self.node);
        self
    }

    pub fn child(self, child: Self) -> Self {
        self.children([child])
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// The edit runs again at each redraw, on the same entity.
    pub fn then<F: FnOnce(&mut EntityWorldMut) + 'static>(mut self, edit: F) -> Self {
        self.edits.push(Box::new(edit));
        self.edit_types.push(TypeId::of::<F>());
        self
    }

    /// Inserts the bundle only when the entity is spawned. Use it for components with state that a redraw must not
    /// reset.
    pub fn initially(self, bundle: impl Bundle) -> Self {
        self.when_spawned(|entity| {
            entity.insert(bundle);
        })
    }

    /// The edit runs once for each entity.
    pub fn when_spawned(self, edit: impl FnOnce(&mut EntityWorldMut) + 'static) -> Self {
        self.then(|entity| {
            if !entity.contains::<ViewKey>() {
                edit(entity);
            }
        })
    }

    pub fn with(self, bundle: impl Bundle) -> Self {
        self.then(|entity| {
            entity.insert(bundle);
        })
    }

    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.name = Some(name.into());
        self
    }

    /// Looks up a theme colour, and inserts the bundle that `make` builds from it.
    pub fn with_theme_color<B: Bundle>(self, theme_color: ThemeColor, make: impl FnOnce(Color) -> B + 'static) -> Self {
        self.then(move |entity| {
            entity.insert(make(entity.resource::<Palette>().get(theme_color)));
        })
    }

    pub fn fill(self, theme_color: ThemeColor) -> Self {
        let filled = self.with_theme_color(theme_color, BackgroundColor);
        // The edge lies behind the whole node, and would show through a clear one.
        if theme_color == ThemeColor::Clear { filled.edged_in_high_contrast(false) } else { filled }
    }

    /// For no border, give a button a width of 0. The edge of high contrast would show through a clear one.
    pub fn border(self, width: f32, theme_color: ThemeColor) -> Self {
        self.style(|node| node.border = UiRect::all(px(width))).with_theme_color(theme_color, BorderColor::all)
    }

    pub fn shadow(self) -> Self {
        self.with_theme_color(ThemeColor::Shadow, |colour| BoxShadow::new(colour, px(0), px(6), px(-2), px(10)))
            .edged_in_high_contrast(true)
    }

    /// The edge is a shadow without blur, since a border would change the layout and the outline shows the focus.
    pub(super) fn edged_in_high_contrast(self, has_edge: bool) -> Self {
        self.then(move |entity| {
            let palette = *entity.resource::<Palette>();
            if has_edge && palette.theme == Theme::Contrast {
                let edge = BoxShadow::new(palette.get(ThemeColor::Muted), px(0), px(0), px(1.5), px(0.25));
                entity.insert((ContrastEdge, edge));
            } else if entity.contains::<ContrastEdge>() {
                entity.remove::<(ContrastEdge, BoxShadow)>();
            }
        })
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| {
            node.row_gap = px(gap);
            node.column_gap = px(gap);
        })
    }

    pub fn pad(self, horizontal: f32, vertical: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(horizontal), px(vertical)))
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| set_width(node, width))
    }

    /// A width that is known early lets the layout wrap text once, at the right place.
    pub fn full_width(self) -> Self {
        self.style(|node| node.width = percent(100))
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.style(|node| {
            node.width = px(width);
            node.height = px(height);
            node.flex_shrink = 0.0;
        })
    }

    /// Takes an equal share of the room that is left, whatever it holds.
    pub fn grow(self) -> Self {
        self.style(|node| {
            node.flex_grow = 1.0;
            node.flex_basis = px(0);
            node.min_width = px(0);
        })
    }

    pub fn centred(self) -> Self {
        self.style(|node| {
            node.align_items = AlignItems::Center;
            node.justify_content = JustifyContent::Center;
        })
    }

    /// Stretches the children of a row to one height.
    pub fn stretch_children(self) -> Self {
        self.style(|node| node.align_items = AlignItems::Stretch)
    }

    pub fn wrapping(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Lies over the whole of its parent.
    pub fn covering(self) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            node.left = px(0);
            node.right = px(0);
            node.top = px(0);
            node.bottom = px(0);
        })
    }

    /// Calls `show` at first, and again whenever a change to the current game makes `read` return a new value.
    pub fn live<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&World) -> Option<T> + Send + Sync + 'static,
        show: impl Fn(&mut EntityWorldMut, &T) + Send + Sync + 'static,
    ) -> Self {
        let mut shown = None;
        let mut update = move |entity: &mut EntityWorldMut| {
            if let Some(value) = read(entity.world()).filter(|value| shown.as_ref() != Some(value)) {
                show(entity, &value);
                shown = Some(value);
            }
        };
        self.then(|entity| {
            update(entity);
            entity.entry::<LiveUpdates>().or_default().get_mut().0.push(Box::new(update));
        })
    }

    /// Like [`Self::live`], for a node whose children are built from the value.
    pub fn live_children<T: PartialEq + Send + Sync + 'static, Views: IntoIterator<Item = Self>>(
        mut self,
        read: impl Fn(&World) -> Option<T> + Send + Sync + 'static,
        build: impl Fn(&T) -> Views + Send + Sync + 'static,
    ) -> Self {
        self.has_live_children = true;
        self.live(read, move |entity, value| update_children(entity, build(value)))
    }

    pub fn spawn(self, world: &mut World) -> Entity {
        let entity = world.spawn_empty().id();
        self.update(world, entity);
        entity
    }

    /// Makes the entity and its descendants show this view. Those that are still wanted keep their identity,
    /// and with it the focus, a press and the scroll position.
    pub fn update(self, world: &mut World, entity: Entity) {
        let key = self.key();
        let mut entity = world.entity_mut(entity);
        entity.insert(self.node).remove::<LiveUpdates>();
        match self.name {
            Some(name) => entity.insert(Name::new(name)),
            None => entity.remove::<Name>(),
        };
        if !self.has_live_children {
            update_children(&mut entity, self.children);
        }
        for edit in self.edits {
            edit(&mut entity);
        }
        entity.insert(key);
    }

    fn key(&self) -> ViewKey {
        ViewKey { edit_types: self.edit_types.clone(), name: self.first_name().cloned() }
    }

    fn first_name(&self) -> Option<&String> {
        self.name.as_ref().or_else(|| self.children.iter().find_map(Self::first_name))
    }
}

/// Children that no view made, such as the thumb of a scrollbar, are left alone.
fn update_children(parent: &mut EntityWorldMut, views: impl IntoIterator<Item = View>) {
    let parent_id = parent.id();
    parent.world_scope(|world| {
        let children = world.get::<Children>(parent_id).into_iter().flatten().copied();
        let mut unused: VecDeque<Entity> = children.filter(|&child| world.get::<ViewKey>(child).is_some()).collect();
        for (index, view) in views.into_iter().enumerate() {
            let key = view.key();
            let position = unused.iter().position(|&child| world.get(child) == Some(&key));
            let child =
                position.and_then(|position| unused.remove(position)).unwrap_or_else(|| world.spawn_empty().id());
            if world.get::<Children>(parent_id).and_then(|children| children.get(index)) != Some(&child) {
                world.entity_mut(parent_id).insert_child(index, child);
            }
            view.update(world, child);
        }
        for child in unused {
            world.despawn(child);
        }
    });
}

fn update_live_views(world: &mut World, nodes: &mut QueryState<Entity, With<LiveUpdates>>) {
    for node in nodes.iter(world).collect::<Vec<_>>() {
        // An update of its parent may have despawned it.
        let Ok(mut entity) = world.get_entity_mut(node) else { continue };
        let Some(mut live) = entity.get_mut::<LiveUpdates>() else { continue };
        let mut updates = std::mem::take(&mut live.0);
        for update in &mut updates {
            update(&mut entity);
        }
        entity.insert(LiveUpdates(updates));
    }
}
