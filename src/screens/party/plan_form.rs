//! The controls that change a party's next match, in a room and at one computer alike.

use bevy::prelude::*;
use recess_rules::{GameId, LocalizedText, MatchPlan, Party, Seat, for_game, tr};

use crate::{
    screens::{hud::seat_color, mode_name, name_of},
    session::{party::edit_plan, persistence::UserMaps, registry::game_entry, settings::Settings},
    ui::{
        Layout, TextStyle, View, accessibility::Role, art::Art, choice, column, icon, note, panel, picture, pressable,
        row, switch, text, theme::ThemeColor, wide_choice,
    },
};

/// A room takes no larger map.
const MAX_MAP_BYTES: usize = 2_000;
const RULES_WIDTH: f32 = 440.0;
pub const CHOICE_WIDTH: f32 = 190.0;

pub fn side_by_side(seats: View, rules: View, has_room: bool) -> View {
    if has_room {
        row([seats.grow(), rules.width(RULES_WIDTH)]).gap(12.0).style(|node| node.align_items = AlignItems::Start)
    } else {
        column([seats, rules]).gap(12.0)
    }
}

pub fn game_picker(world: &World, plan: &MatchPlan) -> View {
    let layout = Layout::of(world);
    let card = |game: GameId| {
        let is_chosen = game == plan.game;
        let side = layout.pick(64.0, 36.0, 36.0);
        let art = picture(Art::new(format!("cards/{}", game.name()))).size(side, side * 0.75).round(9.0);
        let style = layout.pick(TextStyle::Label, TextStyle::Small, TextStyle::Small);
        let name = text(style, ThemeColor::Text, name_of(game)).breaking_anywhere().grow();
        let border = if is_chosen { 3.0 } else { 0.0 };
        let content = row([art, name]).gap(layout.pick(8.0, 5.0, 5.0)).pad(9.0 - border, 9.0 - border).round(16.0);
        let content = content.border(border, ThemeColor::Custom(game_entry(world, game).accent));
        pressable(content, game.key("match"), ThemeColor::Card).checkable(Role::Radio, is_chosen).action(move |world| {
            if !is_chosen {
                edit_plan(world, &|plan| plan.change_mode(game, ""));
            }
        })
    };
    let least_for_four = layout.pick(1_100.0, f32::MAX, 640.0 * world.resource::<Settings>().look.text_size.factor());
    row(MatchPlan::games().map(card)).in_grid(if layout.size.x < least_for_four { 2 } else { 4 }).gap(8.0)
}

/// Makes a row of the form from a way to set its value.
fn plan_choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: LocalizedText,
    values: &[T],
    current: T,
    show: impl Fn(T) -> LocalizedText,
    set: impl Fn(&mut MatchPlan, T) + Send + Sync + 'static,
) -> Option<View> {
    (values.len() > 1)
        .then(|| choice(label, values, current, show, move |world, value| edit_plan(world, &|plan| set(plan, value))))
}

pub fn rules_panel(world: &World, plan: &MatchPlan) -> View {
    let game = plan.game;
    let entry = game_entry(world, game);
    let mode = (entry.match_mode)(plan);
    let party = &plan.party;
    let most_wins = if for_game!(game, G => <G as recess_rules::Game>::TIMED) { Party::MAX_WINS } else { 1 };
    let rows = [
        plan_choice(
            tr!("match-mode"),
            entry.match_modes,
            mode,
            |mode| mode_name(game, mode),
            move |plan, mode| plan.change_mode(game, mode),
        ),
        plan_choice(
            tr!("match-seats"),
            plan.seat_counts(),
            party.seat_count(),
            LocalizedText::verbatim,
            MatchPlan::set_seat_count,
        ),
        plan.allows_teams().then(|| {
            switch(tr!("match-teams"), party.teams, |world, teams| edit_plan(world, &|plan| plan.party.teams = teams))
        }),
        plan_choice(
            tr!("match-wins"),
            &Vec::from_iter(1..=most_wins),
            party.wins,
            LocalizedText::verbatim,
            |plan, wins| plan.party.wins = wins,
        ),
        map_choice(world, plan),
    ];
    panel(rows.into_iter().flatten())
        .children((entry.match_rows)(plan))
        .child(note(tr!(game.key("match-about"), mode = mode)))
        .pad(8.0, 8.0)
        .gap(0.0)
}

