//! Good input, damaged at random, through every reader.
//! `MUTATIONS=1000000` makes the runs longer, and `SEED` changes the seed.

use std::{fs, panic, path::Path};

use recess::{
    platform::{
        client::RoomTicket,
        storage::{ScoreJournal, Store},
    },
    session::{persistence::UserMap, settings::Settings},
};
use recess_net::{
    Invite, Key, MatchSettings, MemberId,
    protocol::{JoinMode, Reply, Request, to_json},
    room::{Applicant, Room},
};
use recess_rules::{
    AnyPlaythrough, DealCode, Game, GameId, GameOrigin, LogEntry, Playthrough, Replay, ScriptLine, SeededRng, Setup,
    blocks::{self, Blocks, fumen},
    checkers::Checkers,
    from_ron,
    link::{self, Link},
    parse_script,
    snake::{self, Snake, mazes},
};

pub fn env_number(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

const FRAGMENTS: [&str; 14] =
    ["\n", " ", "0", "9", "255", "65536", "18446744073709551615", "-1", "(", "[", "\"", "名", "\u{feff}", "None"];

pub fn mutated(sample: &str, rng: &mut SeededRng) -> String {
    let mut letters: Vec<char> = sample.chars().collect();
    for _ in 0..=rng.below(4) {
        let at = rng.below(letters.len() + 1);
        let other = rng.below(letters.len() + 1);
        let end = (at + rng.below(4)).min(letters.len());
        let copy: Vec<char> = letters[other..].iter().copied().take(1 + rng.below(12)).collect();
        match rng.below(8) {
            0 => {
                letters.splice(at..end, FRAGMENTS[rng.below(FRAGMENTS.len())].chars());
            }
            1 => {
                letters.splice(at..end, copy);
            }
            2 => {
                letters.drain(at..end);
            }
            // A character replaced by one of its own kind gets past the parser and reaches the rules.
            _ if at.max(other) == letters.len() => {}
            _ if letters[at].is_ascii_digit() => letters[at] = char::from(b'0' + rng.below(10) as u8),
            _ if letters[at].is_whitespace() == letters[other].is_whitespace() => letters[at] = letters[other],
            _ => {}
        }
    }
    letters.into_iter().collect()
}

/// `read` says whether it accepted the text. It must accept each sample and refuse some mutation.
fn fuzz(samples: &[impl AsRef<str>], read: impl Fn(&str) -> bool) {
    let mut rng = SeededRng::new(env_number("SEED", 1));
    let mut refused = 0;
    for sample in samples {
        assert!(read(sample.as_ref()), "{}", sample.as_ref());
    }
    for sample in samples.iter().cycle().take(env_number("MUTATIONS", 400) as usize) {
        let text = mutated(sample.as_ref(), &mut rng);
        let accepted =
            panic::catch_unwind(panic::AssertUnwindSafe(|| read(&text))).unwrap_or_else(|_| panic!("{text:?}"));
        refused += u32::from(!accepted);
    }
    assert!(refused > 0);
}

fn read_saves(folder: &str) -> Vec<String> {
    let mut files: Vec<_> = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("saves").join(folder))
        .unwrap()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    files.retain(|file| !file.ends_with("scores.ron"));
    files.sort();
    files.into_iter().filter_map(|file| fs::read_to_string(file).ok()).collect()
}

fn can_play<G: Game>(options: G::Options, position: Option<&str>, script: &str) -> bool {
    let started = Playthrough::<G>::start(Setup { position: position.map(String::from), ..Setup::new(1, options) });
    let (Ok(mut play), Ok(lines)) = (started, parse_script::<G>(script)) else { return false };
    for line in lines {
        match line {
            ScriptLine::Do(seat, command) => {
                play.play_entry(LogEntry(play.now(), seat.unwrap_or(play.game().mover()), command));
            }
            ScriptLine::Wait(duration) => play.advance_to(play.now() + duration),
            ScriptLine::Pause | ScriptLine::Resume => {}
        }
    }
    !play.report().board.is_empty()
}

const LINK: &str = "pick 0 0\npick 0 1\nhint\nshuffle\n2: pick 1 1\nbomb\nundo\nwait 2000\ncontinue";
const BLOCKS: &str = "press left\nwait 300\ncw\nhold\n2: drop\nrelease left\nflip\ndrop\nundo\nspeed 2\nwait 90000";
const SNAKE: &str = "up\nwait 240\n2: down\nleft\nright\nwait 9000";
const CHECKERS: &str = "move 6 14\nmove 114 106\nundo\nredo\n1: resign\ncontinue";

fn can_play_any_mode(
    position: Option<&str>,
    [link_script, blocks_script, snake_script, checkers_script]: [&str; 4],
) -> bool {
    let link = [link::Mode::Relaxed, link::Mode::Race].map(|mode| {
        can_play::<Link>(
            link::Options { mode, shift: link::Shift::ApartV, ..Default::default() },
            position,
            link_script,
        )
    });
    let blocks = [blocks::Mode::Dig, blocks::Mode::Zen, blocks::Mode::Versus]
        .map(|mode| can_play::<Blocks>(blocks::Options { mode, ..Default::default() }, position, blocks_script));
    let snake = [snake::Mode::Mazes, snake::Mode::Duel]
        .map(|mode| can_play::<Snake>(snake::Options { mode, ..Default::default() }, position, snake_script));
    [&link[..], &blocks, &snake, &[can_play::<Checkers>(Default::default(), position, checkers_script)]]
        .concat()
        .contains(&true)
}

