//! Reviews by the real engine, and learning from them.

use bisaat_app::{
    AnyAction, AnyScreenView,
    board::{BoardAction, Seek},
    features::{
        history,
        play::{self, Mode},
        review::{self, Detour, Drill, Review},
    },
};
use bisaat_protocol::{HostEvent, Slot, Slots};
use bisaat_review::{Label, Phrase};
use bisaat_rules::{Side, Square};

use bisaat_harness::{files::import_pgn, phone::Phone, steps::open_latest};

/// White's third move gives the queen away.
const BLUNDERED: &str = "e2e4 e7e5 d1h5 b8c6 h5e5 c6e5";

fn reviewing() -> Phone {
    let mut phone = Phone::playing(Mode::Computer, None);
    phone.exchange(BLUNDERED);
    (0..2).for_each(|_| phone.act(play::Action::Resign(Side::White)));
    phone.asked.clear();
    phone.act(review::Action::Begin);
    phone
}

fn reviewed() -> Phone {
    let mut phone = reviewing();
    while phone.think() {}
    phone
}

fn drill(phone: &Phone) -> &Drill {
    phone.app.get::<Review>().drill().unwrap()
}

#[test]
fn a_review_can_be_stopped_and_taken_up_again() {
    let ways: [[AnyAction; 2]; 2] = [
        [false, true].map(|run| review::Action::Run(run).into()),
        [HostEvent::Suspended, HostEvent::Resumed].map(AnyAction::Host),
    ];
    for [stop, go_on] in ways {
        let mut phone = reviewing();
        while phone.review().review().moves().is_empty() {
            assert!(phone.think());
        }
        phone.act(stop);
        assert!(phone.asked.is_empty() && phone.review().progress().is_some_and(|done| done > 0.0));
        phone.act(go_on);
        assert_eq!(phone.asked.len(), 1);
        phone.act(AnyAction::Back);
        assert_eq!(phone.asked, []);
    }
}

#[test]
fn a_blunder_has_an_arrow_and_a_refutation_and_the_review_is_cached() {
    let mut phone = reviewed().reopened();
    open_latest(&mut phone);
    assert_eq!(phone.review().progress(), None);
    phone.act(BoardAction::Seek(Seek::Ply(5)));
    assert_eq!(phone.review().current().unwrap().label, Label::Blunder);
    let board = phone.review().board();
    assert_eq!((board.arrows.len(), board.badge), (1, Some((Square::E5, "blunder"))));
    assert_eq!([board.shapes[0].from, board.shapes[0].to], [Square::C6, Square::E5]);
    phone.act(review::Action::Follow(Detour::Refutation));
    let (line, shown) = phone.review().line();
    assert_eq!((line.plies()[5].san.as_str(), shown), ("Nxe5", 6));
    phone.act(BoardAction::Seek(Seek::Ply(5)));
    assert_eq!(phone.review().detour(), None);
}

#[test]
fn trying_again_refuses_the_mistake_and_takes_any_good_move() {
    let mut phone = reviewed();
    phone.act(review::Action::TryAgain);
    for (mv, solved) in [("h5e5", false), ("h5f7", false), ("f1c4", true)] {
        phone.moves(mv);
        while phone.think() {}
        assert_eq!(matches!(drill(&phone).outcome(), review::Outcome::Solved(_)), solved, "{mv}");
        phone.wait(2000);
    }
    phone.act(review::Action::Next);
    assert_eq!(phone.app.screen(), review::Screen::Review.into());
}

#[test]
fn a_clear_mistake_joins_the_deck_and_comes_back_on_a_later_day() {
    let mut phone = reviewed().reopened();
    assert_eq!(phone.form().games().len(), 1);
    assert_eq!(phone.form().commonest_mistake().map(|(_, count)| count), Some(1));
    phone.act(review::Action::DrillDue);
    phone.moves(&drill(&phone).exercise().best.to_string());
    let (today, phone) = (phone.now.local().date(), phone.reopened());
    assert!(phone.deck().next_due().is_some_and(|day| day > today));
}

