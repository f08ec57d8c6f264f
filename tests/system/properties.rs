//! What must hold for any seed and any script.

use bevy::prelude::*;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use recess::internals::{
    app,
    games::{
        self,
        blocks::{
            play::{Locked, Mino, Shaft},
            rules::{self as blocks, Blocks, Key},
        },
        checkers::{
            play::{InHole, Marble},
            rules::{self as checkers, Checkers, HopRule, Move},
        },
        link::{
            play::{Hinted, Selected, Tile},
            rules::{self as link, Link, Shift, Square, board, dealer, path},
        },
        snake::{
            play::{Feature, Spine},
            rules::{self as snake, Snake},
        },
    },
    kit::{
        AnyPlaythrough, Cell, Chance, Code, Deed, Dir, Game, Grid, Order, Origin, Playthrough, Replay, Seat, Setup,
        Size, from_ron, to_ron,
    },
    shell::{
        board::{At, GamePiece},
        session::Session,
    },
};
use strum::VariantArray;

/// A game, with a way to play it at random and to check its entities.
trait Sampled: Game {
    fn options(chance: &mut Chance) -> Self::Options;
    fn actions(&self, chance: &mut Chance) -> Vec<Self::Action>;
    fn assert_entities(&self, world: &mut World);
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}

fn cells_with<C: Component>(world: &mut World) -> Vec<Cell> {
    sorted(world.query_filtered::<&At, (With<C>, With<GamePiece>)>().iter(world).map(|at| at.0))
}

impl Sampled for Link {
    fn options(chance: &mut Chance) -> link::Options {
        link::Options {
            size: Size::new(2 + 2 * chance.below(3), 2 + chance.below(4)),
            shift: chance.pick(Shift::VARIANTS).unwrap(),
            mode: chance.pick(&[link::Mode::Classic, link::Mode::Relaxed, link::Mode::Race]).unwrap(),
            grade: chance.pick(link::Grade::VARIANTS).unwrap(),
            ..default()
        }
    }

    fn actions(&self, chance: &mut Chance) -> Vec<link::Action> {
        let pair = chance.pick(&path::legal_pairs(self.board()).collect::<Vec<_>>());
        let stray = link::Action::Pick(Cell::new(chance.below(6) as i32, chance.below(7) as i32));
        let others = [
            stray,
            stray,
            link::Action::Hint,
            link::Action::Shuffle,
            link::Action::Deselect,
            link::Action::Bomb,
            link::Action::Fog,
        ];
        pair.filter(|_| chance.below(2) == 0)
            .map_or(vec![chance.pick(&others).unwrap()], |pair| pair.map(link::Action::Pick).into())
    }

    fn assert_entities(&self, world: &mut World) {
        assert_eq!(
            sorted(
                world.query_filtered::<(&At, &Tile), With<GamePiece>>().iter(world).map(|(at, tile)| (at.0, tile.0))
            ),
            sorted(board::tiles(self.board()))
        );
        assert_eq!(cells_with::<Selected>(world), sorted(self.own().selected()));
        assert_eq!(cells_with::<Hinted>(world), sorted(self.own().hinted().into_iter().flat_map(link::ends)));
    }
}

impl Sampled for Blocks {
    fn options(chance: &mut Chance) -> blocks::Options {
        let handling = blocks::Handling {
            das: chance.below(200) as u16,
            arr: chance.below(3) as u16 * 20,
            soft: chance.below(3) as u8 * 20,
        };
        let mode = chance.pick(blocks::Mode::VARIANTS).unwrap();
        // Five squares side by side clear two rows.
        blocks::Options {
            mode,
            level: 1 + chance.below(mode.top_level().into()) as u8,
            handling,
            queue: vec![blocks::Shape::O; chance.below(30)],
            ..default()
        }
    }

    fn actions(&self, chance: &mut Chance) -> Vec<blocks::Action> {
        use blocks::Action::{Press, Release, Speed, Tap};
        let key = chance.pick(&[Key::Left, Key::Right, Key::Cw, Key::Ccw, Key::Soft, Key::Hold, Key::Flip]).unwrap();
        let column = self.own().field().blocks().count() / 4 % 5 * 2;
        match chance.below(8) {
            0 => vec![Press(key)],
            1 | 2 => vec![Release(key)],
            3 => vec![Tap(key), Speed(chance.below(5) as u8)],
            _ => [vec![Tap(Key::Left); 8], vec![Tap(Key::Right); column], vec![Tap(Key::Drop)]].concat(),
        }
    }

