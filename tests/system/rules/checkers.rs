use serde_json::{Value, json};

use crate::program::{assert_fields, json_output, run, star, vectors};

const BOTTOM: [usize; 10] = [111, 112, 113, 114, 115, 116, 117, 118, 119, 120];

fn can_move(hop: &str, position: &str, from: usize, to: usize) -> bool {
    json_output(&format!("moves checkers --hop {hop} --position -"), position)["moves"]
        .as_array()
        .unwrap()
        .contains(&json!([from, to]))
}

/// Returns forty moves for each seat in which no position occurs three times.
/// One marble goes back and forth along a row, and the other goes in a circle.
fn forty_idle_rounds() -> String {
    let shuttling = |step: usize| 64 - (step % 16).abs_diff(8);
    let circling = |step: usize| [76, 77, 66][step % 3];
    (0..40)
        .map(|step| {
            format!("move {} {}, move {} {},", shuttling(step), shuttling(step + 1), circling(step), circling(step + 1))
        })
        .collect()
}

#[test]
fn legal_moves_are_those_of_the_vectors() {
    for case in [vectors("checkers-near"), vectors("checkers-other-hops")].concat() {
        let setup = format!(
            "--seats {} --turn {} --hop {}",
            case["seats"],
            case["turn"],
            case["hop"].as_str().unwrap_or("near")
        );
        assert_eq!(
            json_output(&format!("moves checkers {setup} --position -"), case["board"].as_str().unwrap())["moves"],
            case["moves"],
            "{case}"
        );
    }
}

#[test]
fn move_counts_are_the_known_ones() {
    let known: [(&str, u8, &[u64]); 6] = [
        ("near", 2, &[14, 196, 4_760, 115_600, 3_188_520, 87_946_884]),
        ("near", 3, &[14, 196, 2_744, 66_640]),
        ("near", 4, &[14, 199, 2_786, 39_601]),
        ("near", 6, &[14, 199, 2_828, 40_189]),
        ("long", 2, &[14, 196, 5_348, 145_924]),
        ("double", 2, &[18, 324, 9_144]),
    ];
    for (hop, seats, counts) in known {
        for (depth, &count) in (1..).zip(counts) {
            assert_eq!(
                json_output(&format!("perft checkers --hop {hop} --seats {seats} --depth {depth}"), "")["nodes"],
                count
            );
        }
    }
}

#[test]
fn the_shortest_crossing_wins_on_its_27th_move() {
    let crossing = "9-17 2-29 3-41 41-52 5-62 0-41 8-71 71-81 6-92 92-104 1-112 4-8 8-92 7-8 8-71 17-116 \
                    52-118 29-111 104-105 41-52 52-113 81-120 62-117 71-81 81-115 92-119 105-114";
    let script: String = crossing.split_whitespace().map(|step| format!("move {},", step.replace('-', " "))).collect();
    let state = run("checkers", &star(&[&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]]), &script);
    assert_fields(&state, json!({ "state": "Won", "refused": 0, "places": [1], "margins": [0] }));
}

#[test]
fn a_chain_keeps_to_one_kind_of_hop() {
    let row = star(&[&[56], &[57, 59, 60]]);
    assert!(can_move("double", &row, 56, 58) && !can_move("double", &row, 56, 61));
    assert!(can_move("long", &star(&[&[56], &[59]]), 56, 62) && !can_move("long", &star(&[&[56], &[59, 61]]), 56, 62));
}

#[test]
fn a_move_out_of_turn_or_out_of_reach_is_refused() {
    let state =
        run("checkers", "", "move 111 102, 2: move 111 102, move 6 60, move 6 6, move 6 121, move 500 1, 1: move 6 14");
    assert_fields(&state, json!({ "refused": 6, "turn": 2, "entities": 20 }));
}

#[test]
fn a_seat_with_no_move_passes() {
    assert_fields(&run("checkers", &star(&[&[0], &[1, 2, 3, 5, 60]]), ""), json!({ "state": "Playing", "turn": 2 }));
}