#[test]
fn an_imported_game_counts_only_once_the_player_says_which_side_was_theirs() {
    let mut phone = Phone::new();
    import_pgn(&mut phone, "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1");
    open_latest(&mut phone);
    while phone.think() {}
    let counted = |phone: &Phone| (phone.form().games().len(), phone.deck().len());
    phone.act(review::Action::TryAgain);
    phone.act(review::Action::ShowSolution);
    phone.act(AnyAction::Back);
    assert_eq!(counted(&phone), (0, 0));
    phone.act(review::Action::Claim(Some(Side::White)));
    let mut phone = phone.reopened();
    open_latest(&mut phone);
    assert_eq!((counted(&phone), phone.review().past().you), ((1, 1), Some(Side::White)));
}

#[test]
fn a_deleted_game_takes_its_review_along_and_a_kill_never_leaves_that_alone() {
    for (writes, games) in [(1, 1), (9, 0)] {
        let mut phone = reviewed();
        let id = phone.review().past().id;
        let has_review = |phone: &Phone| {
            phone.disk.borrow().records.keys().any(|key| key.as_str() == format!("review-{id}"))
        };
        phone.act(history::Screen::Games);
        assert!(has_review(&phone));
        phone.writes_left = Some(writes);
        phone.act(history::Action::Delete(id));
        phone.wait(20_000);
        assert_eq!((phone.disk.borrow().finished_games(), has_review(&phone)), (games, false));
    }
}

fn reviewed_import() -> Phone {
    let mut phone = Phone::new();
    import_pgn(&mut phone, "[White \"Ünal\"] [Black \"B\"] 1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1");
    open_latest(&mut phone);
    while phone.think() {}
    phone
}

#[test]
fn a_review_is_credited_when_the_player_gives_their_name_afterwards() {
    let mut phone = reviewed_import().reopened();
    for (is_own, counted) in [(true, 1), (false, 0)] {
        phone.act(history::Action::Own("Ünal".into(), is_own));
        assert_eq!((phone.form().games().len(), phone.deck().len()), (counted, counted));
    }
}

#[test]
fn a_card_leaves_the_deck_with_the_wrong_side_with_its_game_or_when_it_is_removed() {
    let ways: [fn(&mut Phone); 3] = [
        |phone| phone.act(review::Action::Claim(Some(Side::Black))),
        |phone| {
            let id = phone.review().past().id;
            phone.act(AnyAction::Back);
            phone.act(history::Action::Delete(id));
            phone.wait(20_000);
        },
        |phone| {
            [review::Action::DrillDue, review::Action::RemoveCard]
                .into_iter()
                .for_each(|it| phone.act(it));
            open_latest(phone);
        },
    ];
    for (way, remove) in ways.into_iter().enumerate() {
        let mut phone = reviewed_import();
        phone.act(review::Action::Claim(Some(Side::White)));
        assert_eq!(phone.deck().len(), 1);
        remove(&mut phone);
        assert_eq!(phone.reopened().deck().len(), 0, "{way}");
    }
}

#[test]
fn a_lesson_asks_for_a_move_plays_the_refutation_out_and_ends_on_what_went_well() {
    let mut phone = reviewed();
    assert_eq!(phone.review().lesson_count(), Some(1));
    phone.act(review::Action::Lessons);
    phone.moves("f1c4");
    while phone.think() {}
    let mut seen = Vec::new();
    while !phone.is_at_rest() {
        phone.wait(100);
        seen.extend(drill(&phone).board().last_move.filter(|mv| seen.last() != Some(mv)));
    }
    assert_eq!(seen[seen.len() - 2..], [[Square::H5, Square::E5], [Square::C6, Square::E5]]);
    (0..2).for_each(|_| phone.act(review::Action::Next));
    assert_eq!(
        (phone.app.screen(), phone.review().is_parting()),
        (review::Screen::Review.into(), true)
    );
}

