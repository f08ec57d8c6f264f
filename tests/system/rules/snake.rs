use serde_json::json;

use crate::program::{assert_fields, lines_of, run};

#[test]
fn it_waits_for_a_key_that_is_not_refused() {
    let waiting = run("snake", "", "wait 5000, left, wait 5000");
    assert_fields(&waiting, json!({ "time_ms": 0, "head": [10, 15], "length": 3, "refused": 1, "entities": 3 }));
    assert_fields(&run("snake", "", "right, wait 119"), json!({ "steps": 0 }));
    assert_fields(&run("snake", "", "right, wait 120"), json!({ "steps": 1, "head": [10, 16] }));
}

#[test]
fn each_speed_has_its_step_and_its_points() {
    for (speed, step, points) in [("easy", 200, 10), ("normal", 120, 20), ("hard", 70, 30)] {
        let state = run(&format!("snake --speed {speed}"), ">@*...", &format!("right, wait {step}"));
        assert_fields(&state, json!({ "score": points, "length": 3, "steps": 1 }));
    }
}

#[test]
fn two_quick_turns_make_a_u_turn_and_never_a_reversal() {
    assert_fields(&run("snake", "", "up, left, wait 240"), json!({ "state": "Playing", "head": [9, 14] }));
    assert_fields(&run("snake --length 2", "", "right, left, wait 120"), json!({ "head": [10, 16], "refused": 1 }));
    assert_fields(&run("snake", "", "up, up, left, down, right"), json!({ "refused": 1 }));
}

#[test]
fn a_crash_leaves_the_snake_where_it_was_however_long_the_frame() {
    for obstacle in [">@.#.*", ">@.!.*", "*>@."] {
        let state = run("snake --frame-ms 100000", obstacle, "right, wait 100000, pause");
        assert_fields(&state, json!({ "state": "Lost", "steps": 1, "time_ms": 240, "refused": 1 }));
    }
}

#[test]
fn the_cell_that_the_tail_leaves_is_safe_unless_strict() {
    assert_fields(&run("snake", "v@*/>^.", "left, wait 120"), json!({ "state": "Playing", "head": [0, 0] }));
    assert_fields(&run("snake --tail strict", "v@*/>^.", "left, wait 120"), json!({ "state": "Lost", "head": [0, 1] }));
}

#[test]
fn portals_and_joined_edges_keep_the_heading() {
    assert_fields(&run("snake", ">@1.*/.1...", "right, wait 120"), json!({ "head": [1, 2] }));
    assert_fields(&run("snake --mode fill --wrap", ".>@/*..", "right, wait 120"), json!({ "head": [0, 0] }));
}

#[test]
fn the_last_fruit_wins_at_once() {
    let state = run("snake", ">>>v/v<<</>>>v/*@<<", "left, wait 120");
    assert_fields(&state, json!({ "state": "Won", "length": 16, "entities": 16 }));
}

#[test]
fn five_fruits_on_the_last_five_cells_become_four() {
    let state = run("snake --mode fill --fruits 5", ">>@*/****", "right, wait 120");
    assert_fields(&state, json!({ "state": "Playing", "board": [">>>@", "****"] }));
}

#[test]
fn each_fruit_brings_a_bug_far_from_the_head_until_there_are_twelve() {
    let arena = format!(">@{}{}/{}", "*".repeat(14), ".".repeat(14), format!("{}/", ".".repeat(30)).repeat(19));
    let bugs = |mode: &str, steps: u32| {
        let rows =
            lines_of(&run(&format!("snake --mode {mode}"), &arena, &format!("right, wait {}", steps * 120))["board"]);
        (0..)
            .zip(rows.lines())
            .flat_map(|(row, line)| line.match_indices('!').map(move |(col, _)| (row, col as i32)))
            .collect::<Vec<(i32, i32)>>()
    };
    let (first, twelve, thirteen) = (bugs("classic", 1), bugs("classic", 12), bugs("classic", 13));
    assert!(first.len() == 1 && first[0].0 + (first[0].1 - 2).abs() > 6, "{first:?}");
    assert_eq!((twelve.len(), thirteen.len(), bugs("fill", 13).len()), (12, 12, 0));
    assert!(twelve.contains(&first[0]) && !thirteen.contains(&first[0]));
    for &(row, col) in &twelve {
        assert!((1..19).contains(&row) && (1..29).contains(&col));
        assert_eq!(twelve.iter().filter(|other| (other.0 - row).abs() <= 1 && (other.1 - col).abs() <= 1).count(), 1);
    }
}

#[test]
fn a_direction_in_a_pause_does_not_turn_it() {
    assert_fields(&run("snake", "", "right, pause, up, resume, wait 120"), json!({ "head": [10, 16], "refused": 1 }));
}
