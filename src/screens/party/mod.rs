//! The page on which the people at this computer set up a match, and the parts that a room's lobby shares with it.

pub mod plan_form;
pub mod standings;

use bevy::prelude::*;
use recess_rules::{MatchPlan, Party, Seat, tr};

use self::plan_form::{CHOICE_WIDTH, game_picker, player_choice, rules_panel, seat_line, side_by_side};
use crate::{
    session::{
        party::{edit_plan, start_local_match},
        settings::Settings,
    },
    ui::{
        Emphasis, Layout, TextStyle, View, button, column, note, page, panel, row, text, text_field, theme::ThemeColor,
    },
};

const PAGE_WIDTH: f32 = 1_060.0;

pub(super) fn draw(world: &World) -> View {
    let party = &world.resource::<Settings>().party;
    let plan = &party.plan;
    let layout = Layout::of(world);
    let lines = plan
        .party
        .seats()
        .map(|seat| seat_line(world, plan, seat, player(plan, seat), Some(party.scores[seat.index()])));
    let reset = party.scores.iter().any(|&score| score > 0).then(|| {
        button(Emphasis::Quiet, "restart", tr!("match-reset-score"))
            .action(|world| world.resource_mut::<Settings>().party.scores = default())
    });
    let seats = column([panel(lines).pad(10.0, 8.0).gap(6.0), note(tr!("match-local-about"))]).children(reset).gap(6.0);
    let start = button(Emphasis::Primary, "play", tr!("match-start")).focused_first().action(start_local_match);
    let body = side_by_side(seats, rules_panel(world, plan), layout.size.x >= PAGE_WIDTH);
    page(tr!("match-local"), PAGE_WIDTH, Some(start), [game_picker(world, plan), body])
}

fn player(plan: &MatchPlan, seat: Seat) -> View {
    let player = plan.party.player(seat);
    let name = player.bot.is_none().then(|| {
        let rename = move |world: &mut World, name: String| {
            edit_plan(world, &|plan| {
                if let Some(player) = plan.party.players.get_mut(seat.index()) {
                    player.name.clone_from(&name);
                }
            });
        };
        let field =
            text_field(&format!("name-{seat}"), tr!("match-name"), &player.name, Party::MAX_NAME_LENGTH, rename);
        let label = text(TextStyle::Small, ThemeColor::Muted, tr!("match-name")).on_one_line();
        row([label, field.text_style(TextStyle::Label).grow()]).gap(6.0).grow().style(|node| node.min_width = px(170))
    });
    row([player_choice(plan, seat, tr!("match-person"))])
        .children(name)
        .gap(4.0)
        .wrapping()
        .grow()
        .style(|node| node.min_width = px(CHOICE_WIDTH))
}
