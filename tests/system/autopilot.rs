//! Snake's autopilot, mazes and duels, through the command line.

use recess_rules::{
    Playthrough, Setup,
    snake::{Mode, Options, Snake, mazes},
};
use serde_json::json;

use crate::program::{assert_fields, error_message, json_output, run};

#[test]
fn bot_reports_the_mean_of_its_games() {
    let played = json_output("bot snake --mode fill --size 10x10 --length 1 --tail strict --games 4 --seed 7", "");
    let steps = played["games"].as_array().unwrap().iter().map(|game| game["steps"].as_f64().unwrap());
    assert_fields(&played["summary"], json!({ "won": 4, "mean_steps": steps.sum::<f64>() / 4.0 }));
    assert_fields(&played["games"][3], json!({ "seed": 10, "length": 100, "entities": 100, "refused": 0 }));
}

#[test]
fn it_ends_a_game_that_it_cannot_win() {
    for setup in ["--mode fill --size 5x5 --tail strict", "--size 12x9", "--mode fill --position -"] {
        let game = &json_output(&format!("bot snake --seed 1 {setup}"), "@..#*\n...##")["games"][0];
        assert_ne!(game["state"], "Playing", "{setup}");
    }
}

#[test]
fn a_hint_turns_away_from_a_dead_end() {
    assert_eq!(json_output("hint snake --seed 1 --position -", "....##\n>>>@*#\n...###")["move"], "up");
}

#[test]
fn a_quota_opens_the_next_maze_which_is_faster() {
    let played = &json_output("bot snake --mode mazes --seed 1", "")["games"][0];
    assert_fields(played, json!({ "state": "Won", "level": mazes::count() }));
    let step = |level| {
        let options = Options { mode: Mode::Mazes, level, ..Options::default() };
        Playthrough::<Snake>::start(Setup::new(1, options)).unwrap().game().step_length()
    };
    assert!(step(1) == 120 && (2..=mazes::count()).all(|level| step(level) < step(level - 1)));
    assert!(error_message("run snake --mode mazes --level 99", "").contains("--level"));
}

#[test]
fn a_head_on_result_does_not_depend_on_the_order_of_the_players() {
    // They meet on one cell, or swap cells.
    for position in [">@.@<./*.....", ">@@<../*....."] {
        for script in ["1: right, wait 120", "2: left, wait 120"] {
            let players = &run("snake --mode duel", position, script)["players"];
            for seat in 0..2 {
                assert_fields(&players[seat], json!({ "alive": false, "wins": 0, "steps": 0 }));
            }
        }
    }
}

#[test]
fn the_first_to_five_rounds_wins_a_duel() {
    let ended = run("snake --mode duel", ">@........./.........>@/*..........", "right, wait 60000");
    assert_fields(&ended, json!({ "state": "Won", "winner": 1, "level": 5 }));
}
