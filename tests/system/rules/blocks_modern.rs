use recess_rules::{
    LogEntry, Playthrough, ScriptLine, Seat, Setup,
    blocks::{Blocks, Mode, Options, Spin},
    parse_script,
};
use serde_json::{Value, json};

use super::blocks::corner;
use crate::program::{assert_fields, error_message, json_output, lines_of, run, vectors};

fn script_of(list: &Value) -> String {
    lines_of(list).replace('\n', ",")
}

fn zen(queue: &str, position: &str, script: &str) -> Value {
    run(&format!("blocks --mode zen --queue {queue}"), position, script)
}

fn sprint(script: &str) -> Value {
    run("blocks --mode sprint --queue OOO", "", script)
}

fn well(rows: usize) -> String {
    "#####.####/".repeat(rows)
}

#[test]
fn the_recorded_games_score_and_spin_as_they_should() {
    for game in vectors("blocks-games") {
        let queue = game["queue"].as_str().unwrap();
        let position = lines_of(&game["position"]);
        let state = zen(queue, &position, &script_of(&game["script"]));
        let filled = lines_of(&state["board"]).replace(char::is_alphabetic, "#");
        assert_eq!(
            (&state["score"], &state["lines"], filled),
            (&game["score"], &game["lines"], lines_of(&game["filled"]))
        );
        let options = Options { mode: Mode::Zen, queue: Options::parse_queue(queue).unwrap(), ..Options::default() };
        let mut play =
            Playthrough::<Blocks>::start(Setup { position: Some(position), ..Setup::new(1, options) }).unwrap();
        let mut spins = Vec::new();
        for (at, line) in (1..).zip(parse_script::<Blocks>(&lines_of(&game["script"])).unwrap()) {
            let ScriptLine::Do(None, command) = line else { panic!("{line:?}") };
            play.play_entry(LogEntry(at, Seat::FIRST, command));
            let clear = play.game().own().last_clear().filter(|&(when, clear)| when == at && clear.spin != Spin::None);
            spins.extend(clear.map(|(_, clear)| format!("{} {}", <&str>::from(clear.spin), clear.rows)));
        }
        assert_eq!(json!(spins), game["spins"]);
    }
}

#[test]
fn placement_sequences_are_counted_as_published() {
    let counts: [(&str, &[u64]); 3] = [
        ("IOLJSZT", &[17, 153, 5_266, 188_374, 3_497_187]),
        ("IIIIII", &[17, 289, 5_069, 92_025, 1_725_571]),
        ("TIOLJ", &[34, 600, 5_578, 201_082, 7_451_934]),
    ];
    for (queue, counts) in counts {
        for (depth, count) in (1..).zip(counts) {
            assert_eq!(json_output(&format!("perft blocks --queue {queue} --depth {depth}"), "")["nodes"], *count);
        }
    }
}

#[test]
fn pieces_come_in_bags_and_appear_one_row_down() {
    let first = run("blocks --mode zen", "", "");
    let second = run("blocks --mode zen", "", &"drop,".repeat(6));
    let mut bag: Vec<char> = lines_of(&first["next"])
        .chars()
        .chain([&first, &second].map(|state| state["piece"]["kind"].as_str().unwrap().parse().unwrap()))
        .collect();
    bag.sort();
    assert_eq!(bag.into_iter().collect::<String>().trim(), "IJLOSTZ");
    assert_eq!(zen("T", "", "")["piece"]["cells"], json!([[-1, 4], [0, 3], [0, 4], [0, 5]]));
    assert_eq!(corner(&zen("I", &"#########./".repeat(20), "")), [-1, 3]);
}

#[test]
fn hold_works_once_a_piece() {
    assert_fields(
        &zen("TIOLJSZT", "", "hold, hold"),
        json!({ "hold": "T", "next": ["O", "L", "J", "S", "Z"], "refused": 1, "entities": 4 }),
    );
    let again = zen("TIOL", "", "hold, drop, left, hold");
    assert_eq!((&again["hold"], &again["piece"]), (&json!("O"), &zen("T", "", "")["piece"]));
}

