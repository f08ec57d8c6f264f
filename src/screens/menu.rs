//! The main menu: a card for each game, and one click plays.

use bevy::prelude::*;
use recess_rules::{GameId, LocalizedText, tr};
use strum::VariantArray;

use super::{hud::clock_text, mode_name, name_of};
use crate::{
    platform::IS_BROWSER,
    session::{
        launch,
        persistence::{SavedGames, Saves, ScoreHistory, WallClock},
        registry::game_entry,
        settings::Settings,
        state::{OnlinePage, Page, quit},
    },
    ui::{
        Emphasis, Layout, TextStyle, View, appearance::TextSize, art::Art, button, button_row, column, icon,
        icon_button, picture, pressable, row, scrolling, spacer, text, theme::ThemeColor,
    },
};

/// The height that a row of tall cards needs with large text.
const HEIGHT_FOR_LARGE_TEXT: f32 = 740.0;

pub(super) fn draw(world: &World) -> View {
    let layout = Layout::of(world);
    let text_size = world.resource::<Settings>().look.text_size;
    let has_large_text = text_size != TextSize::Normal;
    let games = GameId::VARIANTS.iter().map(|&game| Card::of(world, game));
    let gap = layout.pick(18.0, 10.0, 10.0);
    let cards = if layout.is_compact() || has_large_text && layout.size.y < HEIGHT_FOR_LARGE_TEXT {
        row(games.map(|card| card.low(layout, text_size))).in_grid(layout.pick(2, 1, 2))
    } else {
        row(games.map(Card::tall)).stretch_children()
    };
    let content =
        column([header(layout, has_large_text), cards.gap(gap), links(world).gap(gap)]).children(save_failure(world));
    let content = scrolling(content.gap(layout.pick(24.0, 14.0, 10.0))).style(|node| {
        node.width = px(1100);
        node.max_width = percent(100);
        node.max_height = percent(100);
    });
    row([content]).centred().covering().pad(layout.pick(10.0, 0.0, 0.0), layout.pick(6.0, 0.0, 0.0))
}

fn header(layout: Layout, has_large_text: bool) -> View {
    let style = if has_large_text && layout.is_upright() { TextStyle::Title } else { TextStyle::Display };
    let title = text(style, ThemeColor::Text, tr!("recess"));
    let tagline = (!layout.is_compact()).then(|| text(TextStyle::Body, ThemeColor::Muted, tr!("tagline")));
    let corner =
        |symbol, page: Page| icon_button(Emphasis::Quiet, symbol, symbol).action(move |world| page.open(world));
    let quit = (!IS_BROWSER).then(|| icon_button(Emphasis::Quiet, "quit", "quit").action(quit));
    let progress = corner("medal", Page::Progress).named("progress").tooltip(tr!("progress"));
    let corner = row([progress, corner("settings", Page::Settings), corner("about", Page::About)]).children(quit);
    let side = layout.pick(72.0, 44.0, 44.0);
    row([picture(Art::new("icon")).size(side, side), column([title]).children(tagline).grow(), corner])
        .gap(layout.pick(16.0, 8.0, 10.0))
}

fn links(world: &World) -> View {
    let layout = Layout::of(world);
    let link = |symbol, label: LocalizedText, page: Page| {
        let content = row([
            icon(symbol, ThemeColor::AccentText, 22.0),
            text(TextStyle::Label, ThemeColor::Text, label.clone()).on_one_line(),
        ]);
        let content =
            content.centred().gap(layout.pick(10.0, 8.0, 6.0)).pad(10.0, layout.pick(14.0, 10.0, 8.0)).round(16.0);
        // Upright, they go two to a line.
        let content = content.style(|node| node.min_width = layout.pick(Val::Auto, percent(40), Val::Auto));
        pressable(content, label.key, ThemeColor::Card).action(move |world| page.open(world))
    };
    let days = world.resource::<ScoreHistory>().streak(world.resource::<WallClock>().now().date());
    let streak = (days > 0).then(|| {
        let count =
            text(TextStyle::Label, ThemeColor::OnAccent, LocalizedText::verbatim(days)).on_one_line().named("streak");
        row([icon("flame", ThemeColor::OnAccent, 16.0), count])
            .gap(2.0)
            .pad(7.0, 1.0)
            .round(12.0)
            .fill(ThemeColor::Accent)
            .with(Pickable::IGNORE)
    });
    let daily = link("calendar", tr!("daily"), Page::Daily).children(streak).tooltip(tr!("daily-streak", days = days));
    button_row([
        daily,
        link("trophy", tr!("records"), Page::Records(GameId::FIRST)),
        link("replay", tr!("replays"), Page::Replays),
        link("paste", tr!("code"), Page::Code),
        link("people", tr!("match-local"), Page::Party),
        link("online", tr!("online"), Page::Online(OnlinePage::Join(None))),
    ])
}

/// Draws a reminder that something could not be saved. It stays for as long as that is so.
pub(super) fn save_failure(world: &World) -> Option<View> {
    let failure =
        text(TextStyle::Small, ThemeColor::Danger, world.resource::<Saves>().failure()?).breaking_anywhere().grow();
    Some(row([icon("warning", ThemeColor::Danger, 20.0), failure]).gap(8.0))
}

