//! What a test reads off a phone: what its display shows, and what its features hold.

use std::rc::Rc;

use bisaat_app::{
    AnyScreen, AnyScreenView, AnySheet, AnySheetView, View,
    board::BoardView,
    features::{
        about, accounts,
        achievements::{Achievement, Achievements},
        analysis::{self, Lines},
        coordinates, endgames,
        history::{self, GameList, History},
        home,
        inbox::{self, Inbox},
        insights,
        learn::{self, ChapterView},
        lessons::{self, Lessons},
        online::{
            self, Online, Search,
            view::{HubView, LeadersView, SearchView},
        },
        openings::{self, Openings},
        play::{self, Mode, OpenGame, Play, Session},
        puzzles::{self, Puzzles, Solver},
        review::{self, Form, GameReview, Review},
        rooms::{self, Preferences, Problem, Room, RoomId, RoomSheet, Rooms},
        runs::{self, Runs},
        settings::{self, Choices, Settings},
        setup::{self, NextGame, Setup},
        sharing,
        stats::{self, Stats, Totals},
    },
    live::LiveView,
};
use bisaat_lessons::Hint;
use bisaat_puzzles::Progress;
use bisaat_review::Deck;
use bisaat_rules::{Move, Side};

use super::Phone;

/// Declares a method that gives what the screen or the sheet draws, and panics on any other.
macro_rules! views {
    ($($name:ident: $source:ident($Union:ident::$Feature:ident) -> $View:ty,)*) => {$(
        #[track_caller]
        pub fn $name(&self) -> $View {
            match self.$source() {
                $Union::$Feature(view) => *view,
                other => panic!("the display shows {other:?}"),
            }
        }
    )*};
}

/// The display.
impl Phone {
    views! {
        about_page: page(AnyScreenView::About) -> about::ScreenView,
        accounts_page: page(AnyScreenView::Accounts) -> accounts::ScreenView,
        coordinates_page: page(AnyScreenView::Coordinates) -> coordinates::ScreenView,
        endgames_page: page(AnyScreenView::Endgames) -> endgames::ScreenView,
        lessons_page: page(AnyScreenView::Lessons) -> lessons::ScreenView,
        lessons_sheet: sheet(AnySheetView::Lessons) -> lessons::SheetView,
        run_page: page(AnyScreenView::Runs) -> runs::ScreenView,
        games_page: page(AnyScreenView::History) -> history::ScreenView,
        import_sheet: sheet(AnySheetView::Inbox) -> inbox::SheetView,
        send_sheet: sheet(AnySheetView::Sharing) -> sharing::SheetView,
        home: page(AnyScreenView::Home) -> home::ScreenView,
        insights_page: page(AnyScreenView::Insights) -> insights::ScreenView,
        openings_page: page(AnyScreenView::Openings) -> openings::ScreenView,
        openings_sheet: sheet(AnySheetView::Openings) -> openings::SheetView,
        online_page: page(AnyScreenView::Online) -> online::ScreenView,
        online_sheet: sheet(AnySheetView::Online) -> online::SheetView,
        play_page: page(AnyScreenView::Play) -> play::ScreenView,
        play_sheet: sheet(AnySheetView::Play) -> play::SheetView,
        rooms_page: page(AnyScreenView::Rooms) -> rooms::ScreenView,
        rooms_sheet: sheet(AnySheetView::Rooms) -> rooms::SheetView,
        settings_page: page(AnyScreenView::Settings) -> settings::ScreenView,
        setup: page(AnyScreenView::Setup) -> setup::ScreenView,
        stats_page: page(AnyScreenView::Stats) -> stats::ScreenView,
    }

    pub fn view(&self) -> View {
        self.app.view().expect("the records have been read")
    }

    pub fn page(&self) -> AnyScreenView {
        Rc::into_inner(self.view().page.expect("a page")).unwrap()
    }

    pub fn sheet(&self) -> AnySheetView {
        Rc::into_inner(self.view().sheet.expect("a sheet").1).unwrap()
    }

    pub fn hub(&self) -> HubView {
        let online::ScreenView::Hub(hub) = self.online_page() else { panic!("not the hub") };
        *hub
    }

