//! A game sent as a link or a file.

use bisaat_app::{
    AnyAction, Effect,
    features::{history, inbox::Notice, sharing::Action},
    game::LinkError,
};
use bisaat_protocol::HostEvent;

use bisaat_harness::{
    files::{NOTED, export_pgn, import_pgn, movetext},
    phone::{Phone, surroundings},
};

const TWO_GAMES: &str = "bisaat://g/1eJwz1FNINVEw1DXg4jLUU0gxUTDQNeQCACoaA6oz";

fn offering(pgn: &str, page: Option<&str>) -> Phone {
    let mut phone = Phone::in_surroundings(surroundings(page, None));
    import_pgn(&mut phone, pgn);
    phone.act(history::Screen::Games);
    phone.act(Action::OfferKept(phone.history().listed()[0].id));
    phone
}

fn link_to(pgn: &str, page: Option<&str>) -> String {
    let mut phone = offering(pgn, page);
    phone.act(Action::Link);
    let Some(Effect::Share(link)) = phone.heard.pop() else { panic!("no link") };
    link
}

fn given(event: HostEvent) -> Phone {
    let mut phone = Phone::new();
    (0..2).for_each(|_| phone.act(AnyAction::Host(event.clone())));
    phone.wait(5000);
    phone
}

#[test]
fn a_link_carries_the_whole_game_where_no_server_sees_it() {
    for (page, start) in [
        (Some("https://chess.example.org"), "https://chess.example.org/#/g/"),
        (None, "bisaat://g/"),
    ] {
        let link = link_to(NOTED, page);
        assert!(link.starts_with(start), "{link}");
        for event in
            [HostEvent::Link(link.clone()), HostEvent::Text(format!("See ({link}), it's good"))]
        {
            let mut phone = given(event);
            assert_eq!(movetext(&phone.analysis_board().past().pgn()), movetext(NOTED));
            assert_eq!(export_pgn(&mut phone).matches("[Event").count(), 1);
        }
    }
}

#[test]
fn a_link_that_is_cut_changed_newer_or_of_many_games_says_so_and_adds_nothing() {
    let link = link_to(NOTED, None);
    let changed = format!("{}AAAA{}", &link[..60], &link[64..]);
    let cases = [
        (link[..link.len() - 9].to_owned(), LinkError::Damaged),
        (changed, LinkError::Damaged),
        (TWO_GAMES.to_owned(), LinkError::Damaged),
        (link.replace("/g/1", "/g/2"), LinkError::Newer),
    ];
    for (link, error) in cases {
        let phone = given(HostEvent::Link(link));
        assert_eq!(
            (phone.app.notice(), phone.disk.borrow().finished_games()),
            (Some(&Notice::BadLink(error).into()), 0)
        );
    }
}

#[test]
fn a_game_with_too_many_notes_for_a_link_goes_as_a_file() {
    let words: String = (0..30_000u64)
        .map(|it| format!("{:x} ", it.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40))
        .collect();
    let mut phone = offering(&NOTED.replace("Best by test", words.trim()), None);
    assert_eq!(phone.send_sheet().link, None);
    phone.act(Action::File);
    let Some(Effect::SendFile(_, file)) = phone.heard.pop() else { panic!("no file") };
    assert_eq!(file.name, "Ünal-ثنا-2025-07-04.pgn");
    assert!(movetext(std::str::from_utf8(&file.bytes).unwrap()).contains(words.trim()));
}
