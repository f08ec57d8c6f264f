use std::collections::BTreeSet;

use recess_rules::link::{
    Shift,
    board::{Position, to_rows},
};
use serde_json::json;

use crate::program::{assert_fields, error_message, json_output, lines_of, run, vectors};

fn board(rows: &str) -> recess_rules::link::Board {
    let Ok(Position::Board(board)) = Position::parse(&rows.replace('/', "\n")) else { panic!("no board") };
    board
}

/// Returns a row of `count` pairs of neighbours, and the script that takes the first `taken` of them.
fn row_of_pairs(count: usize, taken: usize, gap_ms: u32) -> (String, String) {
    let script = (0..taken).map(|pair| format!("wait {gap_ms}, pick 0 {}, pick 0 {},", 2 * pair, 2 * pair + 1));
    ("AA".repeat(count), script.collect())
}

#[test]
fn legal_pairs_are_those_of_the_vectors() {
    for case in vectors("link-moves") {
        assert_eq!(json_output("moves link --position -", lines_of(&case["board"]))["moves"], case["moves"], "{case}");
    }
}

#[test]
fn shifts_are_those_of_the_vectors() {
    for case in vectors("link-shifts") {
        let mut board = board(&lines_of(&case["board"]));
        let shift: Shift = case["shift"].as_str().unwrap().parse().unwrap();
        let cells = board.size().cells();
        shift.pack(&mut board, cells);
        assert_eq!(json!(to_rows(&board)), case["after"], "{case}");
    }
}

#[test]
fn classic_and_pocket_deal_their_own_boards() {
    let kinds =
        |state: &serde_json::Value| lines_of(&state["board"]).replace('\n', "").chars().collect::<BTreeSet<_>>().len();
    let (classic, pocket) = (run("link", "", ""), run("link --mode pocket", "", ""));
    assert_fields(&classic, json!({ "entities": 72, "time_left_ms": 120_000, "hints": 3, "shuffles": 3, "level": 1 }));
    assert_fields(&pocket, json!({ "entities": 72, "time_left_ms": 180_000, "mode": "pocket" }));
    assert_eq!((kinds(&classic), classic["board"].as_array().unwrap().len()), (18, 6));
    assert_eq!((kinds(&pocket), pocket["board"].as_array().unwrap().len()), (20, 9));
    assert_fields(&run("link --level 10", "", ""), json!({ "time_left_ms": 30_000 }));
}

#[test]
fn a_second_pick_matches_or_becomes_the_selection() {
    assert_fields(
        &run("link", "AABB", "pick 0 0, pick 0 2"),
        json!({ "selected": [0, 2], "refused": 0, "entities": 4 }),
    );
    assert_fields(
        &run("link", "AABB", "pick 0 0, pick 0 1"),
        json!({ "selected": null, "score": 10, "board": ["..BB"] }),
    );
    let refused = run("link", "AA.#", "pick 0 0, pick 0 0, pick 0 2, pick 0 3, pick 9 9, pick -1 0, undo");
    assert_fields(&refused, json!({ "selected": [0, 0], "refused": 6 }));
}

#[test]
fn only_classic_gives_time_for_a_match() {
    assert_fields(&run("link", "AABB", "wait 500, pick 0 0, pick 0 1"), json!({ "time_left_ms": 122_500 }));
    assert_fields(
        &run("link --mode pocket", "AABB", "wait 500, pick 0 0, pick 0 1"),
        json!({ "time_left_ms": 179_500 }),
    );
}

#[test]
fn the_clock_runs_out_before_a_pick_at_the_same_moment() {
    assert_fields(&run("link", "AA", "wait 119999, pick 0 0, pick 0 1"), json!({ "state": "Won" }));
    let late = run("link", "AA", "wait 120000, pick 0 0, wait 500");
    assert_fields(&late, json!({ "state": "Lost", "time_ms": 120_000, "time_left_ms": 0, "refused": 1 }));
}

#[test]
fn a_pause_stops_the_clock_and_refuses_play() {
    let state = run("link", "AA", "wait 100, pause, wait 500000, pick 0 0, hint");
    assert_fields(&state, json!({ "state": "Paused", "time_ms": 100, "refused": 2, "hints": 3 }));
}