    pub fn search_page(&self) -> SearchView {
        let online::ScreenView::Search(search) = self.online_page() else { panic!("no search") };
        search
    }

    pub fn leaders(&self) -> LeadersView {
        let online::ScreenView::Leaders(leaders) = self.online_page() else { panic!("no leaders") };
        *leaders
    }

    pub fn friend(&self) -> rooms::view::FriendView {
        let rooms::ScreenView::Friend(friend) = self.rooms_page() else {
            panic!("not the ways in")
        };
        *friend
    }

    pub fn analysis_page(&self) -> analysis::AnalysisView {
        let AnyScreenView::Analysis(page) = self.page() else { panic!("no analysis") };
        let analysis::ScreenView::Board(board) = *page else { panic!("the editor") };
        *board
    }

    pub fn chapter(&self) -> ChapterView {
        let AnyScreenView::Learn(page) = self.page() else { panic!("not a lesson") };
        let learn::ScreenView::Chapter(chapter) = *page else { panic!("not a chapter") };
        *chapter
    }

    pub fn past_days(&self) -> puzzles::PastDaysView {
        let AnyScreenView::Puzzles(page) = self.page() else { panic!("not puzzles") };
        let puzzles::ScreenView::PastDays(days) = *page else { panic!("not past days") };
        days
    }

    /// The game that is being played on screen, offline or in a room.
    pub fn live(&self) -> LiveView {
        if let AnyScreen::Play(_) = self.app.screen() {
            return self.play_page().live;
        }
        let rooms::ScreenView::Game(game) = self.rooms_page() else { panic!("no game") };
        game.live
    }

    pub fn board(&self) -> BoardView {
        self.any_board().expect("a board")
    }

    /// The board that takes the screen's board actions, if it has one.
    pub fn any_board(&self) -> Option<BoardView> {
        Some(match self.page() {
            AnyScreenView::Play(page) => page.live.board,
            AnyScreenView::Rooms(page) => {
                let rooms::ScreenView::Game(game) = *page else { return None };
                game.live.board
            }
            AnyScreenView::Puzzles(page) => {
                let puzzles::ScreenView::Puzzle(puzzle) = *page else { return None };
                puzzle.board
            }
            AnyScreenView::Learn(page) => {
                let learn::ScreenView::Chapter(chapter) = *page else { return None };
                chapter.board
            }
            AnyScreenView::Lessons(page) => {
                let lessons::ScreenView::Lesson(lesson) = *page else { return None };
                lesson.board
            }
            AnyScreenView::Endgames(page) => {
                let endgames::ScreenView::Drill(drill) = *page else { return None };
                drill.board
            }
            AnyScreenView::Runs(page) => {
                let runs::Stage::Solving(tactic) = page.stage else { return None };
                tactic.board
            }
            AnyScreenView::Coordinates(page) => page.board,
            AnyScreenView::Review(page) => match *page {
                review::ScreenView::Review(review) => review.board,
                review::ScreenView::Drill(drill) => drill.board,
                review::ScreenView::Deck(_) => return None,
            },
            AnyScreenView::Openings(page) => match *page {
                openings::ScreenView::Explorer(explorer) => explorer.board,
                openings::ScreenView::Drill(drill) => drill.board,
                openings::ScreenView::Hub(_) => return None,
            },
            AnyScreenView::Analysis(page) => match *page {
                analysis::ScreenView::Board(analysis) => analysis.board,
                analysis::ScreenView::Editor(editor) => editor.board,
            },
            _ => return None,
        })
    }

    /// The open sheet, which must be about the player's room.
    pub fn room_sheet(&self) -> Option<RoomSheet> {
        match self.app.sheet()? {
            AnySheet::Rooms(rooms::Sheet::Of(id, sheet)) if id == self.room_id() => Some(sheet),
            other => panic!("the sheet is {other:?}"),
        }
    }

    /// The bar in the notice that stands for work under way.
    pub fn notice_progress(&self) -> Option<f64> {
        let [lasting, _] = self.view().messages.notices;
        lasting?.progress
    }

