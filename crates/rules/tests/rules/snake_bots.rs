//! Snake's bots on open boards, in mazes and in duels.

use recess_rules::{
    AnyPlaythrough, Playthrough, Seat, Setup, Size, Status,
    snake::{Mode, Options, Skill, Snake, Tail, bot::play_out, mazes},
};

#[test]
fn it_fills_every_board_with_an_even_side() {
    let sizes = (2..=9).flat_map(|cols| (2..=9).filter_map(move |rows| Size::new(cols, rows)));
    for (seed, size) in (0..).zip(sizes.filter(|size| size.area() % 2 == 0)) {
        for (length, tail, fruits, wrap) in [
            (1, Tail::Strict, 1, false),
            (3, Tail::Safe, 1, false),
            (2, Tail::Strict, 3, true),
            (4, Tail::Strict, 1, false),
        ] {
            let options =
                Options { mode: Mode::Fill, size: Some(size), length, tail, fruits, wrap, ..Options::default() };
            // A narrow board has no room for a long snake.
            let Ok(mut play) = Playthrough::<Snake>::start(Setup::new(seed, options)) else { continue };
            play_out(&mut play, |_| Skill::Cunning, |_| {});
            assert_eq!((play.status(), play.game().own().body().len()), (Status::Won, size.area()), "{options:?}");
        }
    }
}

#[test]
fn it_fills_a_small_lawn_in_fewer_steps_than_lanes_allow_and_a_larger_one_on_lanes() {
    // On lanes, 10×10 takes about 1,010 steps.
    for (side, games, most_steps) in [(10, 20, 965), (18, 1, 8_000)] {
        let size = Size::new(side, side);
        let options = Options { mode: Mode::Fill, size, length: 1, tail: Tail::Strict, ..Options::default() };
        let mut steps = 0;
        for seed in 0..games {
            let mut play = Playthrough::<Snake>::start(Setup::new(seed, options)).unwrap();
            play_out(&mut play, |_| Skill::Cunning, |_| {});
            assert_eq!(play.status(), Status::Won, "{side}, seed {seed}");
            steps += play.game().own().steps();
        }
        assert!(steps / games < most_steps, "{side}: {}", steps / games);
    }
}

#[test]
fn the_bot_finishes_each_maze() {
    assert!(mazes::count() >= 20);
    for level in 1..=mazes::count() {
        let options = Options { mode: Mode::Mazes, level, ..Options::default() };
        let position = mazes::position(level).map(String::from);
        let mut play = Playthrough::<Snake>::start(Setup { position, ..Setup::new(1, options) }).unwrap();
        play_out(&mut play, |_| Skill::Cunning, |_| {});
        assert_eq!((play.status(), play.game().eaten()), (Status::Won, mazes::quota(level)), "level {level}");
    }
}

#[test]
fn each_skill_beats_the_one_below() {
    for (better, worse) in [(Skill::Cunning, Skill::Careful), (Skill::Careful, Skill::Hungry)] {
        let options = Options { mode: Mode::Duel, size: Size::new(16, 12), ..Options::default() };
        let wins = (0..4).filter(|&seed| {
            let mut play = Playthrough::<Snake>::start(Setup::new(seed, options)).unwrap();
            let own = Seat(1 + seed as u8 % 2);
            play_out(&mut play, |seat| if seat == own { better } else { worse }, |_| {});
            play.game().champion() == Some(own)
        });
        assert!(wins.count() >= 3, "{better:?}");
    }
}
