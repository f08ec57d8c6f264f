//! A campaign: levels along a winding road, each opened by the one before.

use bevy::prelude::*;
use recess_rules::{GameId, GameOrigin, LevelStars, LocalizedText, RawRon, Setup, tr};

use crate::{
    session::{
        launch,
        options_form::option_value_text,
        persistence::ScoreHistory,
        registry::{ModeEntry, ResultView},
        settings::Settings,
        state::Page,
    },
    ui::{
        Emphasis, Layout, TextStyle, View,
        accessibility::Role,
        art::Art,
        button, column,
        focus::ScrollToWhenLaidOut,
        icon, page, picture, pressable, row, spacer, text,
        theme::{ThemeColor, hex},
    },
};

const CARD_WIDTH: f32 = 130.0;
const ROAD_WIDTH: f32 = 8.0;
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
    row((0..3).map(star))
        .gap(2.0)
        .named(format!("stars-{count}"))
        .role(Role::Paragraph)
        .accessible_name(tr!("stars-name", count = count))
}

/// The button of a lesson or a puzzle. The first one that is not solved takes the focus.
pub fn exercise_button(
    mode: &str,
    level: u8,
    caption: LocalizedText,
    is_solved: bool,
    unsolved_fill: ThemeColor,
) -> View {
    let (fill, color, caption_color) = if is_solved {
        (ThemeColor::Accent, ThemeColor::OnAccent, ThemeColor::OnAccent)
    } else {
        (unsolved_fill, ThemeColor::Text, ThemeColor::Muted)
    };
    let number = row([text(TextStyle::Heading, color, LocalizedText::verbatim(level))])
        .children(is_solved.then(|| icon("check", color, 18.0).accessible_name(tr!("solved-name"))))
        .gap(3.0);
    let content = column([number, text(TextStyle::Small, caption_color, caption).justified_centre()]).centred();
    let button = pressable(content, format!("{mode}-{level}"), fill);
    if is_solved { button } else { button.focused_first() }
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

    fn earned_stars(self, world: &World) -> Vec<u8> {
        (1..=self.levels).map(|level| world.resource::<ScoreHistory>().stars(self.game, level)).collect()
    }

    /// Its entry in the game's picker of modes.
    pub fn mode_entry(self, world: &World) -> ModeEntry {
        let earned = self.earned_stars(world);
        let progress = tr!(
            "mode-levels",
            cleared = earned.iter().filter(|&&stars| stars > 0).count(),
            levels = self.levels,
            stars = earned.iter().map(|&stars| u32::from(stars)).sum::<u32>()
        );
        ModeEntry { mode: self.mode, levels: Some((Page::Own(self.game, "levels"), progress)) }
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
        let earned = self.earned_stars(world);
        let layout = Layout::of(world);
        let road_size = Vec2::new(layout.pick(22.0, 12.0, 22.0), ROAD_WIDTH);
        let room = layout.size.x - layout.pick(36.0, 24.0, 36.0) + road_size.x;
        let per_row = ((room / (CARD_WIDTH + road_size.x)) as u8).clamp(3, 6);
        let card_width = (room / f32::from(per_row) - road_size.x).floor().min(CARD_WIDTH);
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
            let first = index * per_row + 1;
            let levels = first..=self.levels.min(first + per_row - 1);
            let cards = levels.flat_map(|level| {
                let level_card = self.level_card(level, earned[usize::from(level) - 1], last_unlocked, card_width);
                (level > first).then(|| road(level, road_size)).into_iter().chain([level_card])
            });
            let bend = row([road(first, road_size.yx())]).centred().width(card_width);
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
        let width = f32::from(per_row) * (card_width + road_size.x) - road_size.x + layout.pick(36.0, 24.0, 36.0);
        let rows = column((0..self.levels.div_ceil(per_row)).map(level_row));
        page(option_value_text(self.game, "mode", self.mode), width, Some(total.gap(6.0)), [rows])
    }

    fn level_card(self, level: u8, earned: u8, last_unlocked: u8, width: f32) -> View {
        let is_unlocked = level <= last_unlocked;
        let art = picture((self.picture)(level)).size(width - 22.0, (width - 22.0) / 1.5).then(move |entity| {
            if !is_unlocked && let Some(mut image) = entity.get_mut::<ImageNode>() {
                image.color.set_alpha(0.55);
            }
        });
        let name =
            text(TextStyle::Small, if is_unlocked { ThemeColor::Text } else { ThemeColor::Muted }, self.name_of(level))
                .full_width()
                .with(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter));
        let status = if is_unlocked {
            stars(earned, 18.0)
        } else {
            icon("lock", ThemeColor::Muted, 18.0).role(Role::Paragraph).accessible_name(tr!("locked-name"))
        };
        let footer =
            row([text(TextStyle::Label, ThemeColor::AccentText, LocalizedText::verbatim(level)).on_one_line(), status])
                .gap(8.0);
        let level_card = column([art, name, footer]).centred().gap(3.0).pad(2.0, 9.0).width(width).round(16.0);
        if !is_unlocked {
            return level_card.fill(ThemeColor::Card);
        }
        let level_card = pressable(level_card, format!("level-{level}"), ThemeColor::Card).action(self.play(level));
        if level == last_unlocked { level_card.focused_first().with(ScrollToWhenLaidOut) } else { level_card }
    }
}