#[test]
fn a_half_turn_is_an_extra_of_the_modern_modes() {
    assert_eq!(zen("T", "", "flip")["piece"], zen("T", "", "cw, cw")["piece"]);
    assert_eq!(run("blocks", "", "flip")["refused"], 1);
}

#[test]
fn rows_fall_at_the_first_whole_millisecond_without_drift() {
    // A row takes 617,796 µs at level 3, and 455 µs at level 20.
    let row = |level: u8, wait: u32| {
        corner(&run(&format!("blocks --mode marathon --queue I --level {level}"), "", &format!("wait {wait}")))[0]
    };
    assert_eq!([617, 618, 3_088, 3_089].map(|wait| row(3, wait)), [0, 1, 4, 5]);
    assert_eq!([0, 1, 9].map(|wait| row(20, wait)), [0, 2, 19]);
    assert_eq!(corner(&zen("I", "", "wait 100000")), [0, 3]);
}

#[test]
fn down_held_is_twenty_times_gravity_and_scores_each_row() {
    for mode in ["sprint", "zen"] {
        let state = run(&format!("blocks --mode {mode} --queue I"), "", "press soft, wait 149, release soft, wait 900");
        assert_eq!((corner(&state), &state["score"]), ([3, 3], &json!(3)));
    }
}

#[test]
fn a_resting_piece_locks_after_a_delay_that_fifteen_moves_restart() {
    let pieces = |script: &str| sprint(&("soft,".repeat(19) + script))["pieces"].clone();
    assert_eq!([pieces("wait 499"), pieces("wait 500"), pieces("wait 400, left, wait 499")], [0, 1, 0]);
    let fifteen = "wait 400, left, wait 400, right,".repeat(7) + "wait 400, cw,";
    assert_eq!(
        [pieces(&format!("{fifteen} wait 400, left, wait 99")), pieces(&format!("{fifteen} wait 400, left, wait 100"))],
        [0, 1]
    );
    // Falling off a ledge to a new lowest row restores the whole delay.
    let script = "soft,".repeat(18) + &"left, right,".repeat(9) + "wait 400, left, left, soft, wait 499";
    assert_eq!(run("blocks --mode sprint --queue O", "....######", &script)["pieces"], 0);
}

#[test]
fn back_to_back_combos_and_an_emptied_field_score_and_send() {
    // The first I drops 17 rows onto the floor, and so does the second.
    let state = zen("II", &well(8), "cw, drop, cw, drop");
    assert_fields(&state, json!({ "lines": 8, "attack": 14, "combo": 2, "score": 800 + 1_200 + 50 + 3_200 + 4 * 17 }));
    let level_two = run("blocks --mode marathon --level 2 --queue I", &well(5), "cw, drop");
    assert_fields(&level_two, json!({ "score": 1_600 + 34, "attack": 4 }));
}

#[test]
fn each_mode_ends_at_its_goal() {
    let five = ["left,".repeat(4), "left,".repeat(2), String::new(), "right,".repeat(2), "right,".repeat(4)]
        .map(|keys| keys + "wait 10, drop,")
        .concat();
    let squares = |mode: &str, rows: usize, then: &str| {
        run(&format!("blocks --mode {mode} --queue {}", "O".repeat(400)), "", &(five.repeat(rows / 2) + then))
    };
    assert_fields(
        &squares("sprint", 40, "wait 5"),
        json!({ "state": "Won", "time_ms": 1_000, "level": 1, "piece": null }),
    );
    assert_fields(&squares("marathon", 148, ""), json!({ "state": "Playing", "level": 15 }));
    assert_fields(&squares("marathon", 150, ""), json!({ "state": "Won" }));
    assert_fields(
        &squares("marathon", 150, &format!("continue, {five}")),
        json!({ "state": "Playing", "lines": 152, "level": 16 }),
    );
    assert_fields(
        &run("blocks --mode ultra --queue OO", "", "left, left, wait 20000, right, right, wait 200000"),
        json!({ "state": "Won", "time_ms": 120_000 }),
    );
    assert!(error_message("run blocks --mode sprint --level 2", "").contains("--level"));
}

