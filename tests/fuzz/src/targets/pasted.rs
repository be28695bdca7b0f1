//! Whatever is pasted or shared: the app shows something sensible, and what it stores is sound.

use bisaat_app::{
    Effect,
    features::{history, inbox, sharing},
};
use bisaat_harness::{files, phone::Phone, random_player};
use bisaat_rules::pgn;

pub fn check(input: &[u8]) {
    let (mut phone, mut rng) = (Phone::new(), super::chance(input));
    phone.act(inbox::Action::Text(String::from_utf8_lossy(input).into_owned()));
    phone.wait(5000);
    random_player::check_view(&phone);
    (0..6).for_each(|_| random_player::step(&mut phone, &mut rng));
    assert_games_are_sound(&phone);
}

/// The next start reads all that is stored, and the games go out as PGN that reads back.
pub fn assert_games_are_sound(phone: &Phone) {
    let mut phone = phone.reopened();
    assert_eq!(phone.app.notice(), None, "it stored damage");
    let kept = phone.disk.borrow().finished_games();
    if kept > 0 {
        let read: Result<Vec<_>, _> = pgn::read(&files::export_pgn(&mut phone)).collect();
        assert_eq!(read.map(|games| games.len()), Ok(kept));
    }
}

pub fn seeds() -> Vec<String> {
    let texts = [
        files::NOTED,
        "Look at this! 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6?? 4. Qxf7#",
        "White to move: 6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1 thanks",
        "7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#; id \"one\";\n7k/8/6K1/8/8/8/8/1Q6 w - - id \"two\";",
        "(https://lichess.org/abcdEFGH/black#12)",
        "https://lichess.org/study/abcdEFGH/ijklMNOP",
        "https://www.chess.com/member/Sana and https://www.chess.com/game/live/12345",
        "https://lichess.org/@/sana",
        "My code is BKRTWZ",
    ];
    texts.map(String::from).into_iter().chain([game_link()]).collect()
}

fn game_link() -> String {
    let mut phone = Phone::new();
    files::import_pgn(&mut phone, files::NOTED);
    phone.act(history::Screen::Games);
    phone.act(sharing::Action::OfferKept(phone.history().listed()[0].id));
    phone.act(sharing::Action::Link);
    let Some(Effect::Share(link)) = phone.heard.pop() else { panic!("there is no link") };
    link
}