    /// Opens the analysis board to see.
    pub fn engine_is_barred(&mut self) -> bool {
        self.act(analysis::Action::Open);
        self.analysis_page().lines == Lines::Barred
    }
}

/// The features.
impl Phone {
    pub fn settings(&self) -> &Choices {
        self.app.get::<Settings>().choices()
    }

    pub fn next_game(&self) -> &NextGame {
        self.app.get::<Setup>().next_game()
    }

    pub fn stats(&self) -> &Totals {
        self.app.get::<Stats>().totals()
    }

    pub fn history(&self) -> &GameList {
        self.app.get::<History>().list()
    }

    pub fn import_report(&self) -> &inbox::Report {
        self.app.get::<Inbox>().last_import().unwrap().report()
    }

    pub fn analysis_board(&self) -> &analysis::AnalysisBoard {
        self.app.get::<analysis::Analysis>().board().unwrap()
    }

    pub fn progress(&self) -> &Progress {
        self.app.get::<Puzzles>().progress()
    }

    pub fn solver(&self) -> &Solver {
        self.app.get::<Puzzles>().solver().unwrap()
    }

    pub fn review(&self) -> &GameReview {
        self.app.get::<Review>().game().unwrap()
    }

    pub fn form(&self) -> &Form {
        self.app.get::<Review>().form()
    }

    pub fn deck(&self) -> &Deck {
        self.app.get::<Review>().deck()
    }

    pub fn openings(&self) -> &Openings {
        self.app.get()
    }

    /// The move that the open lesson waits for.
    pub fn right_in_lesson(&self) -> Option<Move> {
        let mut attempt = self.app.get::<Lessons>().sitting()?.attempt().clone();
        (0..2).for_each(|_| attempt.ask_hint());
        if let Hint::Move(mv) = attempt.hint()? { Some(mv) } else { None }
    }

    /// The move that the open run waits for.
    pub fn right_in_run(&self) -> Option<Move> {
        self.app.get::<Runs>().run()?.asked()?.clone().take_idea()
    }

    pub fn progress_in(&self, badge: &'static Achievement) -> u32 {
        self.app.get::<Achievements>().medal(badge, &self.app).count
    }

    pub fn search(&self) -> Option<&Search> {
        self.app.get::<Online>().search()
    }

    pub fn preferences(&self) -> &Preferences {
        self.app.get::<Rooms>().preferences()
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.app.get::<Rooms>().problem()
    }

    /// The one that is on screen, or else the latest.
    pub fn room(&self) -> Option<&Room> {
        self.app.get::<Rooms>().room_on(self.app.screen()).or(self.rooms().last())
    }

    pub fn rooms(&self) -> &[Room] {
        self.app.get::<Rooms>().open()
    }

    /// With no room, this is an id that no room has.
    pub fn room_id(&self) -> RoomId {
        self.room().map(Room::id).unwrap_or_default()
    }

    pub fn room_screen(&self) -> AnyScreen {
        self.room().unwrap().screen().into()
    }

    pub fn game_of(&self, mode: Mode) -> Option<&OpenGame> {
        self.app.get::<Play>().game(mode)
    }

    pub fn game_on_screen(&self) -> Option<&OpenGame> {
        self.app.get::<Play>().game_on(self.app.screen())
    }

    pub fn game(&self) -> &OpenGame {
        self.game_on_screen().unwrap()
    }

    pub fn session(&self) -> &Session {
        self.game().session()
    }

    /// The offline games that can be continued.
    pub fn unfinished_games(&self) -> Vec<&Session> {
        let open = Mode::ALL.into_iter().filter_map(|mode| self.game_of(mode));
        open.filter(|game| !game.is_over() && !game.is_unplayed()).map(OpenGame::session).collect()
    }

    pub fn sans(&self) -> String {
        let plies = self.session().game.plies();
        plies.iter().map(|ply| ply.san.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// White's and Black's milliseconds, as the screen shows them.
    pub fn clocks(&self) -> [u128; 2] {
        let mut players = self.live().players;
        players.sort_by_key(|it| it.side != Side::White);
        players.map(|it| it.player.clock.unwrap().left(self.now.steady).as_millis())
    }
}