#[test]
fn dig_shows_nine_of_its_eighteen_rows_and_neighbours_share_no_hole() {
    for seed in 0..5 {
        let board = lines_of(&run(&format!("blocks --mode dig --seed {seed}"), "", "")["board"]);
        let rows: Vec<&str> = board.lines().filter(|row| row.matches('#').count() == 9).collect();
        assert!(rows.len() == 9 && rows.windows(2).all(|pair| pair[0] != pair[1]));
    }
    let dug = &json_output("bot blocks --mode dig --seed 1", "")["games"][0];
    assert!(dug["lines"].as_u64() >= Some(18) && !dug["board"].to_string().contains('#'), "{dug}");
    assert_eq!(run("blocks --mode dig --queue I", &well(2), "cw, drop")["state"], "Won");
}

#[test]
fn a_piece_that_locks_above_the_field_or_has_no_room_loses() {
    assert_eq!(zen("OO", &"###....###/".repeat(20), "cw, drop")["state"], "Playing");
    assert_fields(
        &zen("IO", &"#######.../".repeat(20), "left, left, left, drop, left"),
        json!({ "state": "Lost", "piece": null, "refused": 1 }),
    );
    assert_eq!(zen("O", &"....#...../".repeat(21), "")["state"], "Lost");
}

#[test]
fn undo_in_zen_takes_back_a_piece_but_never_a_fault() {
    let undone = zen("TI", "", "left, right, soft, drop, undo");
    assert_fields(&undone, json!({ "piece": zen("T", "", "")["piece"], "score": 0, "entities": 4, "faults": 1 }));
    assert_eq!(zen("TI", "", "left, drop, undo, redo")["board"], zen("TI", "", "left, drop")["board"]);
    assert_eq!(sprint("drop, undo")["refused"], 1);
}

#[test]
fn finesse_counts_needless_keys_only() {
    let faults = |position: &str, script: &str| zen("O", position, script)["faults"].clone();
    assert_eq!(faults("", "press left, wait 400, release left, drop"), 0);
    assert_eq!(faults("", "left, left, left, left, drop"), 1);
    assert_eq!(faults("", &format!("{} left, right, drop", "soft,".repeat(19))), 1, "a soft drop hides none");
    assert_eq!(
        faults("####....../........../..........", &format!("{} left, left, left, drop", "soft,".repeat(19))),
        0,
        "a slide"
    );
}

fn versus(position: &str, script: &str) -> Value {
    run("blocks --mode versus --queue IIIII", position, script)
}

#[test]
fn garbage_waits_then_rises_after_a_lock_that_clears_nothing() {
    let position = well(5);
    let aside = "2: left, 2: left, 2: left, 2: drop";
    assert_fields(&versus(&position, &format!("cw, drop, wait 499, {aside}"))["players"][1], json!({ "garbage": 4 }));
    let risen = versus(&position, &format!("cw, drop, wait 500, {aside}"))["players"][1].clone();
    let board = lines_of(&risen["board"]);
    let rows: Vec<&str> = board.lines().collect();
    assert!(
        risen["garbage"] == 0
            && rows[10] == "IIII......"
            && rows[16..].iter().all(|row| *row == rows[19] && row.matches('.').count() == 1)
    );
    let cancelled = versus(&position, "cw, drop, wait 900, 2: cw, 2: drop");
    assert_eq!([0, 1].map(|seat| cancelled["players"][seat]["garbage"].clone()), [0, 0]);
}

#[test]
fn no_more_than_eight_rows_rise_at_once() {
    let state = versus(&well(4), "cw, drop, wait 500, 2: drop");
    assert_eq!((&state["attack"], &state["players"][1]["garbage"]), (&json!(10), &json!(2)));
}

#[test]
fn versus_has_the_same_pieces_a_level_each_half_minute_and_three_rounds() {
    let state = run("blocks --mode versus", "", "wait 30000");
    assert_eq!((&state["level"], &state["players"][0]), (&json!(2), &state["players"][1]));
    let round = "2: drop,".repeat(25) + "wait 2500,";
    assert_fields(
        &run("blocks --mode versus", "", &round.repeat(2)),
        json!({ "state": "Playing", "round": 3, "entities": 4 }),
    );
    let ended = run("blocks --mode versus", "", &round.repeat(3));
    assert_eq!((&ended["state"], &ended["players"][0]["wins"]), (&json!("Won"), &json!(3)));
}