#[test]
fn undo_takes_back_the_last_move() {
    let start = run("checkers", "", "move 6 14")["board"].clone();
    assert_fields(&run("checkers", "", "move 6 14, move 111 102, undo"), json!({ "board": start, "turn": 2 }));
    assert_fields(&run("checkers", "", "undo, move 6 14, undo, redo, redo"), json!({ "board": start, "refused": 2 }));
}

#[test]
fn nine_of_mine_in_a_full_goal_win_and_one_does_not() {
    let nine = star(&[&[102, 60, 112, 113, 114, 115, 116, 117, 118, 119], &[120, 50]]);
    assert_fields(&run("checkers", &nine, "move 102 111"), json!({ "state": "Won", "places": [1] }));
    assert_fields(&run("checkers --allow-blocking", &nine, "move 102 111"), json!({ "state": "Playing" }));
    assert_fields(&run("checkers", &star(&[&[102], &BOTTOM[1..]]), ""), json!({ "state": "Playing" }));
    assert_fields(&run("checkers", &star(&[&[102, 60], &BOTTOM[1..]]), "move 102 111"), json!({ "state": "Playing" }));
}

#[test]
fn whoever_walls_off_a_corner_is_made_to_leave() {
    let position = star(&[&[1, 2, 3, 5, 56], &[76]]);
    let rounds = forty_idle_rounds();
    assert_fields(
        &run("checkers", &position, &format!("{rounds} move 64 63")),
        json!({ "state": "Playing", "refused": 1, "turn": 1 }),
    );
    assert_fields(&run("checkers", &position, &format!("{rounds} move 3 6")), json!({ "refused": 0, "turn": 2 }));
    assert_fields(
        &run("checkers --allow-blocking", &position, &format!("{rounds} move 64 63")),
        json!({ "refused": 0 }),
    );
}

#[test]
fn after_forty_moves_no_marble_enters_a_corner() {
    let state = run("checkers", &star(&[&[56], &[76]]), &format!("{} move 64 74", forty_idle_rounds()));
    assert_fields(&state, json!({ "refused": 1 }));
}

#[test]
fn the_third_repetition_is_a_draw() {
    let round = "move 6 14, move 111 102, move 14 6, move 102 111,";
    assert_fields(&run("checkers", "", round), json!({ "state": "Playing" }));
    assert_fields(&run("checkers", "", &round.repeat(2)), json!({ "state": "Drawn", "places": [] }));
}

#[test]
fn the_others_play_on_for_their_margins() {
    let position = star(&[&[102], &[41]]);
    assert_fields(&run("checkers", &position, "move 102 111"), json!({ "state": "Won", "entities": 2 }));
    assert_fields(
        &run("checkers", &position, "move 102 111, continue"),
        json!({ "state": "Playing", "entities": 1, "turn": 2 }),
    );
    let home = run("checkers", &position, "move 102 111, continue, move 41 29, move 29 17, move 17 9, continue");
    assert_fields(&home, json!({ "state": "Won", "places": [1, 2], "margins": [0, 2], "refused": 1 }));
    assert_fields(
        &run("checkers", &position, "move 102 111, continue, resign"),
        json!({ "places": [1, 2], "margins": [0, null] }),
    );
}

#[test]
fn a_seat_that_resigns_takes_the_last_open_place() {
    assert_fields(
        &run("checkers --seats 3", "", "resign"),
        json!({ "state": "Playing", "places": [], "entities": 20, "turn": 2 }),
    );
    assert_fields(
        &run("checkers --seats 3", "", "resign, resign"),
        json!({ "state": "Won", "places": [3, 2, 1], "margins": [Value::Null, null, null] }),
    );
    assert_fields(
        &run("checkers --seats 4 --teams", "", "resign"),
        json!({ "state": "Won", "places": [2, 4, 1, 3], "entities": 20 }),
    );
}

#[test]
fn a_team_finishes_when_both_have() {
    let position = star(&[&[102], &[60], &[14], &[62]]);
    assert_fields(
        &run("checkers --seats 4 --teams", &position, "move 102 111"),
        json!({ "state": "Playing", "places": [1] }),
    );
    assert_fields(
        &run("checkers --seats 4 --teams", &position, "move 102 111, move 60 59, move 14 6"),
        json!({ "state": "Won", "places": [1, 3] }),
    );
}
