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

use super::{AGES, TestClient};
use crate::program::{Running, command, complaint, output, until};

/// Programs whose files all go into one temporary folder.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn start(&self, arguments: &str) -> Running {
        let mut command = command();
        command.current_dir(self.0.path()).env("XDG_CACHE_HOME", self.0.path()).env("XDG_DATA_HOME", self.0.path());
        Running(
            command.args(arguments.split_whitespace()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
        )
    }

    fn serve(&self, arguments: &str) -> (Running, Invite) {
        let mut server = self.start(&format!("serve --listen 127.0.0.1:0 {arguments}"));
        let line = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        (server, serde_json::from_str::<Value>(&line).unwrap()["invite"].as_str().unwrap().parse().unwrap())
    }
}

fn final_state(mut bot: Running) -> Value {
    until("a bot's end", || bot.0.try_wait().unwrap().is_some());
    assert!(bot.0.wait().unwrap().success());
    let mut text = String::new();
    bot.0.stdout.take().unwrap().read_to_string(&mut text).unwrap();
    serde_json::from_str(&text).unwrap()
}

#[test]
fn six_bots_finish_a_game_and_agree() {
    let lab = Sandbox::new();
    let (_server, invite) = lab.serve("");
    let states = [(); 6]
        .map(|()| lab.start(&format!("join {invite} --bot --seats 6 --hop double --room 棋室")))
        .map(final_state);
    assert!(states.iter().all(|state| *state == states[0]));
    assert_eq!(
        (&states[0]["state"], states[0]["places"].as_array().unwrap().len(), &states[0]["refused"]),
        (&json!("Won"), 6, &json!(0))
    );
    assert!(!lab.0.path().join("recess/settings.ron").exists());
}

#[test]
fn no_acknowledged_move_is_lost_when_clients_and_the_server_are_killed() {
    let (lab, mut rng) = (Sandbox::new(), SeededRng::new(1));
    let (mut server, invite) = lab.serve("--data rooms");
    // The game cannot go on without this player, so no bot finishes while it is being killed.
    let mut witness =
        TestClient::joining(&invite, "witness", JoinMode::Seat, MatchSettings { seats: 4, ..MatchSettings::default() });
    let start_bot = |number: usize| lab.start(&format!("join {invite} --bot --name bot{number}"));
    let mut bots = [0, 1, 2].map(|number| Some(start_bot(number)));
    let mut play_until = |is_done: &dyn Fn(&TestClient) -> bool| {
        let began = Instant::now();
        while !is_done(&witness) {
            assert!(began.elapsed() < AGES && witness.fault.is_none(), "{:?}", witness.replies.last());
            if let Some(request) = bot::next_request(witness.mirror(), &Bot::new(Skill::USUAL, 0)) {
                witness.client.send(request);
            }
            let heard = witness.replies.len();
            witness.within(Duration::from_secs(1), |guest| guest.replies.len() > heard);
        }
    };
    for kill in 1..=30 {
        play_until(&|guest| guest.mirror().play.as_ref().is_some_and(|play| play.log_len() >= 3 * kill));
        thread::sleep(Duration::from_micros(rng.below(3_000) as u64));
        match rng.below(5) {
            number @ 0..3 => {
                bots[number] = None;
                bots[number] = Some(start_bot(number));
            }
            _ => {
                drop(server);
                let again;
                (server, again) = lab.serve("--data rooms");
                assert_eq!(again, invite);
            }
        }
    }
    play_until(&|guest| guest.mirror().finished().is_some());

    let told = witness.mirror().finished().unwrap();
    let mut newcomer = TestClient::joining(&invite, "newcomer", JoinMode::Watch, MatchSettings::default());
    newcomer.until(|guest| guest.mirror().finished().is_some());
    assert_eq!(newcomer.mirror().finished().unwrap().log(), told.log());
    for state in bots.into_iter().flatten().map(final_state) {
        assert_eq!((&state["places"], &state["time_ms"]), (&told.report().details["places"], &json!(told.now())));
    }
}

#[test]
fn a_bot_prints_an_invite_that_leads_to_its_room() {
    let lab = Sandbox::new();
    let (_server, operators) = lab.serve("");
    let mut command = command();
    command.env("XDG_CACHE_HOME", lab.0.path()).args(["join", &operators.to_string(), "--bot", "--room", "den"]);
    let mut first = Running(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let line = BufReader::new(first.0.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let invite: Invite = line.parse().unwrap();
    assert_ne!(invite, operators);
    assert_eq!(final_state(lab.start(&format!("join {invite} --bot --name other"))), final_state(first));
}

#[test]
fn the_advertised_address_is_the_one_in_the_invite() {
    for place in ["203.0.113.5:7621", "[2001:db8::7]:443", "games.example.org:9"] {
        assert_eq!(Sandbox::new().serve(&format!("--advertise {place}")).1.places(), place);
    }
}

#[test]
fn bad_arguments_and_a_taken_port_or_folder_are_named() {
    let lab = Sandbox::new();
    let (_server, invite) = lab.serve("--data rooms");
    let data = lab.0.path().display();
    for (arguments, cause) in [
        (format!("serve --listen {} --data {data}/other", invite.places()), "already listening"),
        (format!("serve --listen 127.0.0.1:0 --data {data}/rooms"), "Another server"),
        ("serve --advertise a:b".into(), "HOST:PORT"),
        ("join hello --bot".into(), "no invite"),
        (format!("join {} --bot --lang zh", &invite.to_string()[..40]), "不完整"),
        (format!("join {invite} --bot --seats 5"), "--seats"),
        (format!("join {invite} --bot --mode puzzle"), "classic"),
        (format!("join {invite} --bot --name {}", "x".repeat(21)), "1 to 20"),
    ] {
        assert!(complaint(&arguments, "").contains(cause), "{arguments}");
    }
    assert!(String::from_utf8_lossy(&output("serve --help", "").stdout).contains("127.0.0.1:7621"));
}

#[test]
#[ignore = "needs user namespaces; scripts/test runs it where the system allows them"]
fn a_host_is_found_from_another_network_namespace() {
    // Two namespaces joined by one cable, and to nothing else.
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
    let lab = Sandbox::new();
    let mut isolated = Command::new("unshare");
    isolated
        .args(["--map-root-user", "--net", "--pid", "--fork", "--mount-proc", "sh", "-ec", SCRIPT])
        .arg(command().get_program());
    let output = isolated.current_dir(lab.0.path()).output().expect("unshare is installed");
    let (text, log) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    let [served, found]: [Value; 2] =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<_>>().try_into().expect(&log);
    let invite_in = |object: &Value| object["invite"].as_str().expect(&log).parse::<Invite>().unwrap();
    assert_eq!(found["hosts"][0]["name"], "小明 & co");
    assert_eq!(invite_in(&found["hosts"][0]), Invite { secret: None, ..invite_in(&served) });
    assert!(log.contains("only on this network"), "{log}");
}
