//! What a relay or a spectator can learn and do.

use base64::{Engine, prelude::BASE64_STANDARD};
use bisaat_rooms::{Action, Message, Offer, Terms};

use crate::sim::{GUEST, HOST, Sim, timed};

#[test]
fn a_relay_sees_no_name_code_key_or_move() {
    let mut sim = Sim::game(Terms::default(), "e4 e5");
    sim.act(GUEST, Action::Say { message: Message::Text { text: "meet at noon".into() } });
    let invite = sim.invite();
    let secrets = [invite.code.to_string(), invite.key.unwrap().to_string()];
    assert!(sim.relays[0].seen.len() > 3);
    for event in sim.relays.iter().flat_map(|relay| &relay.seen) {
        let bytes = BASE64_STANDARD.decode(event["content"].as_str().unwrap()).unwrap();
        assert!(
            miniz_oxide::inflate::decompress_to_vec(&bytes)
                .ok()
                .is_none_or(|it| !it.starts_with(b"{\""))
        );
        let seen = format!("{event}{}", String::from_utf8_lossy(&bytes));
        for secret in [&secrets[0], &secrets[1], "Guest", "\"e2e4", "meet at"] {
            assert!(!seen.contains(secret), "{secret}");
        }
    }
}

#[test]
fn old_letters_change_nothing_when_they_come_again() {
    let mut sim = Sim::game(timed(600, 0), "e4 e5 Nf3 Nf6");
    sim.act(GUEST, Action::Offer { offer: Offer::Takeback });
    sim.act(HOST, Action::Accept { offer: Offer::Takeback });
    let old: Vec<_> = sim.relays.iter().flat_map(|relay| relay.seen.clone()).collect();
    sim.relays.iter_mut().for_each(|relay| relay.forget());
    for who in [HOST, GUEST] {
        sim.reopen(who);
        sim.wait(1);
        old.iter().for_each(|event| sim.push(0, event));
        sim.wait(3);
    }
    assert_eq!([HOST, GUEST].map(|who| sim.moves(who)), ["e4 e5 Nf3"; 2]);
    assert_eq!(sim.view(HOST).offers.by(Offer::Takeback), None);
}

#[test]
fn a_spectator_cannot_read_a_challenge() {
    let mut sim = Sim::game(Terms::default(), "f3 e5 g4 Qh4");
    let watcher = sim.join(sim.invite(), 0);
    for who in [HOST, GUEST] {
        sim.act(who, Action::Say { message: Message::Challenge { invite: format!("link {who}") } });
    }
    let invites =
        |who: usize| sim.devices[who].client.challenges().map(|it| it.invite).collect::<Vec<_>>();
    assert_eq!([HOST, GUEST].map(invites), [["link 0", "link 1"]; 2]);
    let stored = sim.devices[watcher].store.borrow().values().next().unwrap().1["journal"].clone();
    let pages = stored["pages"].as_array().unwrap().iter().map(|page| {
        let packed = BASE64_STANDARD.decode(page.as_str().unwrap()).unwrap();
        String::from_utf8(miniz_oxide::inflate::decompress_to_vec(&packed).unwrap()).unwrap()
    });
    let records = pages.collect::<String>() + &stored["rest"].to_string();
    assert!(records.contains("challenge") && !records.contains("link "));
}
