//! Real servers and bots.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use recess_net::{Invite, MatchSettings, client::bot, protocol::JoinMode};
use recess_rules::{
    AnyPlaythrough, SeededRng,
    checkers::{Skill, bot::Bot},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{TIMEOUT, TestClient, delay::delayed};
use crate::program::{KillOnDrop, command, error_message, json_of, output, output_in, until};

/// Starts programs whose files all go into one temporary folder.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn start(&self, arguments: &str) -> KillOnDrop {
        let mut command = command();
        command.current_dir(self.0.path()).env("XDG_CACHE_HOME", self.0.path()).env("XDG_DATA_HOME", self.0.path());
        KillOnDrop(
            command.args(arguments.split_whitespace()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
        )
    }

    fn serve(&self, arguments: &str) -> (KillOnDrop, Invite) {
        let mut server = self.start(&format!("serve --listen 127.0.0.1:0 {arguments}"));
        let line = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        (server, serde_json::from_str::<Value>(&line).unwrap()["invite"].as_str().unwrap().parse().unwrap())
    }
}

fn final_state(mut bot: KillOnDrop) -> Value {
    until("a bot's end", || bot.0.try_wait().unwrap().is_some());
    assert!(bot.0.wait().unwrap().success());
    let mut text = String::new();
    bot.0.stdout.take().unwrap().read_to_string(&mut text).unwrap();
    serde_json::from_str(&text).unwrap()
}

#[test]
fn six_bots_finish_a_game_and_agree() {
    let sandbox = Sandbox::new();
    let (_server, invite) = sandbox.serve("");
    let states = [(); 6]
        .map(|()| sandbox.start(&format!("join {invite} --bot --seats 6 --hop double --room 棋室")))
        .map(final_state);
    assert!(states.iter().all(|state| *state == states[0]));
    assert_eq!(
        (&states[0]["state"], states[0]["places"].as_array().unwrap().len(), &states[0]["refused"]),
        (&json!("Won"), 6, &json!(0))
    );
    let winner = states[0]["places"][0].as_u64().unwrap() as usize;
    assert_eq!(states[0]["players"][winner - 1], json!({ "name": "Bot", "place": 1 }));
    assert!(!sandbox.0.path().join("recess/settings.ron").exists());
}

