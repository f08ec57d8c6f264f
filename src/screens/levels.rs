//! A campaign: levels along a winding road, each opened by the one before.

use bevy::prelude::*;
use recess_rules::{LevelStars, GameId, GameOrigin, LocalizedText, RawRon, Setup, tr};

use crate::{
    session::{
        launch, options_form::option_value_text, persistence::ScoreHistory, registry::ResultView, settings::Settings,
        state::Page,
    },
    ui::{
        Emphasis, TextStyle, View,
        art::Art,
        button, column,
        focus::ScrollToWhenLaidOut,
        icon, page, picture, pressable, row, spacer, text,
        theme::{ThemeColor, hex},
    },
};

const LEVELS_PER_ROW: u8 = 6;
const CARD_WIDTH: f32 = 130.0;
const ROAD_SIZE: Vec2 = Vec2::new(22.0, 8.0);
const GOLD: ThemeColor = ThemeColor::Custom(hex(0xf2b134));

#[derive(Clone, Copy)]
pub struct Campaign {
    pub game: GameId,
    pub mode: &'static str,
    pub levels: u8,
    pub options: fn(u8, &Settings) -> RawRon,
    pub picture: fn(u8) -> Art,
}

/// Draws three stars, of which `count` are filled.
pub fn stars(count: u8, side: f32) -> View {
    let star = |nth| if nth < count { icon("star", GOLD, side) } else { icon("star-empty", ThemeColor::Muted, side) };
    row((0..3).map(star)).gap(2.0).named(format!("stars-{count}"))
}

impl Campaign {
    pub fn name_of(self, level: u8) -> LocalizedText {
        tr!(self.game.key("level-name"), level = level)
    }

    /// Returns the button that opens the page of levels.
    pub fn button(self) -> View {
        button(Emphasis::Plain, "map", option_value_text(self.game, "mode", self.mode)).named(self.mode).action(
            move |world| {
                launch::leave(world);
                Page::Own(self.game, "levels").open(world);
            },
        )
    }

    fn play(self, level: u8) -> impl Fn(&mut World) {
        move |world| {
            let setup = Setup::new(launch::next_seed(world), (self.options)(level, world.resource()));
            launch::play(world, self.game, &setup, GameOrigin::default())
        }
    }

    /// Adds the buttons for the next level, or another try, and for the page of levels to a level's result.
    pub fn extend_result(self, result: ResultView, level: u8, won: Option<LevelStars>) -> ResultView {
        let next = match won {
            Some(_) if level < self.levels => {
                button(Emphasis::Primary, "next", tr!("next-level")).action(self.play(level + 1))
            }
            _ => button(Emphasis::Primary, "restart", tr!("play-again")).action(self.play(level)),
        };
        ResultView { next: Some(next), extra: Some(self.button()), ..result }
    }

    pub fn draw(self, world: &World) -> View {
        let earned: Vec<u8> =
            (1..=self.levels).map(|level| world.resource::<ScoreHistory>().stars(self.game, level)).collect();
        let last_unlocked =
            earned.iter().rposition(|&stars| stars > 0).map_or(1, |index| index as u8 + 2).min(self.levels);
        let road = |level: u8, size: Vec2| {
            View::default().size(size.x, size.y).fill(if level <= last_unlocked {
                ThemeColor::Accent
            } else {
                ThemeColor::Raised
            })
        };
        let level_row = |index: u8| {
            let first = index * LEVELS_PER_ROW + 1;
            let levels = first..=self.levels.min(first + LEVELS_PER_ROW - 1);
            let cards = levels.flat_map(|level| {
                let level_card = self.level_card(level, earned[usize::from(level) - 1], last_unlocked);
                (level > first).then(|| road(level, ROAD_SIZE)).into_iter().chain([level_card])
            });
            let bend = row([road(first, ROAD_SIZE.yx())]).centred().width(CARD_WIDTH);
            let direction = if index.is_multiple_of(2) { FlexDirection::Row } else { FlexDirection::RowReverse };
            let lines = (index > 0).then(|| row([bend, spacer()])).into_iter().chain([row(cards)]);
            column(lines.map(|line| line.style(|node| node.flex_direction = direction)))
        };
        let total =
            format!("{} / {}", earned.iter().map(|&stars| u32::from(stars)).sum::<u32>(), 3 * u32::from(self.levels));
        let total = row([
            icon("star", GOLD, 26.0),
            text(TextStyle::Heading, ThemeColor::Text, LocalizedText::verbatim(total)).on_one_line(),
        ]);
        let width = f32::from(LEVELS_PER_ROW) * (CARD_WIDTH + ROAD_SIZE.x) - ROAD_SIZE.x + 36.0;
        let rows = column((0..self.levels.div_ceil(LEVELS_PER_ROW)).map(level_row));
        page(option_value_text(self.game, "mode", self.mode), width, Some(total.gap(6.0)), [rows])
    }

    fn level_card(self, level: u8, earned: u8, last_unlocked: u8) -> View {
        let is_unlocked = level <= last_unlocked;
        let art = picture((self.picture)(level)).size(108.0, 72.0).then(move |entity| {
            if !is_unlocked && let Some(mut image) = entity.get_mut::<ImageNode>() {
                image.color.set_alpha(0.55);
            }
        });
        let name =
            text(TextStyle::Small, if is_unlocked { ThemeColor::Text } else { ThemeColor::Muted }, self.name_of(level))
                .justified_centre();
        let status = if is_unlocked { stars(earned, 18.0) } else { icon("lock", ThemeColor::Muted, 18.0) };
        let footer =
            row([text(TextStyle::Label, ThemeColor::AccentText, LocalizedText::verbatim(level)).on_one_line(), status])
                .gap(8.0);
        let level_card = column([art, name, footer]).centred().gap(3.0).pad(2.0, 9.0).width(CARD_WIDTH).round(16.0);
        if !is_unlocked {
            return level_card.fill(ThemeColor::Card);
        }
        let level_card = pressable(level_card, format!("level-{level}"), ThemeColor::Card).action(self.play(level));
        if level == last_unlocked { level_card.focused_first().with(ScrollToWhenLaidOut) } else { level_card }
    }
}
