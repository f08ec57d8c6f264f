//! A tree of nodes described as a value, and spawned in one go.

use bevy::prelude::*;

use super::screen::redraw;
use crate::shell::{
    session::Session,
    theme::{Palette, ThemeColor},
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Session>.or_eager(on_message::<RefreshLiveViews>);
    app.add_message::<RefreshLiveViews>().add_systems(Update, update_scoreboard.after(redraw).run_if(is_stale));
}

/// Asks the live views to look again. A change to the game in hand does so by itself.
#[derive(Message)]
pub struct RefreshLiveViews;

type EntityEdit = Box<dyn FnOnce(&mut EntityWorldMut)>;

/// Colours and words are looked up when it is spawned, so a widget needs no arguments for them.
#[derive(Default)]
#[must_use]
pub struct View {
    node: Node,
    parts: Vec<EntityEdit>,
    children: Vec<View>,
}

/// Keeps a node true to the game in hand, between redraws.
#[derive(Component, Default)]
struct LiveUpdates(Vec<Box<dyn FnMut(&mut EntityWorldMut) + Send + Sync>>);

/// Side by side, centred on one line.
pub fn row(children: impl IntoIterator<Item = View>) -> View {
    View::default().style(|node| node.align_items = AlignItems::Center).children(children)
}

/// One below another, each as wide as the widest.
pub fn column(children: impl IntoIterator<Item = View>) -> View {
    View::default().style(|node| node.flex_direction = FlexDirection::Column).children(children)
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

    pub fn then(mut self, part: impl FnOnce(&mut EntityWorldMut) + 'static) -> Self {
        self.parts.push(Box::new(part));
        self
    }

    pub fn with(self, bundle: impl Bundle) -> Self {
        self.then(|entity| _ = entity.insert(bundle))
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        self.with(Name::new(name.into()))
    }

    /// Inserts what `make` builds from the colour of a tone.
    pub fn toned<B: Bundle>(self, tone: ThemeColor, make: impl FnOnce(Color) -> B + 'static) -> Self {
        self.then(move |entity| _ = entity.insert(make(entity.resource::<Palette>().get(tone))))
    }

    pub fn fill(self, tone: ThemeColor) -> Self {
        self.toned(tone, BackgroundColor)
    }

    pub fn edge(self, width: f32, tone: ThemeColor) -> Self {
        self.style(|node| node.border = UiRect::all(px(width))).toned(tone, BorderColor::all)
    }

    pub fn shadow(self) -> Self {
        self.toned(ThemeColor::Shadow, |colour| BoxShadow::new(colour, px(0), px(6), px(-2), px(10)))
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn pad(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    /// By its bounds, or the layout would measure it at its narrowest first and might keep that height.
    pub fn width(self, width: f32) -> Self {
        self.style(|node| [node.width, node.min_width, node.max_width] = [px(width); 3])
    }

    /// A width that is known early lets the layout wrap text once, at the right place.
    pub fn full_width(self) -> Self {
        self.style(|node| node.width = percent(100))
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.style(|node| (node.width, node.height, node.flex_shrink) = (px(width), px(height), 0.0))
    }

    /// Takes an equal share of the room that is left, whatever it holds.
    pub fn grow(self) -> Self {
        self.style(|node| (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0)))
    }

    pub fn centred(self) -> Self {
        self.style(|node| (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center))
    }

    /// Stretches the children of a row to one height.
    pub fn level(self) -> Self {
        self.style(|node| node.align_items = AlignItems::Stretch)
    }

    pub fn wrapping(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Lies over the whole of its parent.
    pub fn covering(self) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.right, node.top, node.bottom) = (px(0), px(0), px(0), px(0));
        })
    }

    /// Calls `show` at first, and again whenever the game in hand makes `read` give something new.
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
        self,
        read: impl Fn(&World) -> Option<T> + Send + Sync + 'static,
        build: impl Fn(&T) -> Views + Send + Sync + 'static,
    ) -> Self {
        self.live(read, move |entity, value| spawn_children(entity.despawn_related::<Children>(), build(value)))
    }

    pub fn spawn(self, world: &mut World) -> Entity {
        let mut entity = world.spawn_empty();
        self.dress(&mut entity);
        entity.id()
    }

    fn dress(self, entity: &mut EntityWorldMut) {
        entity.insert(self.node);
        spawn_children(entity, self.children);
        self.parts.into_iter().for_each(|part| part(entity));
    }
}

fn spawn_children(entity: &mut EntityWorldMut, views: impl IntoIterator<Item = View>) {
    entity.with_children(|parent| views.into_iter().for_each(|view| view.dress(&mut parent.spawn_empty())));
}

fn update_scoreboard(world: &mut World, nodes: &mut QueryState<Entity, With<LiveUpdates>>) {
    for node in nodes.iter(world).collect::<Vec<_>>() {
        // An update of its parent may have despawned it.
        let Ok(mut entity) = world.get_entity_mut(node) else { continue };
        let mut updates =
            entity.get_mut::<LiveUpdates>().map(|mut live| std::mem::take(&mut live.0)).unwrap_or_default();
        updates.iter_mut().for_each(|update| update(&mut entity));
        entity.get_mut::<LiveUpdates>().into_iter().for_each(|mut live| live.0 = std::mem::take(&mut updates));
    }
}
