//! What a relay says in mid-game. While the other relay is sound, the game goes on unharmed.

use bisaat_app::features::rooms::{Action, Destination};
use bisaat_harness::{
    network::{HOST, Pair},
    random_player,
};
use serde_json::json;

pub fn check(input: &[u8]) {
    let mut pair = playing();
    for line in String::from_utf8_lossy(input).lines().take(20) {
        // An event may stand alone on its line, since only such a line gets its values changed.
        let is_event = line.starts_with('{');
        let text = if is_event { format!("[\"EVENT\",\"0\",{line}]") } else { line.to_owned() };
        pair.relays.say(0, &text, &mut pair.phones);
        pair.relay();
    }
    for (who, mv) in ["g2g4", "d8h4"].into_iter().enumerate() {
        pair.wait(15);
        pair.phones[who].moves(mv);
    }
    pair.wait(15);
    for phone in &pair.phones {
        random_player::check_view(phone);
        assert_eq!(phone.disk.borrow().finished_games(), 1);
    }
}

/// Its keys are the same each time, so the seeds hold events that are truly this room's.
fn playing() -> Pair {
    let mut pair = Pair::serverless();
    pair.act(HOST, Action::Enter(Destination::Create));
    pair.start();
    pair.play("f2f3 e7e5");
    pair
}

pub fn seeds() -> Vec<String> {
    let seen = playing().relays.all[0].seen.clone();
    let id = &seen.last().expect("the relay has carried the game")["id"];
    let others = [
        json!(["EOSE", "0"]),
        json!(["CLOSED", "1", "auth-required: who are you?"]),
        json!(["OK", id, false, "rate-limited: slow down"]),
        json!(["OK", id, true, ""]),
        json!(["NOTICE", "hello"]),
    ];
    let lines = |values: &[_]| Vec::from_iter(values.iter().map(ToString::to_string)).join("\n");
    vec![lines(&seen[..2]), lines(&seen[seen.len() - 3..]), lines(&others)]
}
