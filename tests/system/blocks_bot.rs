//! The move generator, the bot, fumen and the bot protocol.

use recess_rules::{
    Game, Playthrough, ScriptLine, Setup,
    blocks::{Blocks, Mode, Options, fumen},
    parse_script,
};
use serde_json::{Value, json};

use crate::{
    program::{assert_fields, command, error_message, json_of, json_output, lines_of, output, run},
    test_app::setup,
};

const SLOT: &str = "####......\n###...####\n####.#####\n#########.";

#[test]
fn a_hint_is_keys_that_spin_a_t_into_its_slot() {
    let keys = json_output("hint blocks --mode zen --queue TOOOOO --position -", SLOT)["move"].clone();
    assert_eq!(keys.as_array().unwrap().last().unwrap(), "drop");
    assert_fields(
        &run("blocks --mode zen --queue TOOOOO", SLOT, &lines_of(&keys)),
        json!({ "lines": 2, "attack": 4, "refused": 0 }),
    );
}

#[test]
fn it_copes_with_a_full_row_a_short_queue_and_no_safe_move() {
    let hopeless = "#.#.#.#.#.\n.#.#.#.#.#\n".repeat(10);
    for (position, state) in [("##########\n#####.####", "Playing"), (&hopeless, "Lost")] {
        for mode in ["zen", "classic"] {
            let game = &json_output(
                &format!("bot blocks --mode {mode} --queue S --pieces 12 --seed 1 --position -"),
                position,
            )["games"][0];
            assert_fields(game, json!({ "state": state, "refused": 0 }));
        }
    }
    assert_eq!(json_output("hint blocks --position -", &hopeless), json!({ "move": null, "reason": "finished" }));
}

#[test]
fn the_bot_wins_sprint_and_dig_and_outlasts_classic() {
    for (setup, state) in [("--mode sprint", "Won"), ("--mode dig", "Won"), ("--pieces 200", "Playing")] {
        assert_fields(
            &json_output(&format!("bot blocks --seed 1 {setup}"), "")["games"][0],
            json!({ "state": state, "refused": 0 }),
        );
    }
    assert!(error_message("bot snake --pieces 3", "").contains("--pieces"));
}

#[test]
fn a_fumen_is_read_bare_or_in_a_link_and_written_back() {
    let played = run("blocks --mode zen --queue JIT", "##.#######", "left, left, left, drop, cw, drop, flip, drop");
    let options = Options { mode: Mode::Zen, queue: Options::parse_queue("JSIT").unwrap(), ..Options::default() };
    let mut play = Playthrough::<Blocks>::start(setup(options, "##.#######")).unwrap();
    let script = "left\nleft\nleft\ndrop\ndrop\nundo\nhold\ncw\ndrop\nflip\ndrop";
    for line in parse_script::<Blocks>(script).unwrap() {
        let ScriptLine::Do(_, command) = line else { panic!() };
        assert!(play.play(command));
    }
    let field = fumen::of_field(play.game().own().field());
    let (front, back) = field.split_at(12);
    let link = format!("https://example.org/?{}#english.js", field.replace('@', "%40").replace("v115", "m115"));
    for text in [field.clone(), format!("\u{feff}; mine\r\n {front}?\r\n{back} \r\n"), link] {
        assert_eq!(json_output("run blocks --mode zen --position -", &text)["board"], played["board"], "{text}");
    }
    let mut game = Setup { position: Some(fumen::of_game(&play)), ..Setup::new(1, Options::default()) };
    fumen::unpack(&mut game).unwrap();
    assert_eq!(
        (game.options.queue_text(), Blocks::start(&game).unwrap().own().field().blocks().count()),
        ("JIT".into(), 9)
    );
    for broken in [front, "v115@", "v114@vhAAgH", "v115@vhBVpB"] {
        assert!(error_message("run blocks --position -", broken).contains("fumen"), "{broken}");
    }
}

