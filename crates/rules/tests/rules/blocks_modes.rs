//! The lengths of races, and `survival`, `master` and `custom`.

use std::collections::HashSet;

use recess_rules::{
    AnyPlaythrough, GameOptions, OptionNumbers, Playthrough, Status,
    blocks::{
        Blocks, HoldRule, Mode, Options, Randomiser, RuleSet, Shape, WellSettings,
        bot::{BeamSearch, SearchEffort, Style, play_out},
        master,
    },
};

use crate::support::{blocks_options, play_blocks, run_script, setup};

fn custom(custom: WellSettings) -> Options {
    Options { custom, ..blocks_options(Mode::Custom, "") }
}

fn bot_plays(options: Options, pieces: u32) -> Playthrough<Blocks> {
    let mut play = play_blocks(options, "", "");
    play_out(&mut play, vec![Box::new(BeamSearch(Style::Tidy, SearchEffort::of_width(16)))], pieces, |_| {});
    play
}

#[test]
fn a_race_is_as_long_as_chosen() {
    for (mode, rows, length) in
        [(Mode::Sprint, 20, 20), (Mode::Sprint, 100, 100), (Mode::Dig, 10, 10), (Mode::Dig, 100, 100)]
    {
        let options = Options { rows, ..blocks_options(mode, "") };
        assert_eq!(play_blocks(options.clone(), "", "").game().rows_left(), Some(length));
        let play = bot_plays(options, 2_000);
        assert_eq!((play.status(), play.game().splits().len()), (Status::Won, 4));
        assert!(play.game().own().stats().lines >= length);
    }
    assert!(Playthrough::<Blocks>::start(setup(Options { rows: 30, ..blocks_options(Mode::Sprint, "") }, "")).is_err());
}

#[test]
fn survival_raises_rows_ever_faster_and_lifts_the_piece() {
    let mut play = play_blocks(blocks_options(Mode::Survival, "O"), "", "wait 3700, press soft, wait 299");
    assert_eq!(play.game().own().field().garbage_rows(), 0);
    run_script(&mut play, "wait 1");
    assert_eq!(play.game().own().field().garbage_rows(), 1);

    let script = "handling 167 33 0, wait 3900, press soft, wait 100";
    assert_eq!(play_blocks(blocks_options(Mode::Survival, "O"), "", script).game().own().piece().unwrap().y, 1);

    let play = bot_plays(blocks_options(Mode::Survival, ""), 85);
    assert_eq!((play.game().own().level(), play.game().own().next_row_at()), (2, Some(43_000)));
    assert_eq!(bot_plays(blocks_options(Mode::Survival, ""), 10_000).status(), Status::Lost);
}

#[test]
fn master_has_entry_delays_and_climbs_to_instant_gravity_and_a_grade() {
    let mut play = play_blocks(blocks_options(Mode::Master, ""), "", "drop, wait 349");
    assert_eq!(play.game().own().piece(), None);
    run_script(&mut play, "wait 1");
    assert!(play.game().own().piece().is_some() && !play.game().own().has_instant_gravity());

    let play = bot_plays(blocks_options(Mode::Master, ""), 240);
    assert!(play.game().own().level() == 10 && play.game().own().has_instant_gravity());
    assert_eq!(play.report().details["grade"], master::grade(play.score(), None));
    assert_eq!([0, 999, 1_000, 70_000].map(|score| master::grade(score, None)), ["9", "9", "8", "S1"]);
    assert_eq!([None, Some(480_001), Some(480_000)].map(|time| master::grade(410_000, time)), ["S9", "S9", "GM"]);
}

#[test]
fn a_custom_game_has_the_gravity_delay_previews_and_hold_that_it_was_given() {
    let usual = WellSettings::default();
    let fast = WellSettings { gravity: WellSettings::INSTANT_GRAVITY, lock_delay: 200, previews: 2, ..usual };
    let mut play = play_blocks(custom(fast), "", "wait 199");
    let well = play.game().own();
    assert_eq!((well.piece().unwrap().y, well.stats().pieces, well.piece_queue().previews().count()), (0, 0, 2));
    run_script(&mut play, "wait 1");
    assert_eq!(play.game().own().stats().pieces, 1);

    let refused = |hold| play_blocks(custom(WellSettings { hold, ..usual }), "", "hold, hold, hold").refused();
    assert_eq!([HoldRule::Unlimited, HoldRule::Once, HoldRule::Off].map(refused), [0, 2, 3]);
    assert!(Playthrough::<Blocks>::start(setup(custom(WellSettings { previews: 6, ..usual }), "")).is_err());
}

#[test]
fn custom_garbage_keeps_its_hole_unless_it_is_messy() {
    let holes = |messiness| {
        let play = play_blocks(
            custom(WellSettings { gravity: 0, garbage: 2, messiness, ..Default::default() }),
            "",
            "wait 20000",
        );
        assert_eq!(play.game().own().field().garbage_rows(), 10);
        play.report().board[10..].iter().map(|row| row.find('.')).collect::<HashSet<_>>().len()
    };
    assert!(holes(0) == 1 && holes(100) > 3);
}

#[test]
fn each_randomiser_deals_in_its_own_way() {
    let deal = |randomiser| {
        let mut queue = play_blocks(custom(WellSettings { randomiser, ..Default::default() }), "", "")
            .game()
            .own()
            .piece_queue()
            .clone();
        // The first piece has entered, so this skips to the start of a bag.
        (0..13 + 1_400).filter_map(|_| queue.take()).skip(13).collect::<Vec<Shape>>()
    };
    let is_even = |shapes: &[Shape], length: usize| {
        shapes
            .chunks(length)
            .all(|bag| bag.iter().all(|shape| bag.iter().filter(|&other| other == shape).count() == length / 7))
    };
    let repeats = |shapes: &[Shape]| shapes.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!(is_even(&deal(Randomiser::Bag7), 7));
    assert!(is_even(&deal(Randomiser::Bag14), 14) && !is_even(&deal(Randomiser::Bag14), 7));
    assert!(repeats(&deal(Randomiser::History)) < 30 && repeats(&deal(Randomiser::Random)) > 150);
}

#[test]
fn a_deal_code_carries_every_new_option() {
    let settings = WellSettings {
        gravity: 0,
        lock_delay: 250,
        entry_delay: 50,
        previews: 0,
        hold: HoldRule::Off,
        randomiser: Randomiser::History,
        garbage: 5,
        messiness: 30,
    };
    let options = Options { rows: 150, rule_set: RuleSet::Surge, redo_faults: true, ..custom(settings) };
    assert_eq!(Options::from_numbers(&mut OptionNumbers(options.to_numbers().iter())), Some(options));
}

#[test]
fn the_timeline_gives_the_pace_of_each_part_however_long_the_game() {
    let play = bot_plays(blocks_options(Mode::Ultra, ""), 1_000);
    let rates = play.game().own().timeline().rates(play.now());
    assert_eq!(rates.len(), 20);
    assert!(rates.iter().all(|rates| rates.pieces_per_second == 2.0));
    let attack: f32 = rates.iter().map(|rates| rates.attack_per_minute / 10.0).sum();
    assert_eq!(attack.round() as u32, play.game().own().stats().attack);
}