fn map_choice(world: &World, plan: &MatchPlan) -> Option<View> {
    let built_in = (game_entry(world, plan.game).match_maps)();
    if built_in.is_empty() {
        return None;
    }
    let mut maps = vec![(tr!("match-no-map"), None)];
    maps.extend(built_in.into_iter().map(|(name, position)| (name, Some(position.to_owned()))));
    for map in world.resource::<UserMaps>().values().filter(|map| map.game == plan.game) {
        if map.position().len() <= MAX_MAP_BYTES {
            maps.push((LocalizedText::verbatim(&map.name), Some(map.position())));
        }
    }
    let current = maps.iter().position(|(_, position)| *position == plan.position).unwrap_or_else(|| {
        maps.push((tr!("match-other-map"), plan.position.clone()));
        maps.len() - 1
    });
    let (names, positions): (Vec<_>, Vec<_>) = maps.into_iter().unzip();
    let set = move |plan: &mut MatchPlan, index: usize| plan.position.clone_from(&positions[index]);
    plan_choice(tr!("match-map"), &Vec::from_iter(0..names.len()), current, |index| names[index].clone(), set)
}

/// Chooses between a person, whom `person` describes, and each skill of bot.
pub fn player_choice(plan: &MatchPlan, seat: Seat, person: LocalizedText) -> View {
    let bot = plan.party.player(seat).bot;
    let shown = bot.map_or(person, |skill| tr!("match-bot", skill = skill));
    let set = move |world: &mut World, index: usize| {
        edit_plan(world, &|plan| {
            if let Some(player) = plan.party.players.get_mut(seat.index()) {
                player.bot = (index > 0).then_some(index as u8);
            }
        });
    };
    wide_choice(
        &format!("seat-{seat}"),
        tr!("match-seat-name", seat = seat.0),
        shown,
        bot.unwrap_or(0).into(),
        usize::from(plan.skills()) + 1,
        set,
    )
    .grow()
    .style(|node| node.min_width = px(CHOICE_WIDTH))
}

/// Draws a seat's colour, team, running score and handicap around its `player`, which must have a least width.
pub fn seat_line(world: &World, plan: &MatchPlan, seat: Seat, player: View, score: Option<u32>) -> View {
    let entry = game_entry(world, plan.game);
    let dot = || View::default().size(18.0, 18.0).round(9.0).fill(ThemeColor::Custom(seat_color(seat)));
    let badge = (entry.seat_badge)(plan, seat).unwrap_or_else(dot);
    let team = (entry.team_of)(&plan.party, seat)
        .map(|team| text(TextStyle::Small, ThemeColor::Muted, tr!("match-team", team = team)).on_one_line());
    let score = score.filter(|&score| score > 0).map(|score| score_badge(score).named(format!("score-{seat}")));

    row([badge]).children(team).child(player).children(score).child(handicap_button(plan, seat)).gap(6.0).wrapping()
}

pub fn score_badge(score: u32) -> View {
    let number = text(TextStyle::Label, ThemeColor::Text, LocalizedText::verbatim(score)).on_one_line();
    row([icon("trophy", ThemeColor::AccentText, 18.0), number]).gap(3.0)
}

fn handicap_button(plan: &MatchPlan, seat: Seat) -> View {
    let handicap = plan.party.player(seat).handicap;
    let (fill, color) =
        if handicap > 0 { (ThemeColor::Accent, ThemeColor::OnAccent) } else { (ThemeColor::Raised, ThemeColor::Muted) };
    let label = text(TextStyle::Small, color, tr!("match-handicap", steps = handicap)).on_one_line();
    pressable(row([label]).centred().pad(10.0, 6.0).round(12.0), format!("handicap-{seat}"), fill).action(
        move |world| {
            edit_plan(world, &|plan| {
                if let Some(player) = plan.party.players.get_mut(seat.index()) {
                    player.handicap = (handicap + 1) % (Party::MAX_HANDICAP + 1);
                }
            });
        },
    )
}