#[test]
fn a_combo_lasts_two_seconds_and_earns_helps() {
    let after = |taken, gap| {
        let (board, script) = row_of_pairs(21, taken, gap);
        run("link", &board, &script)
    };
    assert_fields(&after(3, 2_000), json!({ "combo": 3, "score": 60 }));
    assert_fields(&after(3, 2_001), json!({ "combo": 1, "score": 30 }));
    assert_fields(&after(10, 0), json!({ "hints": 4, "shuffles": 3 }));
    assert_fields(&after(20, 0), json!({ "hints": 5, "shuffles": 4, "score": 2_100 }));
}

#[test]
fn a_hint_is_paid_for_once_and_stays_spent() {
    assert_fields(
        &run("link", "ABBA", "hint, pick 0 0, hint"),
        json!({ "hints": 2, "hinted": run("link", "ABBA", "hint")["hinted"].as_array().unwrap(), "entities": 4 }),
    );
    assert_fields(
        &run("link", "ABBA", "hint, pick 0 1, pick 0 2, pause, resume"),
        json!({ "hints": 2, "hinted": null }),
    );
    let spent = run("link", "", "hint, shuffle, hint, shuffle, hint, shuffle, hint, shuffle");
    assert_fields(&spent, json!({ "hints": 0, "shuffles": 0, "refused": 2 }));
}

#[test]
fn a_shuffle_clears_the_selection() {
    assert_fields(&run("link", "", "pick 0 0, shuffle"), json!({ "selected": null, "shuffles": 2, "entities": 72 }));
}

#[test]
fn a_dead_board_shuffles_itself_for_nothing() {
    assert_eq!(json_output("moves link --position -", "AB\nBA")["moves"], json!([]));
    let state = run("link", "AB/BA", "");
    assert_fields(&state, json!({ "state": "Playing", "shuffles": 3, "entities": 4 }));
    assert_ne!(json_output("moves link --position -", lines_of(&state["board"]))["moves"], json!([]));
}

#[test]
fn tiles_leave_cells_that_walls_make_hopeless() {
    let state = run("link", "A#./#A.", "");
    assert_fields(&state, json!({ "state": "Playing", "entities": 2 }));
    assert_eq!(json_output("moves link --position -", lines_of(&state["board"]))["moves"].as_array().unwrap().len(), 1);
    assert_fields(&run("link", "#####/#A#A#/#####", ""), json!({ "state": "Won", "entities": 0 }));
    assert!(error_message("run link --position -", "#####\n#?#?#\n#####").contains("line 2"));
}

#[test]
fn moves_are_judged_after_the_shift() {
    let opened = run("link --shift down", "####/#A##/#CA#/#C##/####", "pick 2 1, pick 3 1");
    assert_fields(&opened, json!({ "board": ["####", "#.##", "#.A#", "#A##", "####"] }));
    // Only the shift separates the crossed pairs, or creates them.
    let before = json_output("moves link --position -", "AB\nBA\nC#\nC#");
    assert_eq!(before["moves"], json!([[[2, 0], [3, 0]]]));
    assert_fields(
        &run("link --shift down", "AB/BA/C#/C#", "pick 2 0, pick 3 0"),
        json!({ "board": [".B", ".A", "A#", "B#"] }),
    );
    let closed = run("link --shift down", "AB/CC/BA", "pick 1 0, pick 1 1");
    assert_ne!(closed["board"], json!(["..", "AB", "BA"]));
    assert_fields(&closed, json!({ "state": "Playing", "shuffles": 3, "entities": 4 }));
}

#[test]
fn levels_carry_the_score_and_end_at_ten() {
    let next = run("link", "AA", "hint, wait 700, pick 0 0, pick 0 1, wait 900, continue");
    assert_fields(
        &next,
        json!({ "state": "Playing", "level": 2, "score": 10, "time_ms": 700, "time_left_ms": 110_000, "hints": 3, "entities": 72 }),
    );
    assert_fields(
        &run("link --level 10", "AA", "pick 0 0, pick 0 1, continue"),
        json!({ "state": "Won", "refused": 1 }),
    );
}
