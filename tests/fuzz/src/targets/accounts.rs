//! What Lichess and chess.com answer: a fetch ends, and the games that it keeps are sound.

use bisaat_app::{features::accounts::Action, game::Site};
use bisaat_harness::{
    phone::{Disk, Phone},
    random_player,
};
use bisaat_mock_sites::Sites;

/// It parts the bodies of one fetch's answers.
const BETWEEN: &str = "\n--\n";
const HOUR: u64 = 3_600_000;

pub fn check(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    for site in Site::ALL {
        let bodies = text.split(BETWEEN).map(String::from).collect();
        let phone = fetched(site, Sites { bodies, ..Sites::with("Sana", 2) });
        assert_eq!(phone.transfers.downloads.len(), 0, "the fetch did not end");
        random_player::check_view(&phone);
        super::pasted::assert_games_are_sound(&phone);
    }
}

fn fetched(site: Site, sites: Sites) -> Phone {
    let mut phone = Phone::with(Disk { sites, ..Disk::default() });
    phone.act(Action::Offer(site, String::new()));
    phone.act(Action::Add(site, "sana".into()));
    phone.wait(HOUR);
    phone
}

pub fn seeds() -> Vec<String> {
    let headers = [("accept", "application/x-ndjson"), ("user-agent", "x")]
        .map(|(name, value)| (name.to_owned(), value.to_owned()));
    let answers = |site| {
        let mut sites = Sites::with("Sana", 2);
        let asked = fetched(site, sites.clone()).disk.borrow().sites.asked.clone();
        Vec::from_iter(asked.iter().map(|target| sites.answer(target, &headers).body)).join(BETWEEN)
    };
    Site::ALL.map(answers).into()
}
