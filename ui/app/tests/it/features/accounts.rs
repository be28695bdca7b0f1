//! Games fetched by name, from stand-ins for Lichess and chess.com.

use bisaat_app::{
    AnyAction, Tab,
    features::{
        accounts::{Account, Action, Refusal, Report, Trouble},
        history::{self, Kind},
        inbox, review,
    },
    game::Site,
};
use bisaat_mock_sites::{Ending, Mishap, Sites};
use bisaat_protocol::{HostEvent, Slot};
use bisaat_rules::Side;

use bisaat_harness::{
    files::{export, export_pgn, import, import_pgn},
    phone::{Disk, Phone},
};

/// Three months of them.
const GAMES: usize = 150;
const MINUTE: u64 = 60_000;

fn with_mishaps(mishaps: &[Option<Mishap>]) -> Phone {
    let sites = Sites { mishaps: mishaps.iter().copied().collect(), ..Sites::with("Sana", GAMES) };
    Phone::with(Disk { sites, ..Disk::default() })
}

fn add(phone: &mut Phone, site: Site, names: &str) {
    phone.act(Action::Offer(site, String::new()));
    phone.act(Action::Add(site, names.into()));
}

fn fetch_again(phone: &mut Phone) -> Report {
    phone.act(Action::Offer(Site::Lichess, String::new()));
    phone.act(Action::FetchAll);
    report(phone)
}

/// That of the last fetch, once all have ended.
fn report(phone: &mut Phone) -> Report {
    phone.wait(10 * MINUTE);
    let mut fetch = phone.accounts_page().fetch;
    assert_eq!((fetch.running, phone.transfers.downloads.len()), (None, 0));
    fetch.reports.pop().unwrap()
}

fn kept(phone: &Phone) -> usize {
    phone.disk.borrow().finished_games()
}

fn asked(phone: &Phone) -> usize {
    phone.disk.borrow().sites.asked.len()
}

#[test]
fn a_players_games_arrive_with_their_clocks_and_are_theirs() {
    for site in Site::ALL {
        let mut phone = with_mishaps(&[]);
        add(&mut phone, site, " @SANA ");
        assert_eq!((report(&mut phone).added, report(&mut phone).trouble), (GAMES, None));
        let mut phone = phone.reopened();
        assert_eq!(
            export_pgn(&mut phone).matches("1. e4 { [%clk 0:02:59] }").count(),
            GAMES * 2 / 3
        );
        let listed = phone.history().listed();
        assert!(listed.iter().all(|it| it.kind() == Kind::Site(site)));
        let sides: Vec<_> = listed.iter().map(|it| it.you.unwrap()).collect();
        assert_eq!(sides, [Side::Black, Side::White].repeat(GAMES / 2), "latest first");
    }
}

#[test]
fn the_latest_come_first_and_can_be_opened_while_the_rest_are_awaited() {
    for (site, stall) in
        [(Site::Lichess, vec![Some(30_000)]), (Site::ChessCom, vec![None, Some(0)])]
    {
        let stall: Vec<_> =
            stall.iter().map(|it| it.map(|bytes| Mishap::Short(bytes, Ending::Silent))).collect();
        let mut phone = with_mishaps(&stall);
        add(&mut phone, site, "sana");
        phone.wait(5000);
        phone.act(history::Screen::Games);
        let (running, latest) =
            (phone.games_page().fetch.running.unwrap(), phone.history().listed()[0].clone());
        assert!(
            running.added == kept(&phone) && (10..GAMES / 2).contains(&running.added),
            "{running:?}"
        );
        assert!(running.progress.is_some_and(|done| done > 0.1 && done < 0.5), "{running:?}");
        phone.act(history::Action::Open(latest.id));
        assert_eq!(phone.review().past().tag("Date"), Some("2025.03.16"));
        phone.wait(10 * MINUTE);
        assert_eq!(kept(&phone), GAMES, "a silent stream is given up, and the rest is asked for");
    }
}

#[test]
fn a_later_fetch_takes_only_what_is_new_and_brings_back_nothing_deleted() {
    for (site, most_sent) in [(Site::Lichess, 6), (Site::ChessCom, 35)] {
        let mut phone = with_mishaps(&[]);
        add(&mut phone, site, "sana");
        report(&mut phone);
        phone.act(history::Screen::Games);
        phone.act(history::Action::Delete(phone.history().listed()[0].id));
        phone.wait(MINUTE);
        phone.disk.borrow_mut().sites.play("Sana", 3);
        phone.disk.borrow_mut().sites.games_sent = 0;
        let mut phone = phone.reopened();
        assert_eq!((fetch_again(&mut phone).added, kept(&phone)), (3, GAMES + 2));
        assert!(phone.disk.borrow().sites.games_sent <= most_sent, "{site:?}");
        assert_eq!(fetch_again(&mut phone).added, 0);
    }
}

