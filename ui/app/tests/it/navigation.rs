//! Where Back leads, and that no screen or sheet outlasts its subject.

use bisaat_app::{
    AnyAction, AnyScreen, App, GeneralNotice, Now, Tab,
    features::{
        achievements, analysis, history, home,
        learn::{self, Chapter},
        play::{self, Mode},
        puzzles, review,
        rooms::{self, RoomId},
        setup, stats,
    },
};
use bisaat_protocol::HostEvent;

use bisaat_harness::{
    network::{HOST, LINK, Pair},
    phone::{Phone, surroundings},
};

#[test]
fn a_screen_that_is_open_already_is_returned_to() {
    let mut phone = Phone::new();
    let [totals, badges] =
        [AnyScreen::from(stats::Screen::Stats), achievements::Screen::Badges.into()];
    [totals, badges, totals].into_iter().for_each(|screen| phone.act(screen));
    assert_eq!(phone.view().stack, [totals]);
}

#[test]
fn a_chapter_takes_the_place_of_the_one_before() {
    let mut phone = Phone::new();
    let screens = [
        learn::Screen::Contents,
        learn::Screen::Chapter(Chapter::Board),
        learn::Screen::Chapter(Chapter::Pieces),
    ];
    screens.into_iter().for_each(|screen| phone.act(screen));
    assert_eq!(phone.view().stack, [screens[0], screens[2]].map(AnyScreen::from));
}

#[test]
fn a_screen_with_no_subject_does_not_open() {
    let screens: [AnyScreen; 7] = [
        analysis::Screen::Board.into(),
        analysis::Screen::Editor.into(),
        play::Screen::Game(Mode::Computer).into(),
        puzzles::Screen::Puzzle.into(),
        review::Screen::Drill.into(),
        review::Screen::Review.into(),
        rooms::Screen::Room(RoomId::default()).into(),
    ];
    for screen in screens {
        let mut phone = Phone::new();
        phone.act(screen);
        assert_eq!(phone.view().depth(), 0, "{screen:?}");
    }
}

#[test]
fn back_from_a_link_returns_to_the_editor() {
    let mut phone = Phone::new();
    phone.act(analysis::Action::Open);
    phone.act(analysis::Action::OpenEditor);
    phone.act(AnyAction::Host(HostEvent::Link(LINK.into())));
    phone.act(AnyAction::Back);
    let both = [analysis::Screen::Board, analysis::Screen::Editor];
    assert_eq!(phone.view().stack, both.map(Into::into));
}

#[test]
fn a_question_about_a_game_closes_when_the_game_ends() {
    let mut phone = Phone::playing(Mode::TwoPlayers, None);
    phone.moves("f2f3 e7e5 g2g4");
    phone.act(play::Sheet::DrawOffer(None));
    assert_eq!(phone.view().depth(), 2);
    phone.moves("d8h4");
    assert_eq!(phone.app.sheet(), None);
}

#[test]
fn a_link_waits_for_the_records_and_an_unknown_one_says_so() {
    let cases = [
        (LINK, rooms::Screen::Friend.into(), None),
        ("bisaat://later", home::Screen::Home.into(), Some(GeneralNotice::UnknownLink.into())),
    ];
    for (link, screen, notice) in cases {
        let (mut app, _) = App::start(0, surroundings(None, None));
        assert_eq!(app.update(AnyAction::Host(HostEvent::Link(link.into())), Now::default()), []);
        assert_eq!(app.view(), None);
        app.update(AnyAction::Loaded(Vec::new()), Now::default());
        assert_eq!((app.screen(), app.notice().cloned()), (screen, notice));
    }
}

#[test]
fn a_rooms_link_is_the_path_only_while_it_shows() {
    let mut pair = Pair::waiting();
    assert_eq!(pair.phones[HOST].view().path.as_deref(), Some("/j/BRTWZL"));
    pair.act(HOST, AnyAction::Back);
    assert_eq!(pair.phones[HOST].view().path, None);
}

#[test]
fn each_tab_keeps_its_place_until_it_is_tapped_again() {
    let mut phone = Phone::new();
    phone.act(rooms::Screen::Friend);
    phone.act(Tab::You);
    phone.act(history::Screen::Games);
    phone.act(Tab::Puzzles);
    assert!(phone.history().is_ready(), "the list keeps its filter");
    let places: [(_, AnyScreen); 3] = [
        (Tab::Play, rooms::Screen::Friend.into()),
        (Tab::You, history::Screen::Games.into()),
        (Tab::You, Tab::You.root()),
    ];
    for (tab, screen) in places {
        phone.act(tab);
        assert_eq!(phone.app.screen(), screen);
    }
}

#[test]
fn back_leads_to_a_tabs_root_and_then_through_play_and_never_through_other_tabs() {
    let mut phone = Phone::new();
    phone.act(rooms::Screen::Friend);
    [Tab::Learn, Tab::Puzzles, Tab::You].into_iter().for_each(|tab| phone.act(tab));
    phone.act(stats::Screen::Stats);
    for (depth, screen) in
        [(2, Tab::You.root()), (1, rooms::Screen::Friend.into()), (0, Tab::Play.root())]
    {
        phone.act(AnyAction::Back);
        assert_eq!((phone.view().depth(), phone.app.screen()), (depth, screen));
    }
}

#[test]
fn over_a_game_the_tabs_stay_hidden_and_back_leads_from_the_lessons_to_the_board() {
    let mut phone = Phone::playing(Mode::TwoPlayers, None);
    phone.act(Tab::You);
    phone.act(learn::Screen::Contents);
    assert_eq!(phone.view().tabs, None);
    phone.act(AnyAction::Back);
    assert_eq!(phone.view().stack, [play::Screen::Game(Mode::TwoPlayers).into()]);
}

#[test]
fn a_game_that_is_begun_in_another_tab_is_on_play_and_leaves_no_board_behind() {
    let mut phone = Phone::new();
    phone.act(Tab::You);
    phone.act(history::Screen::Games);
    phone.act(analysis::Action::Open);
    phone.act(analysis::Action::PlayOn(Mode::TwoPlayers));
    phone.act(setup::Action::Start(Mode::TwoPlayers));
    phone.act(AnyAction::Back);
    assert_eq!(phone.view().depth(), 0);
    phone.act(Tab::You);
    assert_eq!(phone.app.screen(), history::Screen::Games.into());
}
