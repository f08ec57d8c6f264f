//! The checkers bots and the solver. Their strength is measured in `benches/matches.rs`.

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use recess_rules::{
    Game, Setup,
    checkers::{Checkers, HopRule, Options, Skill, bot::Bot},
};
use serde_json::json;
use strum::VariantArray;

use crate::program::{assert_fields, error_message, json_output, star};

static NEVER: AtomicBool = AtomicBool::new(false);

fn bot(skill: u8, seed: u64) -> Bot {
    Bot::new(Skill::try_from(skill).unwrap(), seed)
}

#[test]
fn bot_games_finish_at_every_table() {
    for hop in HopRule::VARIANTS.iter().map(<&str>::from) {
        for (seats, teams) in [(2, ""), (3, ""), (4, ""), (4, "--teams"), (6, ""), (6, "--teams")] {
            for (skill, games) in [(1, 2), (2, 5), (3, 2)] {
                let played = json_output(
                    &format!(
                        "bot checkers --hop {hop} --seats {seats} {teams} --skill {skill} --games {games} --seed 7"
                    ),
                    "",
                );
                assert_fields(&played["summary"], json!({ "games": games, "drawn": 0 }));
                for (seed, game) in (7..).zip(played["games"].as_array().unwrap()) {
                    assert_fields(game, json!({ "state": "Won", "seed": seed, "refused": 0 }));
                    assert_eq!(
                        game["margins"].as_array().unwrap().iter().filter(|margin| margin.is_u64()).count(),
                        seats,
                        "{game}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_bot_lets_out_a_partner_that_it_has_walled_in() {
    let position = star(&[&[], &[65, 75, 76, 77, 86, 87, 88, 99, 100, 101], &[], &[98]]);
    let played = json_output("bot checkers --seats 4 --teams --turn 2 --skill 3 --position -", position);
    assert_eq!(played["games"][0]["places"].as_array().unwrap().len(), 2, "{played}");
}

#[test]
fn lower_skills_play_alike_every_time_and_open_by_the_seed() {
    let game = || json_output("bot checkers --skill 4 --seed 3", "")["games"].clone();
    assert_eq!(game(), game());
    let start = Checkers::start(&Setup::new(0, Options::default())).unwrap();
    for skill in 1..=4 {
        let openings: BTreeSet<_> =
            (0..20).map(|seed| bot(skill, seed).choose(&start, &NEVER).map(|chosen| (chosen.0, chosen.1))).collect();
        assert!(openings.len() >= 2, "skill {skill}");
    }
}

#[test]
fn a_hint_is_a_move_or_a_clear_answer() {
    let hint = |seats: &[&[usize]]| json_output("hint checkers --think-ms 50 --position -", star(seats));
    assert_eq!(hint(&[&[50], &[60, 81, 105]]), json!({ "move": [50, 113] }));
    assert_eq!(hint(&[&[120], &[60]]), json!({ "move": null, "reason": "finished" }));
    assert_eq!(hint(&[&[0], &[1, 2, 3, 5, 60]]), json!({ "move": null, "reason": "no-move" }));
    let legal = json_output("moves checkers --seats 6 --hop long", "")["moves"].clone();
    assert!(
        legal.as_array().unwrap().contains(&json_output("hint checkers --seats 6 --hop long --think-ms 0", "")["move"])
    );
}

#[test]
fn a_hint_after_a_script_is_a_move_that_can_follow_it_in_every_game() {
    let line_of = |game: &str, hint: &serde_json::Value| match game {
        "link" => format!("pick {} {}\npick {} {}\n", hint[0][0], hint[0][1], hint[1][0], hint[1][1]),
        "blocks" => hint.as_array().unwrap().iter().map(|key| format!("{}\n", key.as_str().unwrap())).collect(),
        "snake" => format!("{}\nwait 130\n", hint.as_str().unwrap()),
        _ => format!("move {} {}\n", hint[0], hint[1]),
    };
    for game in ["link", "blocks", "snake", "checkers"] {
        let mut script = String::new();
        for _ in 0..4 {
            let hint = json_output(&format!("hint {game} --seed 3 --think-ms 20 --script -"), &script);
            script += &line_of(game, &hint["move"]);
        }
        let state = json_output(&format!("run {game} --seed 3 --script -"), &script);
        assert_fields(&state, json!({ "state": "Playing", "refused": 0 }));
    }
    assert!(error_message("hint checkers --script -", "move 0 60").contains("the rules refuse 1 of its actions"));
    assert_eq!(json_output("hint link --script -", "give-up"), json!({ "move": null, "reason": "finished" }));
}
