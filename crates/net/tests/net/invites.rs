use proptest::prelude::*;
use recess_net::{Address, AddressScope, Invite, Key};

fn invite(text: &str) -> Invite {
    let addresses = text.split(' ').map(|address| address.parse().unwrap()).collect();
    Invite { addresses, fingerprint: Key([7; 16]), secret: Some(Key([9; 16])), site: None }
}

#[test]
fn an_invite_survives_a_chat_app() {
    let invite = invite("192.168.1.7:7621 [2001:db8::7]:80 games.example.org:1");
    let text = invite.to_string();
    let wrapped = text.as_bytes().chunks(13).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\r\n> ");
    let wide: String = text.chars().map(|symbol| char::from_u32(symbol as u32 + 0xfee0).unwrap()).collect();
    for message in [
        format!("Recess at 8? Use {text} and bring tea 2"),
        format!("来下棋：「{}」快点", text.to_lowercase()),
        wrapped,
        wide,
        text.replace('-', " \u{200b}"),
    ] {
        assert_eq!(message.parse(), Ok(invite.clone()), "{message}");
    }
}

#[test]
fn a_cut_or_mistyped_invite_is_caught() {
    let text = invite("10.0.0.1:7621").to_string();
    let key = |text: &str| text.parse::<Invite>().unwrap_err().key;
    assert_eq!(key("see you at eight"), "invite-missing");
    for at in (7..text.len()).filter(|&at| &text[at..=at] != "-") {
        assert_eq!(key(&text[..at]), "invite-damaged");
        assert_eq!(
            key(&format!("{}{}{}", &text[..at], if &text[at..=at] == "X" { 'Y' } else { 'X' }, &text[at + 1..])),
            "invite-damaged"
        );
    }
}

#[test]
fn an_invite_of_format_1_is_still_read() {
    let text =
        "RECESS-045GE1R7-0W3GE1R7-0W3GE1R7-0W3GE289-144GJ289-144GJ289-144GJ29H-74S2WC1E-68Q3EEHQ-6RS32810-40GAA17J";
    assert_eq!(text.parse(), Ok(invite("192.0.2.7:7621")));
}

#[test]
fn an_invite_knows_the_scope_of_its_addresses() {
    let cases = [
        ("127.0.0.1:1 [::1]:1 localhost", AddressScope::ThisComputer),
        ("192.168.0.2 10.1.1.1 172.17.0.1 100.64.0.1 [fd00::1]:2 den.local:3", AddressScope::ThisNetwork),
        ("203.0.113.5:1 2001:db8::1 games.example.org", AddressScope::Internet),
    ];
    for (addresses, scope) in cases {
        assert!(addresses.split(' ').all(|address| invite(address).scope() == scope), "{addresses}");
    }
    assert!(["0.0.0.0:1", "a:0", "a b:1", "a:70000", ""].iter().all(|address| address.parse::<Address>().is_err()));
}

proptest! {
#![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

#[test]
fn any_text_around_an_invite_does_no_harm(before in "\\PC*(recess)?\\PC*", after in "\\PC*") {
let invite = invite("192.0.2.7:7621");
prop_assert!(before.parse::<Invite>().is_err());
prop_assert_eq!(format!("{before}{invite}{after}").parse(), Ok(invite));
}
}
