//! A seat may resign at any time, and the rival of a bot plays.

use serde_json::json;

use crate::program::{assert_fields, json_output, run};

#[test]
fn a_resignation_counts_on_anybodys_turn() {
    let state = run("checkers", "", "2: resign, 1: resign");
    assert_fields(&state, json!({ "state": "Won", "places": [1, 2], "refused": 1 }));
    assert_fields(
        &run("checkers --seats 3", "", "3: resign, 3: resign, 9: resign"),
        json!({ "turn": 1, "refused": 2 }),
    );
}

#[test]
fn the_rival_of_a_bots_race_plays() {
    let race = &json_output("bot link --mode race --seed 1 --skill 3", "")["games"][0];
    assert!(race["players"][1]["score"].as_u64().unwrap() > 0 && race["refused"] == 0, "{race}");
}