#[test]
fn tbp_suggests_plays_and_ignores_what_it_does_not_know() {
    let mut board = vec![json!(vec![Value::Null; 10]); 40];
    for (y, row) in SLOT.lines().rev().enumerate() {
        board[y] = row.chars().map(|cell| (cell == '#').then_some("G")).collect();
    }
    let spin = json!({ "location": { "type": "T", "orientation": "south", "x": 4, "y": 2 }, "spin": "full" });
    let start = json!({ "type": "start", "hold": null, "queue": ["T"], "combo": 0, "back_to_back": false, "board": board, "randomizer": { "type": "new" } });
    let [rules, suggest, quit] = ["rules", "suggest", "quit"].map(|kind| json!({ "type": kind }));
    let play = json!({ "type": "play", "move": spin });
    let piece = json!({ "type": "new_piece", "piece": "O" });
    let requests =
        [&rules, &json!({ "type": "dance" }), &start, &suggest, &play, &suggest, &piece, &suggest, &quit, &suggest];
    let messages = output("tbp --think-ms 5", requests.map(|message| format!("{message}\nnonsense\n")).concat());
    let messages: Vec<Value> =
        String::from_utf8(messages.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((messages.len(), &messages[0]["type"], &messages[1]["type"]), (5, &json!("info"), &json!("ready")));
    assert_eq!((&messages[2]["moves"], &messages[3]["moves"]), (&json!([spin]), &json!([])));
    assert_eq!(messages[4]["moves"][0]["location"]["type"], "O");
}

pub fn own_bot_command() -> String {
    format!("'{}' tbp --think-ms 1", env!("CARGO_BIN_EXE_recess"))
}

fn play_against(program: &str) -> std::process::Output {
    command()
        .args("bot blocks --mode versus --seed 1 --pieces 40 --think-ms 1 --tbp".split(' '))
        .arg(program)
        .output()
        .unwrap()
}

#[test]
fn a_program_plays_a_match_through_garbage() {
    let played = json_of(&play_against(&own_bot_command()));
    let [ours, theirs] = [0, 1].map(|seat| played["games"][0]["players"][seat].clone());
    assert!(played["summary"]["forfeits"] == 0 && theirs["pieces"] == 40 && ours["attack"] != 0, "{played}");
}

#[test]
fn a_program_has_its_five_seconds_and_hears_its_own_words_back() {
    let folder = tempfile::tempdir().unwrap();
    let west = json!({ "location": { "type": "S", "orientation": "west", "x": 9, "y": 1 }, "spin": "none" });
    let script = format!(
        r#"#!/bin/sh
        echo '{{"type":"info","name":"","version":"","author":"","features":[]}}'
        while read -r line; do
            echo "$line" >> ~/heard
            case $line in
            *'"rules"'*) echo '{{"type":"ready"}}';;
            *'"suggest"'*) [ -e ~/asked ] && exit; touch ~/asked; sleep 2; echo '{{"type":"suggestion","moves":[{west}]}}';;
            esac
        done"#
    );
    std::fs::write(folder.path().join("bot"), script).unwrap();
    let arguments = "bot blocks --mode versus --seed 1 --pieces 2 --think-ms 1 --queue SS --tbp".split(' ');
    json_of(&command().env("HOME", folder.path()).args(arguments).arg("sh ~/bot").output().unwrap());
    let messages = std::fs::read_to_string(folder.path().join("heard")).unwrap();
    let messages: Vec<Value> = messages.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let kinds: Vec<&str> = messages.iter().take(4).map(|message| message["type"].as_str().unwrap()).collect();
    assert_eq!((&kinds[..], &messages[3]["move"]), (&["rules", "start", "suggest", "play"][..], &west));
    assert_eq!(
        (&messages[0]["randomizer"], &messages[1]["randomizer"]["type"]),
        (&json!("unknown"), &json!("unknown"))
    );
    assert_eq!(messages.iter().filter(|message| message["type"] == "suggest").count(), 2, "one for each piece");
}

#[test]
fn a_program_that_crashes_stalls_or_cheats_forfeits_with_a_message() {
    let greeting = r#"echo '{"type":"info","name":"","version":"","author":"","features":[]}'; read a; echo '{"type":"ready"}'; read a"#;
    let floating =
        r#"{"type":"suggestion","moves":[{"location":{"type":"O","orientation":"north","x":0,"y":9},"spin":"none"}]}"#;
    let folder = tempfile::tempdir().unwrap();
    for (rest_of_script, cause) in [
        ("", "stopped"),
        ("while read a; do :; done", "no answer"),
        (&format!("while read a; do echo '{floating}'; done"), "impossible"),
    ] {
        std::fs::write(folder.path().join("a bot"), format!("{greeting}\n{rest_of_script}")).unwrap();
        let ended = play_against(&format!("sh '{}/a bot'", folder.path().display()));
        assert_fields(&json_of(&ended)["summary"], json!({ "won": 1, "forfeits": 1 }));
        assert!(String::from_utf8(ended.stderr).unwrap().contains(cause), "{cause}");
    }
    assert!(error_message("bot blocks --mode versus --tbp ./no-such-program", "").contains("no-such-program"));
}

#[test]
fn the_skill_chooses_the_rival_of_a_bot() {
    let attack_of_rival = |skill: u8| {
        let played = json_output(&format!("bot blocks --mode versus --seed 1 --pieces 60 --skill {skill}"), "");
        played["games"][0]["players"][1]["attack"].as_u64().unwrap()
    };
    assert!(attack_of_rival(1) < attack_of_rival(5));
}