    fn assert_entities(&self, world: &mut World) {
        let mut minoes = world.query::<(Entity, &At, &Mino, Has<Locked>)>();
        let seat_of = |mino| {
            std::iter::successors(Some(mino), |&entity| world.get::<ChildOf>(entity).map(ChildOf::parent))
                .find_map(|entity| world.get::<Shaft>(entity))
                .unwrap()
                .0
        };
        let drawn = minoes
            .iter(world)
            .map(|(entity, at, mino, is_locked)| (seat_of(entity), at.0, format!("{:?}", mino.0), is_locked));
        let ruled = self.wells().iter().flat_map(|well| {
            let falling = well
                .piece()
                .into_iter()
                .flat_map(|piece| piece.cells().map(|cell| (cell, blocks::Block::Of(piece.shape), false)));
            let locked = well.field().blocks().map(|(cell, block)| (cell, block, true));
            locked.chain(falling).map(|(cell, block, is_locked)| (well.seat(), cell, format!("{block:?}"), is_locked))
        });
        assert_eq!(sorted(drawn), sorted(ruled));
    }
}

impl Sampled for Snake {
    fn options(chance: &mut Chance) -> snake::Options {
        let size = Size::new(8 + chance.below(12), 4 + chance.below(12));
        let mode = chance.pick(snake::Mode::VARIANTS).unwrap();
        snake::Options {
            mode,
            size: size.filter(|_| mode != snake::Mode::Mazes),
            level: if mode == snake::Mode::Mazes { 1 + chance.below(20) as u8 } else { 1 },
            seats: 2 + chance.below(3) as u8,
            wrap: chance.below(4) > 0,
            fruits: 1 + chance.below(12) as u16,
            length: 1 + chance.below(4) as u16,
            ..default()
        }
    }

    fn actions(&self, chance: &mut Chance) -> Vec<Dir> {
        vec![chance.pick(&Dir::ALL).unwrap()]
    }

    fn assert_entities(&self, world: &mut World) {
        let on_lawn = || self.serpents().filter(|(_, serpent)| serpent.is_on_lawn());
        let mut spines = world.query::<&Spine>();
        let cells = |spine: &Spine| spine.segments.iter().map(|&segment| world.get::<At>(segment).unwrap().0).collect();
        assert_eq!(
            sorted(spines.iter(world).map(|spine| (spine.seat, cells(spine)))),
            sorted(on_lawn().map(|(seat, serpent)| (seat, serpent.body().clone())))
        );
        let features =
            sorted(world.query::<(&At, &Feature)>().iter(world).map(|(at, feature)| (at.0, feature.0.symbol())));
        assert_eq!(
            features,
            sorted(
                self.garden()
                    .squares
                    .iter()
                    .map(|(cell, square)| (cell, square.symbol()))
                    .filter(|(_, symbol)| "*!#".contains(*symbol) || symbol.is_ascii_digit())
            )
        );
        // So no fruit or bug has been put on the snake.
        assert!(
            on_lawn()
                .flat_map(|(_, serpent)| serpent.body())
                .all(|&cell| matches!(self.garden().squares[cell], snake::Square::Head | snake::Square::Body(_)))
        );
    }
}

impl Sampled for Checkers {
    fn options(chance: &mut Chance) -> checkers::Options {
        let seats = chance.pick(&checkers::Options::SEAT_COUNTS).unwrap();
        checkers::Options {
            seats,
            hop: chance.pick(HopRule::VARIANTS).unwrap(),
            teams: seats > 3 && chance.below(2) == 0,
            ..default()
        }
    }

    fn actions(&self, chance: &mut Chance) -> Vec<Move> {
        let legal: Vec<Move> = self
            .position()
            .moves()
            .flat_map(|(from, holes)| holes.iter().map(move |to| Move::between(from, to)))
            .collect();
        assert_eq!(legal.len() as u32, self.position().count_moves());
        chance.pick(&legal).into_iter().chain([Move(chance.below(130) as u8, chance.below(130) as u8)]).collect()
    }

    fn assert_entities(&self, world: &mut World) {
        let marbles = sorted(world.query::<(&Marble, &InHole)>().iter(world).map(|(marble, hole)| (marble.0, hole.0)));
        let seats = self.options().seats_from(Seat::FIRST);
        assert_eq!(
            marbles,
            sorted(seats.flat_map(|seat| self.position().marbles(seat).iter().map(move |hole| (seat, hole))))
        );
    }
}

fn opened<G: Game>(setup: &Setup<G::Options>) -> App {
    let mut app = app::core();
    Session::new(Box::new(Playthrough::<G>::start(setup.clone()).unwrap()), Origin::default()).open(app.world_mut());
    app
}

