//! Links to rooms, as they are printed, pasted and typed.

use proptest::prelude::*;
use recess_net::{Invite, Key, Site};

fn site(text: &str) -> Site {
    text.parse().unwrap()
}

#[test]
fn a_site_has_one_spelling() {
    for (typed, written, socket) in [
        ("https://Games.Example.org", "https://games.example.org/", "wss://games.example.org/socket"),
        ("https://example.org:443/Recess", "https://example.org/Recess/", "wss://example.org/Recess/socket"),
        ("http://10.0.0.7:7622/index.html?from=chat", "http://10.0.0.7:7622/", "ws://10.0.0.7:7622/socket"),
        ("http://[fd00::7]/", "http://[fd00::7]/", "ws://[fd00::7]/socket"),
    ] {
        assert_eq!((site(typed).to_string(), site(typed).socket_url()), (written.into(), socket.into()));
    }
    for wrong in
        ["example.org", "ftp://example.org/", "https://example.org:99999/", "https://me@example.org/", "https://"]
    {
        assert!(wrong.parse::<Site>().is_err(), "{wrong}");
    }
}

#[test]
fn a_link_is_found_as_people_send_or_type_it() {
    let secret = Key([0x99, 0xe8, 0x24, 0xdf, 0xa1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let expected = site("http://192.168.1.5:7622/").invite(Some(secret));
    assert_eq!(expected.to_string(), "http://192.168.1.5:7622/#room=K7M2-9QX1");
    for text in [
        "快来玩：http://192.168.1.5:7622/#room=K7M2-9QX1。",
        "Join us (<http://192.168.1.5:7622/#room=K7M2-9QX1>), now!",
        "192.168.1.5:7622/#ROOM=k7m29qxl",
        "１９２．１６８．１．５：７６２２＃room＝K7M2－9QX1",
    ] {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text}");
    }
    let public: Invite = "games.example.org/#room=K7M2-9QX1".parse().unwrap();
    assert_eq!(
        public.site,
        Some(site("https://games.example.org/")),
        "a secret never crosses the internet in the clear"
    );
    for damaged in ["http://192.168.1.5:7622/#room=K7M2-9Q", "http://192.168.1.5:7622/#room=", "#room=K7M2-9QX1"] {
        assert_eq!(damaged.parse::<Invite>().unwrap_err().key, "invite-link-damaged", "{damaged}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_secret_and_its_short_form_survive_a_link(bytes: [u8; 16]) {
        for secret in [Key(bytes), Key(bytes).short()] {
            let invite = site("https://example.org/recess/").invite(Some(secret));
            prop_assert_eq!(invite.to_string().parse(), Ok(invite));
        }
        prop_assert_eq!(Key(bytes).short().to_code().len(), 9);
    }

    #[test]
    fn no_text_around_a_link_panics(before in "\\PC{0,30}", after in "\\PC{0,30}") {
        let read = format!("{before}#room={after}").parse::<Invite>();
        prop_assert!(read.is_err() || read.is_ok_and(|invite| invite.site.is_some() && invite.secret.is_some()));
    }
}