/// Every card has the same buttons, so a screen reader says whose they are.
fn of_game(game: GameId, label: LocalizedText) -> LocalizedText {
    LocalizedText::list(vec![name_of(game), label])
}

/// What a game's card says, whatever its shape.
struct Card {
    game: GameId,
    accent: Color,
    /// It names the mode that the card will open.
    call: LocalizedText,
    /// The game's blurb, or how far its unfinished game has come.
    caption: LocalizedText,
}

impl Card {
    fn of(world: &World, game: GameId) -> Self {
        let entry = game_entry(world, game);
        let saved_games = world.resource::<SavedGames>();
        let slot = saved_games.slots_of(game).into_iter().next();
        let (call, caption) =
            match slot.as_ref().and_then(|slot| Some((mode_name(game, slot.mode()), saved_games.summary(slot)?))) {
                Some((mode, saved)) => (
                    tr!("card-continue", mode = mode.clone()),
                    tr!("unfinished-game", mode = mode, time = clock_text(saved.time / 1_000)),
                ),
                None => (
                    tr!("card-play", mode = mode_name(game, (entry.chosen_mode)(world.resource()))),
                    tr!(game.key("blurb")),
                ),
            };
        Self { game, accent: entry.accent, call, caption }
    }

    fn art(&self) -> View {
        picture(Art::new(format!("cards/{}", self.game.name())))
    }

    fn call_to_play(&self) -> View {
        let label = text(TextStyle::Label, ThemeColor::OnAccent, self.call.clone()).justified_centre();
        row([icon("play", ThemeColor::OnAccent, 18.0), label])
            .centred()
            .gap(6.0)
            .pad(10.0, 10.0)
            .round(12.0)
            .fill(ThemeColor::Custom(self.accent))
            .with(Pickable::IGNORE)
    }

    fn button(&self, content: View) -> View {
        let game = self.game;
        let card = pressable(content, game.key("card"), ThemeColor::Card).action(move |world| {
            match world.resource::<SavedGames>().slots_of(game).first() {
                Some(slot) => launch::continue_saved(world, slot),
                None => launch::play_chosen(world, game),
            }
        });
        if game == GameId::FIRST { card.focused_first() } else { card }
    }

    fn tall(self) -> View {
        let game = self.game;
        let art = self.art().style(|node| {
            node.width = percent(100);
            node.aspect_ratio = Some(4.0 / 3.0);
            node.border_radius = BorderRadius::top(px(20));
        });
        let words = [
            text(TextStyle::Heading, ThemeColor::Text, name_of(game)),
            text(TextStyle::Small, ThemeColor::Muted, self.caption.clone()),
        ];
        let body = column(words)
            .children([spacer(), self.call_to_play()])
            .gap(6.0)
            .pad(14.0, 14.0)
            .style(|node| node.flex_grow = 1.0);
        let card = self.button(column([art, body]).round(20.0).shadow().style(|node| node.flex_grow = 1.0));
        let open = move |page: Page| move |world: &mut World| page.open(world);
        let below = row([
            button(Emphasis::Quiet, "grid", tr!("modes"))
                .named(game.key("modes"))
                .accessible_name(of_game(game, tr!("modes")))
                .pad(4.0, 10.0)
                .grow()
                .action(open(Page::Modes(game))),
            icon_button(Emphasis::Quiet, "sliders", game.key("setup"))
                .accessible_name(of_game(game, tr!("icon-sliders")))
                .action(open(Page::Setup(game))),
            icon_button(Emphasis::Quiet, "help", game.key("help"))
                .accessible_name(of_game(game, tr!("help")))
                .action(open(Page::Help(game))),
        ]);
        column([card, below.gap(2.0)]).gap(8.0).grow()
    }

    /// The picture is beside the words. Options and help are on the page of modes.
    fn low(self, layout: Layout, text_size: TextSize) -> View {
        let game = self.game;
        let room = layout.size.x / layout.pick(2.0, 1.0, 2.0);
        let width = (room * 0.3).min(layout.size.y * layout.pick(0.25, 0.17, 0.25)).min(160.0);
        // The picture gives way to larger text, so that no name has to break.
        let width = (width / text_size.factor()).round();
        let call = row([
            icon("play", ThemeColor::Custom(self.accent), 16.0),
            text(TextStyle::Small, ThemeColor::Muted, self.call.clone()).grow(),
        ]);
        let name = text(
            layout.pick(TextStyle::Heading, TextStyle::Heading, TextStyle::Label),
            ThemeColor::Text,
            name_of(game),
        );
        let words = column([name.breaking_anywhere(), call.gap(4.0)]).gap(4.0).grow();
        let content =
            row([self.art().size(width, width * 0.75).round(12.0), words]).gap(10.0).pad(7.0, 7.0).round(18.0).grow();
        let label = text(TextStyle::Small, ThemeColor::Text, tr!("modes")).on_one_line();
        let modes = column([icon("grid", ThemeColor::Custom(self.accent), 22.0), label])
            .centred()
            .gap(4.0)
            .pad(8.0, 4.0)
            .round(12.0);
        let modes = pressable(modes.style(|node| node.min_width = px(56)), game.key("modes"), ThemeColor::Clear)
            .accessible_name(of_game(game, tr!("modes")))
            .action(move |world| Page::Modes(game).open(world));
        row([self.button(content), modes]).stretch_children().round(18.0).fill(ThemeColor::Card).shadow()
    }
}
