use recess_rules::link::word_list::WordList;

fn fault(text: &str) -> (Option<usize>, String) {
    let error = WordList::parse(text).unwrap_err();
    (error.line, error.cause.key.to_string())
}

#[test]
fn a_list_reads_the_same_however_a_spreadsheet_saved_it() {
    let expected = WordList(vec![["猫".into(), "māo".into()], ["one, two".into(), "1,2".into()]]);
    for text in [
        "猫,māo\n\"one, two\",\"1,2\"",
        "\u{feff}猫,māo\r\n\"one, two\",\"1,2\"\r\n,\r\n",
        "猫;māo\none, two;1,2\n",
        "猫\tmāo\r\n\r\n one,  two \t1,2\r\n",
        "猫,māo,,\n\"one,\ntwo\",\"1,2\",,\n",
    ] {
        assert_eq!(WordList::parse(text).as_ref(), Ok(&expected), "{text:?}");
    }
}

#[test]
fn a_fault_names_its_line() {
    assert_eq!(fault("a,b\r\n\r\nc,d\r\ne\r\n"), (Some(4), "words-columns".into()));
    assert_eq!(fault("a\tb\nc\td\te\n"), (Some(2), "words-columns".into()));
    assert_eq!(fault(&format!("a;b\nc;{}", "长".repeat(25))), (Some(2), "words-too-long".into()));
    assert_eq!(fault(&"a,b\n".repeat(501)), (Some(501), "words-too-many".into()));
    assert_eq!(fault(" \n"), (None, "words-empty".into()));
}

#[test]
fn two_pairs_with_one_answer_never_share_a_board() {
    let list = WordList::parse("3 + 4,7\n2 + 5,7\n1 + 1,2\n").unwrap();
    for seed in 0..20 {
        let mut answers: Vec<String> = list.choose(12, seed).into_iter().map(|[_, answer]| answer).collect();
        answers.sort();
        assert_eq!(answers, ["2", "7"]);
    }
}

#[test]
fn a_list_reads_back_from_its_text() {
    let entries = ["a,b", "\"q\"", "x;y", "# 1", "猫 māo", "'"];
    for first in entries {
        let list = WordList(entries.map(|second| [first.to_owned(), second.to_owned()]).into());
        assert_eq!(WordList::parse(&list.to_text()), Ok(list));
    }
}
