use serde_json::{Value, json};

use crate::program::{assert_fields, run};

/// Returns the top left corner of the falling piece's bounding box.
pub fn corner(state: &Value) -> [i64; 2] {
    let cells = state["piece"]["cells"].as_array().unwrap();
    [0, 1].map(|axis| cells.iter().map(|cell| cell[axis].as_i64().unwrap()).min().unwrap())
}

fn o_after(script: &str) -> [i64; 2] {
    corner(&run("blocks --queue OO", "", script))
}

#[test]
fn pieces_appear_flat_side_down_in_the_top_row() {
    let cells = |letter: &str| run(&format!("blocks --queue {letter}"), "", "")["piece"]["cells"].clone();
    assert_eq!(cells("I"), json!([[0, 3], [0, 4], [0, 5], [0, 6]]));
    assert_eq!(cells("o"), json!([[0, 4], [0, 5], [1, 4], [1, 5]]));
    assert_eq!(cells("T"), json!([[0, 4], [1, 3], [1, 4], [1, 5]]));
    assert_eq!(cells("L"), json!([[0, 5], [1, 3], [1, 4], [1, 5]]));
    assert_eq!(cells("J"), json!([[0, 3], [1, 3], [1, 4], [1, 5]]));
    assert_eq!(cells("S"), json!([[0, 4], [0, 5], [1, 3], [1, 4]]));
    assert_eq!(cells("Z"), json!([[0, 3], [0, 4], [1, 4], [1, 5]]));
    assert_fields(
        &run("blocks --queue TZ", "", "hold"),
        json!({ "next": ["Z"], "hold": null, "refused": 1, "entities": 4 }),
    );
}

#[test]
fn a_piece_turns_in_its_box_or_not_at_all() {
    assert_eq!(run("blocks --queue I", "", "cw")["piece"]["cells"], json!([[-1, 5], [0, 5], [1, 5], [2, 5]]));
    assert_eq!(run("blocks --queue I", "", "ccw")["piece"]["cells"], json!([[-1, 4], [0, 4], [1, 4], [2, 4]]));
    assert_eq!(o_after("cw"), [0, 4]);
    assert_fields(&run("blocks --queue I", "", "cw, right, right, right, right, right, cw"), json!({ "refused": 2 }));
}

#[test]
fn soft_drop_neither_locks_nor_restarts_the_step() {
    assert_eq!(o_after("wait 999, soft, wait 1"), [2, 4]);
    let rested = run("blocks --queue OI", "", &"soft,".repeat(19));
    assert_fields(&rested, json!({ "refused": 1, "entities": 4, "score": 0 }));
    assert_eq!(o_after("wait 900, drop, wait 999"), [0, 4]);
}

#[test]
fn rows_score_by_how_many_go_at_once() {
    for (rows, score) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        let state = run("blocks --queue I", &"#####.####/".repeat(rows), "cw, drop");
        assert_fields(&state, json!({ "score": score, "lines": rows, "entities": 8 - rows }));
    }
    assert_fields(&run("blocks", "#........./##########", ""), json!({ "score": 0, "entities": 5 }));
}

#[test]
fn the_higher_of_the_chosen_and_the_earned_speed_holds() {
    let quads = |count: usize, then: &str| {
        run("blocks --queue IIIII", &"#####.####/".repeat(16), &("cw, drop,".repeat(count) + then))
    };
    assert_fields(&quads(1, ""), json!({ "level": 1 }));
    assert_fields(&quads(2, "speed 1"), json!({ "level": 2, "score": 1_600 }));
    assert_fields(&quads(4, ""), json!({ "level": 3, "score": 3_200 }));
    assert_fields(&quads(0, "speed 3, speed 1, speed 4"), json!({ "level": 1, "refused": 1 }));
    // An overdue step ends at once, and only once.
    assert_eq!(o_after("wait 700, speed 3"), [1, 4]);
    assert_eq!(o_after("wait 400, speed 2, wait 100"), [1, 4]);
}

#[test]
fn a_held_key_repeats_on_game_time() {
    assert_eq!(o_after("press left, wait 166"), [0, 3]);
    assert_eq!(o_after("press left, wait 167"), [0, 2]);
    assert_eq!(o_after("press left, wait 200, release left, wait 500"), [0, 1]);
    assert_eq!(o_after("press left, wait 900, drop, wait 33"), [0, 3]);
}

#[test]
fn the_later_sideways_key_acts_after_a_full_delay() {
    assert_eq!(o_after("press left, wait 200, press right, wait 166"), [0, 2]);
    assert_eq!(o_after("press left, wait 200, press right, wait 167"), [0, 3]);
    assert_eq!(o_after("press left, wait 10, press right, wait 100, release right, wait 166"), [0, 3]);
    assert_eq!(o_after("press left, wait 10, press right, wait 100, release right, wait 167"), [0, 2]);
}

#[test]
fn down_held_for_a_step_at_level_three_adds_one_row() {
    let row = |script| corner(&run("blocks --level 3 --queue O", "", script))[0];
    assert_eq!(row("press soft, wait 100, release soft"), row("wait 100") + 1);
    assert_eq!(o_after("press soft, wait 267"), [4, 4]);
}

#[test]
fn a_cell_in_the_top_row_loses_and_nothing_moves_after() {
    let state = run("blocks --queue OOO", &"....##..../".repeat(18), "drop, left, cw, pause, wait 5000");
    assert_fields(&state, json!({ "state": "Lost", "piece": null, "time_ms": 0, "refused": 3, "entities": 40 }));
    assert_eq!(o_after("pause, left, cw, wait 5000, resume"), [0, 4]);
}