#[test]
fn a_stream_that_is_cut_anywhere_is_taken_up_with_no_gap_and_no_duplicate() {
    let target = "/api/games/user/sana?pgnInJson=true&clocks=true";
    let headers = [("accept", "application/x-ndjson"), ("user-agent", "x")]
        .map(|(a, b)| (a.into(), b.into()));
    let after_a_game =
        Sites::with("Sana", GAMES).answer(target, &headers).body.find('\n').unwrap() + 1;
    for site in Site::ALL {
        for bytes in [10, after_a_game, 5000, 20_000] {
            for ending in [Ending::Broken, Ending::Clean, Ending::Silent] {
                let mut phone =
                    with_mishaps(&[bytes, bytes * 2].map(|it| Some(Mishap::Short(it, ending))));
                add(&mut phone, site, "sana");
                let Report { added, trouble, .. } = report(&mut phone);
                assert_eq!(
                    (added, trouble, kept(&phone)),
                    (GAMES, None, GAMES),
                    "{site:?} {bytes} {ending:?}"
                );
            }
        }
    }
}

#[test]
fn a_kill_or_a_stop_leaves_no_gap_even_if_more_games_are_played_meanwhile() {
    for site in Site::ALL {
        for writes in [3, 4, 20, 36, 37, 38, 70, 140, usize::MAX] {
            let stall = (writes == usize::MAX).then_some(Mishap::Short(40_000, Ending::Silent));
            let mut phone = with_mishaps(&[stall, stall]);
            phone.writes_left = Some(writes);
            add(&mut phone, site, "sana");
            phone.wait(8000);
            phone.act(Action::Stop);
            assert!(
                kept(&phone) < GAMES && (phone.is_killed() || phone.transfers.downloads.is_empty())
            );
            phone.disk.borrow_mut().sites.play("Sana", 4);
            let mut phone = phone.reopened();
            add(&mut phone, site, "sana");
            assert_eq!(
                (report(&mut phone).trouble, kept(&phone)),
                (None, GAMES + 4),
                "{site:?} {writes}"
            );
        }
    }
}

#[test]
fn after_a_429_nothing_is_asked_for_a_minute_even_after_a_restart() {
    for site in Site::ALL {
        let mut phone = with_mishaps(&[Some(Mishap::Status(429))]);
        add(&mut phone, site, "sana");
        let before = asked(&phone);
        phone.wait(MINUTE / 2);
        let mut phone = Phone::open(
            phone.disk.clone(),
            phone.now.wall,
            bisaat_harness::phone::surroundings(None, None),
        );
        add(&mut phone, site, "sana");
        phone.wait(MINUTE / 2 - 1000);
        assert!(phone.accounts_page().fetch.running.unwrap().is_slowed && asked(&phone) == before);
        assert_eq!(report(&mut phone).added, GAMES);
    }
}

#[test]
fn each_trouble_is_named_and_only_a_real_account_is_kept() {
    let often = |mishap| vec![Some(mishap); 9];
    let cases = [
        ("nobody", Vec::new(), Trouble::Unknown, 0),
        ("gone", Vec::new(), Trouble::Closed, 0),
        ("sana", often(Mishap::Status(429)), Trouble::Busy, 1),
        ("sana", often(Mishap::Status(503)), Trouble::Refused(503), 1),
        ("sana", often(Mishap::Short(5, Ending::Broken)), Trouble::Cut, 1),
        ("sana", often(Mishap::SignIn), Trouble::Strange, 1),
    ];
    for site in Site::ALL {
        for (name, mishaps, trouble, accounts) in &cases {
            let mut phone = with_mishaps(mishaps);
            phone.disk.borrow_mut().sites.players.entry("gone".into()).or_default().is_closed =
                true;
            add(&mut phone, site, name);
            assert_eq!(report(&mut phone).trouble, Some(*trouble), "{site:?}");
            assert!(
                phone.accounts_page().accounts.len() == *accounts && asked(&phone) <= 4,
                "{site:?} {trouble:?}"
            );
        }
    }
}

#[test]
fn a_fetch_that_lost_the_network_goes_on_when_the_app_comes_back() {
    let mut phone = with_mishaps(&[]);
    add(&mut phone, Site::Lichess, "sana");
    report(&mut phone);
    phone.disk.borrow_mut().sites.play("Sana", 2);
    phone.disk.borrow_mut().is_offline = true;
    assert_eq!(fetch_again(&mut phone).trouble, Some(Trouble::Offline));
    phone.disk.borrow_mut().is_offline = false;
    [HostEvent::Suspended, HostEvent::Resumed]
        .into_iter()
        .for_each(|it| phone.act(AnyAction::Host(it)));
    assert_eq!((report(&mut phone).trouble, kept(&phone)), (None, GAMES + 2));
}