#[test]
fn a_blunder_is_called_hasty_only_if_the_clocks_say_so() {
    for (clock, is_hasty) in [("0:05:01", true), ("0:04:40", false)] {
        let mut phone = Phone::new();
        let pgn = format!(
            "[TimeControl \"300+3\"] 1. e4 e5 2. Qh5 {{[%clk 0:05:00]}} Nc6 3. Qxe5+ {{[%clk {clock}]}} Nxe5 0-1"
        );
        import_pgn(&mut phone, &pgn);
        open_latest(&mut phone);
        while phone.think() {}
        phone.act(review::Action::Lessons);
        assert_eq!(drill(&phone).note() == Some(&Phrase::plain("lesson-haste")), is_hasty);
    }
}

fn store(phone: &Phone, key: &str, data: &str) {
    let record = format!(r#"{{"version":1,"revision":1,"data":{data}}}"#);
    let slots = Slots { current: Slot::Text(record), backup: Slot::Missing };
    phone.disk.borrow_mut().records.insert(key.to_owned().try_into().unwrap(), slots);
}

#[test]
fn a_card_of_the_first_format_keeps_its_reason() {
    let phone = Phone::new();
    store(
        &phone,
        "mistakes",
        include_str!("../../../../../engine/review/tests/fixtures/deck-1.json"),
    );
    let mut phone = phone.reopened();
    phone.act(review::Action::DrillDue);
    let exercise = drill(&phone).exercise();
    let blow = exercise.reason.as_ref().unwrap().blow().unwrap();
    assert_eq!((blow.mv, blow.tactic.victim().unwrap().square), (exercise.best, Square::D5));
    assert_eq!(exercise.clue(), bisaat_review::Clue::Capture);
    assert_eq!(exercise.demonstration().unwrap().plies()[0].san, "Rxd5");
}

#[test]
fn a_review_of_the_first_format_still_counts_and_is_made_again_when_it_is_opened() {
    let mut phone = Phone::new();
    import_pgn(&mut phone, "[White \"Ünal\"] [Black \"B\"] 1. f3 e5 2. g4 Qh4# 0-1");
    open_latest(&mut phone);
    while phone.think() {}
    let key = format!("review-{}", phone.review().past().id);
    let slots = phone.disk.borrow().records[&key.clone().try_into().unwrap()].clone();
    let Slot::Text(stored) = slots.current else { panic!("{slots:?}") };
    let fingerprint =
        &serde_json::from_str::<serde_json::Value>(&stored).unwrap()["data"]["fingerprint"];
    let review = include_str!("../../../../../engine/review/tests/fixtures/review-1.json");
    store(&phone, &key, &format!(r#"{{"fingerprint":{fingerprint},"review":{review}}}"#));

    let mut phone = phone.reopened();
    phone.act(history::Action::Own("Ünal".into(), true));
    assert_eq!(phone.form().commonest_mistake().unwrap().0.name(), "allowed-mate");
    open_latest(&mut phone);
    assert!(phone.review().progress().is_some());
}

#[test]
fn my_mistakes_can_be_browsed_practised_early_and_pruned() {
    let mut phone = Phone::new();
    import_pgn(&mut phone, "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1");
    open_latest(&mut phone);
    while phone.think() {}
    phone.act(review::Action::Claim(Some(Side::White)));
    let cards = |phone: &mut Phone| {
        phone.act(review::Screen::Deck);
        let AnyScreenView::Review(page) = phone.page() else { panic!("another screen") };
        let review::ScreenView::Deck(cards) = *page else { panic!("another screen") };
        cards
    };
    let [card] = &cards(&mut phone)[..] else { panic!("not one card") };
    phone.act(review::Action::DrillCard(card.id));
    phone.act(review::Action::ShowSolution);
    assert_eq!([card.days, cards(&mut phone)[0].days], [0, 1]);
    phone.act(review::Action::DrillEarly);
    assert_eq!(phone.app.screen(), review::Screen::Drill.into());
    phone.act(AnyAction::Back);
    phone.act(review::Sheet::Card(card.id));
    phone.act(review::Action::Remove(card.id));
    assert_eq!((phone.app.sheet(), cards(&mut phone.reopened())), (None, vec![]));
}