fn holds_for<G: Sampled>(seed: u64, frame: u64) {
    let chance = &mut Chance::new(seed);
    let setup = Setup::new(seed, <G as Sampled>::options(chance));
    let (mut app, mut script) = (opened::<G>(&setup), Vec::new());
    for _ in 0..120 {
        let session = app.world().resource::<Session>();
        let seat = Some(Seat(2)).filter(|&seat| chance.below(2) == 0 && session.game::<G>().unwrap().may_act(seat));
        let orders = match chance.below(60) {
            0 => vec![Order::Pause, Order::Wait(40), Order::Do(None, Deed::Undo), Order::Resume],
            1 if chance.below(4) == 0 => vec![Order::Do(None, Deed::GiveUp)],
            2..9 => vec![Order::Do(None, chance.pick(&[Deed::Undo, Deed::Redo, Deed::Continue]).unwrap())],
            9..28 => vec![Order::Wait(chance.below(400) as u64)],
            _ => session
                .game::<G>()
                .unwrap()
                .actions(chance)
                .into_iter()
                .map(|action| Order::Do(seat, Deed::Act(action)))
                .collect(),
        };
        app::play_script::<G>(&mut app, &orders, 16);
        script.extend(orders);
        app.world().resource::<Session>().game::<G>().unwrap().clone().assert_entities(app.world_mut());
    }

    let mut again = opened::<G>(&setup);
    app::play_script::<G>(&mut again, &script, frame);
    assert_eq!(
        app::final_state(again.world_mut()),
        app::final_state(app.world_mut()),
        "the frame length changed the game"
    );

    let play = &*app.world().resource::<Session>().play;
    let replay: Replay = from_ron(&to_ron(&Replay::of(play, Origin::default()))).unwrap();
    assert_eq!(games::rulebook(G::ID).open(&replay).unwrap().report(), play.report(), "its replay led elsewhere");

    let code: Code = play.code().to_string().parse().unwrap();
    let decoded = (games::rulebook(code.game).decode)(&code.setup).unwrap();
    let dealt = Playthrough::<G>::start(decoded.with_options(decoded.options.read().unwrap())).unwrap();
    assert_eq!(dealt.report(), play.wound_back().report(), "its code dealt something else");
}

/// Plays the dealer's own order by the real path search and the real shift.
fn assert_clearable(deal: &dealer::Deal, shift: Shift) {
    let mut board = Grid::from_fn(deal.board.size(), |cell| deal.board[cell].and_then(|kind| Some((cell, kind))));
    for origins in &deal.clearing {
        let [a, b] =
            origins.map(|origin| board.cells_where(|square| square.tile().is_some_and(|tile| tile.0 == origin))[0]);
        assert!(board[a].tile().unwrap().1 == board[b].tile().unwrap().1 && path::are_joined(&board, a, b));
        (board[a], board[b]) = (Square::Empty, Square::Empty);
        shift.pack(&mut board, deal.board.size().cells());
    }
    assert!(board.cells_where(Square::is_tile).is_empty());
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn link_agrees_with_its_entities_its_replay_and_any_frame_length(seed: u64, frame in 1..500u64) {
        holds_for::<Link>(seed, frame);
    }

    #[test]
    fn blocks_agrees_with_its_entities_its_replay_and_any_frame_length(seed: u64, frame in 1..500u64) {
        holds_for::<Blocks>(seed, frame);
    }

    #[test]
    fn snake_agrees_with_its_entities_its_replay_and_any_frame_length(seed: u64, frame in 1..500u64) {
        holds_for::<Snake>(seed, frame);
    }

    #[test]
    fn checkers_agrees_with_its_entities_its_replay_and_any_frame_length(seed: u64, frame in 1..500u64) {
        holds_for::<Checkers>(seed, frame);
    }

    #[test]
    fn every_deal_and_shuffle_can_be_cleared(seed: u64, cols in 2..8usize, rows in 2..9usize, walls in 0..25usize) {
        let (chance, size) = (&mut Chance::new(seed), Size::new(2 * cols, rows).unwrap());
        for &shift in Shift::VARIANTS {
            let rectangle = dealer::deal(&Grid::filled(size, Square::Tile(())), shift, link::Mode::Classic.kinds(), chance.pick(link::Grade::VARIANTS).unwrap(), chance).unwrap();
            assert_clearable(&rectangle, shift);
            prop_assert!(size.area() < 24 || path::equal_neighbours(&rectangle.board).count() * 6 <= size.area());

            // Walls take the place of whole pairs.
            let mut walled = rectangle.board.clone();
            rectangle.clearing.iter().filter(|_| chance.below(100) < walls).flatten().for_each(|&cell| walled[cell] = Square::Wall);
            if let Some(shuffled) = dealer::shuffle(&walled, shift, chance) {
                assert_clearable(&shuffled, shift);
                prop_assert_eq!(sorted(board::tiles(&shuffled.board).map(|tile| tile.1)), sorted(board::tiles(&walled).map(|tile| tile.1)));
                prop_assert_eq!(shuffled.board.cells_where(Square::is_wall), walled.cells_where(Square::is_wall));
            }
            let shuffled = dealer::shuffle(&rectangle.board, shift, chance).unwrap();
            prop_assert_eq!(board::shape_of(&shuffled.board), board::shape_of(&rectangle.board));
        }
    }
}