#[test]
fn positions() {
    let star = "1111111111".to_owned() + &".".repeat(101) + "2222222222";
    let samples = [
        "AAB#\nC.BC\n; note",
        "??#.\n?.??\n#?..",
        "IIII..#...\n####.#####",
        ">>@.1\n1.*!#\n.....",
        mazes::position(20).unwrap(),
        &star,
        "v115@vhBVQJTfB",
    ];
    fuzz(&samples, |text| {
        let mut setup = Setup { position: Some(text.into()), ..Setup::new(1, blocks::Options::default()) };
        fumen::unpack(&mut setup).is_ok()
            && can_play_any_mode(setup.position.as_deref(), [LINK, BLOCKS, SNAKE, CHECKERS])
    });
}

#[test]
fn scripts() {
    fuzz(&[LINK, BLOCKS, SNAKE, CHECKERS], |text| can_play_any_mode(None, [text; 4]));
}

#[test]
fn codes() {
    let opens = |code: DealCode| {
        let rules = code.game.rules();
        let blank =
            Replay::of(&Playthrough::<Link>::start(Setup::new(1, Default::default())).unwrap(), GameOrigin::default());
        (rules.decode)(&code.setup)
            .is_some_and(|setup| (rules.load_at_start)(&Replay { game: code.game, setup, ..blank }).is_ok())
    };
    fuzz(&["0G0PV-SXJ"], |text| text.parse().is_ok_and(opens));
    // The checksum stops nearly all of those, so the numbers behind it are damaged too.
    fuzz(&["0 2 0 0 0 1 0", "1 6 0 2 1 3 1 1", "2 0 3 0 0 0 0 0 0 1 4", "3 0 0 0 0 0 0 0"], |text| {
        let numbers: Vec<u64> = text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
        let Some((game, options)) = numbers.split_first() else { return false };
        let game = [GameId::Link, GameId::Blocks, GameId::Snake, GameId::Checkers][*game as usize % 4];
        opens(DealCode { game, setup: Setup::new(1, options.to_vec()) }.to_string().parse().unwrap())
    });
}

#[test]
fn invites() {
    let ticket: RoomTicket = from_ron(&read_saves("v1-online/online")[0]).unwrap();
    fuzz(&[format!("Come: {} !", ticket.invite)], |text| text.parse::<Invite>().is_ok());
}

#[test]
fn scores() {
    for (file, saves) in [("scores.ron", "v1"), ("scores.jsonl", "v2")] {
        let whole = fs::read_to_string(format!("{}/saves/{saves}/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        fuzz(&[whole], |text| {
            let folder = tempfile::tempdir().unwrap();
            let (sender, errors) = std::sync::mpsc::channel();
            fs::write(folder.path().join(file), text).unwrap();
            let store = Store::new(folder.path().into(), sender).read_only();
            let scores = ScoreJournal::open(&store, std::sync::mpsc::channel().0).scores().clone();
            assert!(scores.all().iter().filter_map(|score| scores.place_of(score)).all(|place| place <= 10));
            errors.try_recv().is_err()
        });
    }
}

#[test]
fn saves() {
    fuzz(
        &[
            read_saves("v1"),
            read_saves("v1/maps"),
            read_saves("v1-modes"),
            read_saves("v1-modes/maps"),
            read_saves("v1-online/online"),
        ]
        .concat(),
        |text| {
            let settings = from_ron::<Settings>(text).is_ok() && text.contains("look");
            settings || from_ron::<UserMap>(text).is_ok() || from_ron::<RoomTicket>(text).is_ok()
        },
    );
}

#[test]
fn replays() {
    fuzz(&[read_saves("v1/replays"), read_saves("v1/games"), read_saves("v1-modes/games")].concat(), |text| {
        from_ron::<Replay>(text).is_ok_and(|replay| replay.game.rules().open(&replay).is_ok())
    });
}

#[test]
fn network_messages() {
    let change_settings =
        Request::Settings { settings: MatchSettings { clock_seconds: Some(5), ..MatchSettings::default() }.into() };
    let ready = Request::Ready { ready: true, revision: 3 };
    let requests = [
        change_settings,
        ready.clone(),
        ready,
        Request::Chat { text: "好".into() },
        Request::Move { round: 1, index: 0, from: 6, to: 14 },
        Request::Undo,
        Request::Resign,
    ];
    let checkers = requests.map(|request| to_json(&request) + "\n").concat();
    let real_time = ["link", "blocks", "snake"].map(|game| {
        let terms = format!(r#"{{"type":"terms","terms":{{"game":"{game}","seats":3,"wins":2,"handicaps":[1],"bots":[null,null,1,null,null,null]}}}}"#);
        let ready = r#"{"type":"ready","ready":true,"revision":3}"#;
        let chat = r#"{"type":"chat","text":"go"}"#;
        [&terms, ready, ready, chat, chat, chat, chat, chat, r#"{"type":"reseat","seat":3,"member":2}"#, r#"{"type":"resign"}"#].join("\n")
    });
    fuzz(&[[checkers].as_slice(), &real_time].concat(), |text| {
        let mut room = Room::new("main", MatchSettings::default(), 0);
        for member in 1..=2 {
            let (token, name) = (Key([member; 16]), format!("p{member}"));
            _ = room.join(Applicant { token, name, join_mode: JoinMode::Any, is_invited: true, knows_all_games: true });
        }
        let handle_line = |(now, line): (u64, &str)| {
            _ = serde_json::from_str::<Reply>(line);
            let result = serde_json::from_str(line)
                .map(|request| room.handle_request(MemberId(1 + now as u32 % 2), request, now * 900));
            room.update(now * 900);
            result.is_err()
        };
        (0..).zip(text.lines()).map(handle_line).filter(|&is_malformed| is_malformed).count() == 0
    });
}
