//! Positions and scripts as people really type and share them.

use serde_json::json;

use crate::program::{assert_fields, command, error_message, json_output, run};

const FIELD: [&str; 2] = ["LL......JJ", "####..####"];
/// This encodes [`FIELD`], with pages that lock an O and an I.
const PLAIN: &str = "v115@RhhlFeh0D8BeD8JeTLJvhARXB";
/// Its comment is `#Q=[L](T)SZO`.
const QUIZ: &str = "v115@RhhlFeh0D8BeD8JeAgWYAFLDmClcJSAVzbSAVG88AY?e88A5srgC";

fn from_fumen(text: &str) -> serde_json::Value {
    json_output("run blocks --mode zen --seed 1 --position -", text)
}

fn typed(flags: &str) -> serde_json::Value {
    run(&format!("blocks --mode zen {flags}"), &FIELD.join("/"), "")
}

#[test]
fn a_quiz_gives_the_hold_the_piece_and_the_queue() {
    let quiz = from_fumen(QUIZ);
    assert!(quiz == typed("--hold L --queue TSZO") && quiz["hold"] == "L", "{quiz}");
    let with_more =
        "v115@RhhlFeh0D8BeD8JeTLYxAFLDmClcJSAVDEHBEooRBP?oAVBJ4azBuoneEFbcRAVvT3ACYfGBlYcRA1mOVBYAAAAvhA?AAA";
    assert_eq!(from_fumen(with_more), typed("--queue OI"));
    assert!(error_message("run blocks --position -", QUIZ).contains("--mode zen"));
}

#[test]
fn version_110_and_a_mirror_flag_without_a_lock_are_read() {
    assert_eq!(from_fumen("v110@deZilbJwD3hbD3pbA4G"), typed(""));
    assert_eq!(from_fumen("v115@RhhlFeh0D8BeD8JeAQpvhATrB"), typed("--queue O"));
}

#[test]
fn a_fumen_in_a_message_reads_as_a_bare_one() {
    let (front, back) = PLAIN.split_at(20);
    for message in [
        PLAIN.to_owned(),
        format!("@bob look: {PLAIN} is it solvable?"),
        format!("From: ann115@example.org\n\nTry this\n> {front}\n> {back}\n\nBest wishes\nAnn"),
        format!("看这个{PLAIN}，能消吗"),
        format!("[link](https://example.org/?{PLAIN}?lng=en)."),
    ] {
        assert_eq!(from_fumen(&message), typed("--queue OI"), "{message}");
    }
}

#[test]
fn gaps_typed_as_white_space_are_named_and_spacing_is_not() {
    for ambiguous in ["AB  \n  BA", "A\tB\t\t\n\t\tB\tA", "A\t\tA\nB\t\tB", "AB  BA\nCD  DC", "A\tA\n\t\nB\tB"] {
        assert!(error_message("run link --position -", ambiguous).contains("for each empty cell"), "{ambiguous:?}");
    }
    for spaced in ["A B\nA B", "\u{feff}A\tB\r\nA\tB\r\n\t\r\n", "  AB\n\n  AB  ; the last row"] {
        assert_fields(&json_output("run link --position -", spaced), json!({ "board": ["AB", "AB"] }));
    }
}

#[test]
fn a_comment_may_follow_an_action() {
    let commented = run("link", "AABB", "pick 0 0 ; first: the left one,# then,pick 0 1 # its twin");
    assert_fields(&commented, json!({ "board": ["..BB"], "refused": 0 }));
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_follows_the_first_locale_variable_that_is_set() {
    for (variables, is_chinese) in [
        ("LC_ALL=C LANG=zh_CN.UTF-8", false),
        ("LC_ALL=C LANGUAGE=zh_CN", false),
        ("LC_MESSAGES=de_DE.UTF-8 LANG=zh_CN.UTF-8", false),
        ("LC_ALL= LANG=zh_CN.UTF-8", true),
        ("LANGUAGE=de:zh_CN LANG=en_GB.UTF-8", true),
    ] {
        let variables_set = variables.split(' ').filter_map(|variable| variable.split_once('='));
        let output = command().envs(variables_set).args(["run", "link", "--mode", "x"]).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("模式"), is_chinese, "{variables}");
    }
}
