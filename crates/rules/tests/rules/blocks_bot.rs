//! Falling blocks' move generator and perfect clear search.

use std::{collections::HashSet, sync::atomic::AtomicBool};

use recess_rules::{
    AnyPlaythrough, GameCommand, Playthrough, SearchLimit, SeededRng, Setup, Status,
    blocks::{
        Action, Blocks, Key, Mode, Options, RuleSet, SKYLINE, Shape, Spin, Stack,
        bot::{
            BeamSearch, BotView, MoveGenerator, PerfectClear, Placement, ReachablePlacements, SearchEffort, Style,
            Turns, find_perfect_clear, play_out,
        },
    },
};
use strum::VariantArray;

use crate::support::{blocks_options, place, play_blocks, setup};

#[test]
fn a_place_that_needs_a_half_turn_is_reached_by_real_keys() {
    let mut rng = SeededRng::new(1);
    let mut half_turns = 0;
    for queue in ["T", "L", "S", "I"].repeat(40) {
        let mut row = || (0..10).map(|_| if rng.below(100) < 35 { '#' } else { '.' }).collect::<String>();
        let position = [(); 6].map(|()| row()).join("/");
        let start = || play_blocks(blocks_options(Mode::Zen, queue), &position, "");
        let view = BotView::of(start().game().own()).unwrap();
        let by_quarters: Vec<_> = view.routes_without_hold(Turns::Quarters).placements().collect();
        for placement in view.routes_without_hold(Turns::QuartersAndHalves).placements() {
            let needs_half_turn = !by_quarters.contains(&placement);
            assert_eq!(view.keys_to(placement).unwrap().contains(&Key::Flip), needs_half_turn);
            if needs_half_turn {
                let mut play = start();
                place(&mut play, placement);
                assert_eq!(*play.game().own().field().stack(), view.stack.with(placement.piece).0, "{position}");
                half_turns += 1;
            }
        }
    }
    assert!(half_turns > 20, "{half_turns}");
}

#[test]
fn the_generator_agrees_with_key_by_key_search_on_ragged_stacks() {
    let mut rng = SeededRng::new(1);
    let mut finder = MoveGenerator::new();
    let mut spins = 0;
    for (&shape, height) in Shape::VARIANTS.iter().flat_map(|shape| [5, 9, 14, 15, 22].map(|height| (shape, height))) {
        let mut column = || (0..height).fold(0, |column, y| column | u64::from(rng.below(100) < 32) << y);
        let stacks: Vec<Stack> = (0..29).map(|_| Stack(std::array::from_fn(|_| column()))).collect();
        let mut count = finder.search(&stacks, shape);
        for (lane, stack) in stacks.iter().enumerate() {
            let routes = stack.spawn_position(shape).map(|piece| {
                ReachablePlacements::from(piece, None, stack, Some(RuleSet::Standard), false, Turns::Quarters)
            });
            let all: Vec<_> = routes.iter().flat_map(ReachablePlacements::placements).collect();
            let mut places: HashSet<_> = all.iter().map(|end| (end.piece.turns, end.piece.x, end.piece.y)).collect();
            count -= places.len() as u64;
            finder.for_each_placement(lane, |piece| {
                assert!(places.remove(&(piece.turns, piece.x, piece.y)), "{piece:?} on {stack:?}");
                let best = all.iter().filter(|end| end.piece == piece).map(|end| end.spin).max().unwrap();
                assert_eq!(finder.spin_of(lane, stack, piece), best, "{piece:?} on {stack:?}");
                spins += u32::from(best != Spin::None);
            });
            assert!(places.iter().all(|&(.., y)| y >= SKYLINE), "{places:?} on {stack:?}");
        }
        assert_eq!(count, 0);
    }
    assert!(spins > 20);
}

#[test]
fn a_sweep_empties_the_field_or_is_proved_impossible() {
    let search = |queue: &str, position: &str| {
        let options = Options { mode: Mode::Zen, queue: Options::parse_queue(queue).unwrap(), ..Options::default() };
        let mut play = Playthrough::<Blocks>::start(setup(options, position)).unwrap();
        let known: Vec<Shape> = play.game().own().piece_queue().known().collect();
        let found = find_perfect_clear(
            &BotView::of(play.game().own()).unwrap(),
            &known,
            &SearchLimit::nodes(0, &AtomicBool::new(false)),
        );
        let PerfectClear::Found(pieces) = found else { return Err(found) };
        for &piece in &pieces {
            let placement = Placement { piece, spin: Spin::None };
            let keys = BotView::of(play.game().own()).unwrap().keys_to(placement).unwrap();
            assert!(keys.into_iter().all(|key| play.play(GameCommand::Act(Action::Tap(key)))));
        }
        assert_eq!(play.game().own().field().stack().height(), 0);
        Ok(pieces.len())
    };
    assert_eq!(search("SIOLJT", "######..../######..../######..../######...."), Ok(4));
    assert_eq!(search("ZOOOOO", ""), Ok(5));
    assert_eq!(search("SSSSSS", "######..../######...."), Err(PerfectClear::Impossible));
}

#[test]
fn the_attacking_bot_survives_and_sends_garbage_under_every_rule_set() {
    for &rule_set in RuleSet::VARIANTS {
        let options = Options { mode: Mode::Marathon, rule_set, ..Options::default() };
        let mut play = Playthrough::<Blocks>::start(Setup::new(7, options)).unwrap();
        play_out(&mut play, vec![Box::new(BeamSearch(Style::Attacking, SearchEffort::of_width(32)))], 200, |_| {});
        let attack = play.game().own().stats().attack;
        assert!(play.status() == Status::Playing && attack >= 130, "{rule_set:?}: {attack}");
    }
}