#[test]
fn a_variant_is_counted_and_a_game_under_way_comes_once_it_has_ended() {
    for site in Site::ALL {
        let mut phone = with_mishaps(&[]);
        let under_way = if site == Site::Lichess { 70 } else { GAMES - 1 };
        phone.disk.borrow_mut().sites.play("Sana", 0)[3].is_variant = true;
        phone.disk.borrow_mut().sites.play("Sana", 0)[under_way].is_ongoing = true;
        add(&mut phone, site, "sana");
        let Report { added, variants, .. } = report(&mut phone);
        assert_eq!((added, variants), (GAMES - 2, 1));
        phone.disk.borrow_mut().sites.play("Sana", 0)[under_way].is_ongoing = false;
        let Report { added, variants, .. } = fetch_again(&mut phone);
        assert_eq!((added, variants), (1, 0), "{site:?}");
    }
}

#[test]
fn several_names_are_fetched_in_turn_and_what_is_no_name_is_never_sent() {
    let mut phone = with_mishaps(&[]);
    phone.disk.borrow_mut().sites.play("omar_2", 4);
    add(&mut phone, Site::Lichess, "sana ../admin");
    assert_eq!(
        (phone.accounts_page().refusal, asked(&phone)),
        (Some(Refusal::NotAName("../admin".into())), 0)
    );
    (0..2).for_each(|_| {
        add(&mut phone, Site::Lichess, "Sana, nobody https://www.chess.com/member/omar_2");
    });
    let last = report(&mut phone);
    assert_eq!(last.account, Some(Account { site: Site::ChessCom, name: "omar_2".into() }));
    assert_eq!((phone.accounts_page().accounts.len(), kept(&phone)), (2, GAMES + 4));
}

#[test]
fn nothing_is_fetched_unasked_until_the_player_turns_that_on() {
    let mut phone = with_mishaps(&[]);
    add(&mut phone, Site::Lichess, "sana");
    report(&mut phone);
    for (is_on, games) in [(false, GAMES), (true, GAMES + 2)] {
        phone.act(Action::Automatic(is_on));
        phone.wait(MINUTE);
        phone.act(AnyAction::Host(HostEvent::Suspended));
        phone.disk.borrow_mut().sites.play("Sana", 1);
        phone.wait(120 * MINUTE);
        let before = asked(&phone);
        phone = phone.reopened();
        phone.wait(MINUTE);
        assert_eq!((kept(&phone), asked(&phone) > before), (games, is_on));
    }
}

#[test]
fn a_lichess_link_opens_its_game_where_it_points_and_is_not_fetched_twice() {
    let mut phone = with_mishaps(&[]);
    phone.act(inbox::Action::Text("Look! https://lichess.org/san00002abcd/black#7.".into()));
    phone.wait(5000);
    assert_eq!((phone.app.screen(), phone.review().line().1), (review::Screen::Review.into(), 7));
    assert_eq!(phone.board().bottom, Side::Black);
    phone.disk.borrow_mut().sites.play("Sana", 0)[9].is_ongoing = true;
    for (id, trouble) in [("san00009", Trouble::Ongoing), ("zzzzzzzz", Trouble::Unknown)] {
        phone.act(inbox::Action::Paste(format!("lichess.org/{id}")));
        phone.wait(5000);
        assert_eq!(phone.games_page().fetch.reports[0].trouble, Some(trouble));
    }
    add(&mut phone, Site::Lichess, "sana");
    assert_eq!((report(&mut phone).added, kept(&phone)), (GAMES - 2, GAMES - 1));
}

#[test]
fn games_that_came_in_a_file_or_a_backup_are_not_doubled() {
    let mut old = with_mishaps(&[]);
    add(&mut old, Site::ChessCom, "sana");
    report(&mut old);
    old.act(Tab::You);
    let [mut by_file, mut by_backup] = [with_mishaps(&[]), with_mishaps(&[])];
    import_pgn(&mut by_file, &export_pgn(&mut old));
    add(&mut by_file, Site::ChessCom, "sana");
    import(&mut by_backup, &export(&mut old));
    assert_eq!((report(&mut by_file).added, fetch_again(&mut by_backup).added), (0, 0));
    assert_eq!((kept(&by_file), kept(&by_backup)), (GAMES, GAMES));
}

#[test]
fn version_1_of_the_accounts_opens_and_knows_how_far_it_had_got() {
    let phone = with_mishaps(&[]);
    phone.disk.borrow_mut().slots("accounts").current =
        Slot::Text(include_str!("../../fixtures/accounts-v1.json").into());
    phone.disk.borrow_mut().sites.play("Sana", 1);
    let mut phone = phone.reopened();
    assert_eq!((fetch_again(&mut phone).added, kept(&phone)), (1, 2));
}

#[test]
fn a_game_that_chess_com_lists_late_at_the_end_of_a_month_still_comes() {
    let mut sites = Sites::with("Sana", 63);
    sites.play("Sana", 0)[61].is_ongoing = true;
    let mut phone = Phone::with(Disk { sites, ..Disk::default() });
    add(&mut phone, Site::ChessCom, "sana");
    assert_eq!(report(&mut phone).added, 62);
    phone.disk.borrow_mut().sites.play("Sana", 0)[61].is_ongoing = false;
    assert_eq!(fetch_again(&mut phone).added, 1);
}