#[test]
fn distant_bots_agree_on_a_match_of_each_real_time_game_through_a_kill_of_the_server() {
    let sandbox = Sandbox::new();
    let (server, invite) = sandbox.serve("--data rooms");
    let distant = delayed(&invite);

    let matches = [
        ("link", "--mode race --size 4x4 --rounds 2"),
        ("blocks", "--mode dig --handicap 3,3,3 --skill 5"),
        ("snake", "--size 10x8 --speed hard --rounds 1 --skill 1"),
    ];
    let bots = matches.map(|(game, setup)| {
        [1, 2, 3].map(|number| {
            let file = format!("{game}{number}.ron");
            let arguments = format!(
                "--bot --room {game} --name bot{number} --game {game} {setup} --seats 3 --seed 1 --record {file}"
            );
            (sandbox.start(&format!("join {distant} {arguments}")), file)
        })
    });
    let journal = sandbox.0.path().join("rooms/rooms.jsonl");
    until("play", || {
        let text = std::fs::read_to_string(&journal).unwrap();
        text.contains(r#""drop""#)
            && matches.iter().all(|(game, _)| text.contains(&format!(r#"["{game}",{{"actions""#)))
    });
    drop(server);
    let _server = sandbox.serve("--data rooms");
    for room in bots {
        let states = room.map(|(bot, file)| {
            let state = final_state(bot);
            let checked = json_of(&output_in(sandbox.0.path(), &format!("replay --check {file}"), b""));
            assert_eq!(checked, state);
            state
        });
        assert!(states.iter().all(|state| *state == states[0]));
        let lengths = ["places", "players"].map(|field| states[0][field].as_array().unwrap().len());
        assert_eq!((&states[0]["state"], lengths), (&json!("Won"), [3, 3]));
    }
}

#[test]
fn no_acknowledged_move_is_lost_when_clients_and_the_server_are_killed() {
    let sandbox = Sandbox::new();
    let mut rng = SeededRng::new(1);
    let (mut server, invite) = sandbox.serve("--data rooms");
    // The game cannot go on without this player, so no bot finishes while it is being killed.
    let mut witness =
        TestClient::join(&invite, "witness", JoinMode::Seat, MatchSettings { seats: 4, ..MatchSettings::default() });
    let start_bot = |number: usize| sandbox.start(&format!("join {invite} --bot --name bot{number}"));
    let mut bots = [0, 1, 2].map(|number| Some(start_bot(number)));
    let mut play_until = |is_done: &dyn Fn(&TestClient) -> bool| {
        let began = Instant::now();
        while !is_done(&witness) {
            assert!(began.elapsed() < TIMEOUT && witness.error.is_none(), "{:?}", witness.replies.last());
            if let Some(request) = bot::next_request(witness.replica(), &Bot::new(Skill::DEFAULT, 0)) {
                witness.client.send(request);
            }
            let received = witness.replies.len();
            witness.within(Duration::from_secs(1), |guest| guest.replies.len() > received);
        }
    };
    for kill in 1..=30 {
        play_until(&|guest| guest.replica().playthrough.as_ref().is_some_and(|play| play.log_len() >= 3 * kill));
        thread::sleep(Duration::from_micros(rng.below(3_000) as u64));
        match rng.below(5) {
            number @ 0..3 => {
                bots[number] = None;
                bots[number] = Some(start_bot(number));
            }
            _ => {
                drop(server);
                let (restarted, new_invite) = sandbox.serve("--data rooms");
                server = restarted;
                assert_eq!(new_invite, invite);
            }
        }
    }
    play_until(&|guest| guest.replica().finished().is_some());

    let witnessed = witness.replica().finished().unwrap();
    let mut newcomer = TestClient::join(&invite, "newcomer", JoinMode::Watch, MatchSettings::default());
    newcomer.until(|guest| guest.replica().finished().is_some());
    assert_eq!(newcomer.replica().finished().unwrap().raw_log(), witnessed.raw_log());
    for state in bots.into_iter().flatten().map(final_state) {
        assert_eq!(
            (&state["places"], &state["time_ms"]),
            (&witnessed.report().details["places"], &json!(witnessed.now()))
        );
    }
}

#[test]
fn a_server_whose_disk_fills_stops_and_later_goes_on_with_the_same_game() {
    let sandbox = Sandbox::new();
    let (server, invite) = sandbox.serve("--data rooms");
    drop(server);
    // With the signal ignored, a write past the limit is cut short and then fails, as on a full disk.
    let script = r#"trap "" XFSZ; ulimit -f 8; exec "$0" serve --listen 127.0.0.1:0 --data rooms"#;
    let mut limited = Command::new("sh");
    limited.args(["-c", script]).arg(command().get_program()).current_dir(sandbox.0.path());
    let mut limited = KillOnDrop(limited.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    BufReader::new(limited.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let bots = [1, 2].map(|number| sandbox.start(&format!("join {invite} --bot --name bot{number}")));
    until("the server's end", || limited.0.try_wait().unwrap().is_some());
    assert_eq!(limited.0.wait().unwrap().code(), Some(1));
    let journal = std::fs::read_to_string(sandbox.0.path().join("rooms/rooms.jsonl")).unwrap();
    assert!(journal.contains("move"), "the disk must fill during the game");

    let _server = sandbox.serve("--data rooms");
    let [first, second] = bots.map(final_state);
    assert_eq!(first, second);
    assert_eq!((&first["state"], &first["refused"]), (&json!("Won"), &json!(0)));
}

#[test]
fn a_bot_prints_an_invite_that_leads_to_its_room() {
    let sandbox = Sandbox::new();
    let (_server, server_invite) = sandbox.serve("");
    let mut command = command();
    command.env("XDG_CACHE_HOME", sandbox.0.path()).args([
        "join",
        &server_invite.to_string(),
        "--bot",
        "--room",
        "den",
    ]);
    let mut first = KillOnDrop(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let line = BufReader::new(first.0.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let invite: Invite = line.parse().unwrap();
    assert_ne!(invite, server_invite);
    assert_eq!(final_state(sandbox.start(&format!("join {invite} --bot --name other"))), final_state(first));
}

#[test]
fn the_advertised_address_is_the_one_in_the_invite() {
    for address in ["203.0.113.5:7621", "[2001:db8::7]:443", "games.example.org:9"] {
        assert_eq!(Sandbox::new().serve(&format!("--advertise {address}")).1.address_list(), address);
    }
}

#[test]
fn bad_arguments_and_a_taken_port_or_folder_are_named() {
    let sandbox = Sandbox::new();
    let (_server, invite) = sandbox.serve("--data rooms");
    let data = sandbox.0.path().display();
    for (arguments, cause) in [
        (format!("serve --listen {} --data {data}/other", invite.address_list()), "already listening"),
        (format!("serve --listen 127.0.0.1:0 --data {data}/rooms"), "Another server"),
        ("serve --advertise a:b".into(), "HOST:PORT"),
        ("join hello --bot".into(), "no invite"),
        (format!("join {} --bot --lang zh", &invite.to_string()[..40]), "不完整"),
        (format!("join {invite} --bot --seats 5"), "--seats"),
        (format!("join {invite} --bot --mode puzzle"), "classic"),
        (format!("join {invite} --bot --game blocks --mode zen"), "versus, sprint, dig"),
        (format!("join {invite} --bot --game blocks --seats 9"), "--seats"),
        (format!("join {invite} --bot --game snake --rounds 0"), "--rounds"),
        (format!("join {invite} --bot --game snake --skill 4"), "--skill"),
        (format!("join {invite} --bot --game link --size 60x60"), "too large"),
        (format!("join {invite} --bot --name {}", "x".repeat(21)), "1 to 20"),
    ] {
        assert!(error_message(&arguments, "").contains(cause), "{arguments}");
    }
    assert!(String::from_utf8_lossy(&output("serve --help", "").stdout).contains("127.0.0.1:7621"));
}

#[test]
#[ignore = "needs user namespaces; scripts/test runs it where the system allows them"]
fn a_host_is_found_from_another_network_namespace() {
    // The two namespaces are joined by one virtual cable, and to nothing else.
    const SCRIPT: &str = r#"
        unshare --net sleep 300 & far=$!
        until [ "$(readlink /proc/$far/ns/net)" != "$(readlink /proc/self/ns/net)" ]; do sleep 0.05; done
        ip link add near type veth peer name far netns $far
        ip address add 10.9.0.1/24 dev near && ip link set near up
        nsenter --net --target $far sh -c 'ip address add 10.9.0.2/24 dev far && ip link set far up'
        "$0" serve --listen 0.0.0.0:0 --announce '小明 & co' --data rooms >invite &
        for try in $(seq 30); do
            nsenter --net --target $far "$0" nearby >found
            grep -q invite found && break
        done
        cat invite found
    "#;
    let sandbox = Sandbox::new();
    let mut isolated = Command::new("unshare");
    isolated
        .args(["--map-root-user", "--net", "--pid", "--fork", "--mount-proc", "sh", "-ec", SCRIPT])
        .arg(command().get_program());
    let output = isolated.current_dir(sandbox.0.path()).output().expect("unshare is installed");
    let text = String::from_utf8_lossy(&output.stdout);
    let log = String::from_utf8_lossy(&output.stderr);
    let [served, found]: [Value; 2] =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<_>>().try_into().expect(&log);
    let invite_in = |object: &Value| object["invite"].as_str().expect(&log).parse::<Invite>().unwrap();
    assert_eq!(found["hosts"][0]["name"], "小明 & co");
    assert_eq!(invite_in(&found["hosts"][0]), Invite { secret: None, ..invite_in(&served) });
    assert!(log.contains("only on this network"), "{log}");
}
