//! Finding a game among many: their order, the filters, studies, and a position.

use bisaat_app::{
    features::{
        analysis,
        history::{Action, Filter, Kind, Row, Screen},
    },
    game::{Pace, Site},
};
use bisaat_rooms::online::Speed;
use bisaat_rules::Side;

use bisaat_harness::{
    files::{import_pgn, saved_file},
    phone::Phone,
};

const DECEMBER: &str = r#"[White "Me"] [Black "Dec-early"] [Date "2025.12.02"] [UTCTime "09:00:00"] [TimeControl "60"] 1. e4 e5 2. Nf3 Nc6 1-0
[White "Dec-late"] [Black "Me"] [Date "2025.12.02"] [UTCTime "21:00:00"] [TimeControl "600+5"] 1. Nf3 Nc6 2. e4 e5 3. Bb5 1-0
[White "Me"] [Black "Dec-noon"] [Date "2025.12.02"] [UTCTime "12:00:00"] [Site "https://lichess.org/abcd1234"] 1. d4 0-1
"#;
const JULY: &str =
    r#"[White "Me"] [Black "July"] [Date "2025.07.30"] 1. e4 c5 (1... e5 2. Nf3 Nc6) 0-1"#;

fn library() -> Phone {
    let mut phone = Phone::new();
    [DECEMBER, JULY].into_iter().for_each(|pgn| import_pgn(&mut phone, pgn));
    phone.act(Action::Own("Me".into(), true));
    let mut phone = phone.reopened();
    phone.act(Screen::Games);
    phone
}

fn opponents(phone: &Phone) -> String {
    phone
        .history()
        .listed()
        .iter()
        .map(|it| &*it.names[!it.you.unwrap()])
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn games_are_listed_by_when_they_were_played_and_each_filter_narrows_them() {
    let (mut phone, all) = (library(), Filter::default);
    let cases = [
        (all(), "Dec-late Dec-noon Dec-early July"),
        (Filter { side: Some(Side::Black), ..all() }, "Dec-late"),
        (Filter { pace: Some(Pace::Live(Speed::Bullet)), ..all() }, "Dec-early"),
        (Filter { kind: Some(Kind::Site(Site::Lichess)), ..all() }, "Dec-noon"),
        (Filter { until: "2025-07-30".parse().ok(), ..all() }, "July"),
        (
            Filter { since: "2025-07-31".parse().ok(), side: Some(Side::White), ..all() },
            "Dec-noon Dec-early",
        ),
        (Filter { opponent: "LY".into(), ..all() }, "Dec-early July"),
        (Filter { opponent: "me".into(), ..all() }, ""),
    ];
    for (filter, wanted) in cases {
        phone.act(Action::Filter(filter.clone()));
        assert_eq!(opponents(&phone), wanted, "{filter:?}");
    }
}

#[test]
fn a_position_is_found_by_any_order_of_moves_and_its_game_opens_there() {
    let mut phone = library();
    phone.act(analysis::Action::Open);
    phone.moves("e2e4 b8c6 g1f3 e7e5");
    phone.act(analysis::Action::Find);
    phone.wait(1000);
    let found: Vec<_> =
        phone.history().listed().iter().filter(|it| it.you.is_some()).cloned().collect();
    assert_eq!(found.iter().map(|it| it.moves).collect::<Vec<_>>(), [3, 2]);
    phone.act(Action::Open(found[0].id));
    assert_eq!(phone.review().line().1, 4);
}

#[test]
fn a_studys_chapters_are_listed_by_name_under_it_and_go_out_together() {
    let chapter = |name| {
        format!(
            "[Event \"Rook endings: {name}\"] [StudyName \"Rook endings\"] [ChapterName \"{name}\"] {{ {name} }} *\n\n"
        )
    };
    let mut phone = library();
    import_pgn(&mut phone, &["Lucena", "Philidor", "Back rank"].map(chapter).concat());
    let rows = |phone: &mut Phone, is_open| -> Vec<String> {
        phone.act(Action::Unfold("Rook endings".into(), is_open));
        let name = |row: &Row| match row {
            Row::Study { name, chapters, .. } => Some(format!("{name} {chapters}")),
            Row::Game(entry) => entry.study.as_ref().map(|_| format!("{:?}", entry.title())),
        };
        phone.games_page().rows.0.iter().filter_map(name).collect()
    };
    assert_eq!(rows(&mut phone, false), ["Rook endings 3"]);
    assert_eq!(
        rows(&mut phone, true)[1..],
        ["Lucena", "Philidor", "Back rank"].map(|it| format!("Named({it:?})"))
    );
    let first = phone.history().listed().iter().find(|it| it.study.is_some()).unwrap().id;
    phone.act(Action::ExportStudy(first));
    let file = saved_file(&mut phone);
    assert!(
        file.matches("[Event").count() == 3 && file.find("Lucena") < file.find("Back rank"),
        "{file}"
    );
    for (undoes, left) in [(true, 7), (false, 4)] {
        phone.act(Action::DeleteStudy(first));
        assert_eq!(phone.history().total(), 4);
        undoes.then(|| phone.act(Action::Undelete));
        phone.wait(20_000);
        assert_eq!(phone.disk.borrow().finished_games(), left);
    }
}

#[test]
fn a_file_with_two_of_the_players_accounts_offers_both_names() {
    let game = |(round, name)| format!("[White \"{name}\"] [Black \"rival{round}\"] 1. e4 0-1\n");
    let mut phone = Phone::new();
    import_pgn(
        &mut phone,
        &["sana", "Sana_K"].repeat(6).into_iter().enumerate().map(game).collect::<String>(),
    );
    let mut offered: Vec<_> = phone.import_sheet().owners.into_iter().map(|it| it.0).collect();
    offered.sort();
    assert_eq!(offered, ["Sana_K", "sana"]);
}
