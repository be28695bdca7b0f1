//! What an offline game's screen and sheets draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use bisaat_protocol::{Bot, Score};
use bisaat_rules::{BySide, Clock, Handicap, Position, Side, TimeControl};

use super::{Mode, Moment, OpenGame, Play, Players, Screen, Session, Sheet, Speech, Unrated};
use crate::{
    board::{Hint, Stage},
    features::{lessons::Lessons, openings::Openings, settings::Seating, stats::Stats},
    game::{Name, Origin, Title},
    live::{ClockView, LiveView, Note, Picture, Player, ResultView},
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub struct ScreenView {
    pub live: LiveView,
    pub heading: Heading,
    pub stage: Stage,
    pub is_practice: bool,
    pub is_chess960: bool,
    pub odds: Option<Handicap>,
    pub can_pause: bool,
    pub cover: Option<Cover>,
    pub evaluation: Option<Evaluation>,
    pub remark: Option<(Bot, Moment)>,
    pub hint: Option<(Position, Hint)>,
    pub is_coached: bool,
    pub speech: Option<Speech>,
    pub can_claim_draw: bool,
    pub tools: Tools,
}

/// Who plays, and with which clock.
#[derive(Debug, Clone, PartialEq)]
pub struct Heading {
    pub title: Title,
    pub control: Option<TimeControl>,
}

/// What lies over the board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cover {
    Paused,
    /// The bot waits for the end of the game online on this screen.
    EngineBarred(AnyScreen),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Evaluation {
    /// White's, once there is one.
    pub score: Option<Score>,
    pub is_checkmate: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tools {
    pub mode: Mode,
    pub is_over: bool,
    /// The side that Resign and Draw speak for, unless two players share them.
    pub near: Option<Side>,
    pub can_take_back: bool,
    pub can_hint: bool,
}

#[derive(Debug, PartialEq)]
pub enum SheetView {
    Menu {
        mode: Mode,
        seating: Option<Seating>,
        can_offer_draw: bool,
    },
    Resign {
        side: Option<Side>,
        names: BySide<Name>,
        is_unplayed: bool,
        is_far: bool,
    },
    DrawOffer {
        side: Option<Side>,
        names: BySide<Name>,
        is_far: bool,
    },
    Result {
        result: ResultView,
        remark: Option<(Bot, Moment)>,
        counted: Option<Counted>,
        next_opponent: Option<Bot>,
        /// What it earned, if it was a game of the path.
        stars: Option<u8>,
        tools: Tools,
    },
}

/// What a finished game did to the offline rating.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Counted {
    Not(Unrated),
    /// It will count once it is saved.
    Soon,
    /// It gave the player this rating, where they had none.
    First(i32),
    Rated {
        rating: i32,
        change: i32,
    },
}

/// A game to continue, on Home.
#[derive(Debug, Clone, PartialEq)]
pub struct GameCard {
    pub mode: Mode,
    pub heading: Heading,
    pub board: BoardView,
    pub move_number: u16,
    pub to_move: Name,
}

impl Heading {
    pub(crate) fn of(session: &Session) -> Self {
        let title = match &session.players {
            &Players::Computer { bot, .. } => Title::Against(Name::Bot(bot)),
            Players::Two(names) => Title::of(Origin::TwoPlayers, names),
        };
        Self { title, control: session.clock.as_ref().map(Clock::control) }
    }
}

impl Shows<Play> for Screen {
    type View = ScreenView;

    fn view(self, play: &Play, app: &App) -> Option<ScreenView> {
        let (open, cx) = (play.game_on(self.into())?, &app.cx);
        let (session, settings) = (open.session(), &cx.settings);
        let game = (&session.game, open.is_over());
        let barred_by = cx.engine_barred_by().filter(|_| session.players.human().is_some());
        let position = open.shown_position();
        Some(ScreenView {
            live: LiveView::new(game, &open.live, open.board(settings), &players(session, cx)),
            heading: Heading::of(session),
            stage: Stage::of(&session.game, open.shown_plies()),
            is_practice: session.is_practice,
            is_chess960: session.chess960().is_some(),
            odds: session.odds.as_ref().map(|(odds, _)| odds.handicap),
            can_pause: open.can_pause(),
            cover: barred_by.map(Cover::EngineBarred).or(open.is_paused().then_some(Cover::Paused)),
            evaluation: open.shows_evaluation(settings).then(|| Evaluation {
                score: open.evaluation(),
                is_checkmate: position.is_checkmate(),
            }),
            remark: open.remark(settings).filter(|_| !open.is_over()),
            hint: open.hint().map(|hint| (position.clone(), hint)),
            is_coached: session.is_coached,
            speech: open.speech(),
            can_claim_draw: session.game.claimable_draw().is_some(),
            tools: tools(open, cx),
        })
    }
}

impl Shows<Play> for Sheet {
    type View = SheetView;

    fn view(self, play: &Play, app: &App) -> Option<SheetView> {
        let (open, cx) = (play.game_on(app.screen())?, &app.cx);
        let (session, far) = (open.session(), open.far_side(&cx.settings));
        let names = BySide::from_fn(|side| name(&session.players, side));
        Some(match self {
            Self::Menu => SheetView::Menu {
                mode: session.players.mode(),
                seating: open.seating(&cx.settings),
                can_offer_draw: open.can_offer_draw(),
            },
            Self::Resign(_) | Self::DrawOffer(_) if open.is_over() => return None,
            Self::Resign(side) => {
                let is_far = far.is_some() && far == side;
                SheetView::Resign { side, names, is_unplayed: open.is_unplayed(), is_far }
            }
            Self::DrawOffer(side) => SheetView::DrawOffer {
                side,
                names,
                is_far: side.is_some_and(|it| far == Some(!it)),
            },
            Self::Result => SheetView::Result {
                result: ResultView {
                    outcome: session.game.outcome()?,
                    players: players(session, cx),
                    is_won: open.is_won(),
                    departure: (app.get::<Openings>())
                        .departure(&session.game, session.players.human()),
                },
                remark: open.remark(&cx.settings),
                next_opponent: open.next_opponent(),
                stars: app.get::<Lessons>().earned_by(session.id),
                counted: counted(session, app.get()),
                tools: tools(open, cx),
            },
        })
    }
}

impl Play {
    /// The games that can be continued, latest first.
    pub(crate) fn cards(&self) -> Vec<GameCard> {
        let open =
            self.games.iter().flatten().filter(|game| !game.is_over() && !game.is_unplayed());
        let mut sessions: Vec<_> = open.map(OpenGame::session).collect();
        if let [first, second] = &mut sessions[..]
            && first.touched < second.touched
        {
            std::mem::swap(first, second);
        }
        let card = |session: &Session| GameCard {
            mode: session.players.mode(),
            heading: Heading::of(session),
            board: BoardView::of_game(&session.game, session.game.plies().len(), session.bottom),
            move_number: session.game.position().move_number(),
            to_move: name(&session.players, session.game.position().turn()),
        };
        sessions.into_iter().map(card).collect()
    }
}

fn name(players: &Players, side: Side) -> Name {
    match players {
        Players::Computer { .. } => players.bot_on(side).map_or(Name::You, Name::Bot),
        Players::Two(names) => Name::or_side(&names[side], side),
    }
}

fn players(session: &Session, cx: &Context) -> BySide<Player> {
    let now = cx.now.steady;
    BySide::from_fn(|side| Player {
        name: name(&session.players, side),
        picture: match session.players.mode() {
            Mode::Computer => Picture::Portrait(session.players.bot_on(side)),
            Mode::TwoPlayers => Picture::King(side),
        },
        note: session.players.bot_on(side).map(Note::Strength),
        clock: session
            .clock
            .as_ref()
            .map(|clock| ClockView::new(clock.left(side, now), clock.running() == Some(side), now)),
    })
}

fn tools(open: &OpenGame, cx: &Context) -> Tools {
    let players = &open.session().players;
    Tools {
        mode: players.mode(),
        is_over: open.is_over(),
        near: players.human().or(open.far_side(&cx.settings).map(|far| !far)),
        can_take_back: open.can_take_back(),
        can_hint: open.can_hint() && !matches!(open.hint(), Some(Hint::Move(_))),
    }
}

fn counted(session: &Session, stats: &Stats) -> Option<Counted> {
    let totals = stats.totals();
    let was_second = session.bot_result().is_some_and(|it| totals.has_other_finish(&it));
    let unrated = if was_second { Some(Unrated::Practice) } else { session.unrated() };
    Some(match (unrated, totals.rating().zip(totals.rating_change(session.id))) {
        (Some(Unrated::Practice), _) => Counted::Not(Unrated::Practice),
        _ if session.players.human().is_none() => return None,
        (Some(why), _) => Counted::Not(why),
        (None, Some((rating, _))) if totals.rated_games() == 1 => Counted::First(rating),
        (None, Some((rating, change))) => Counted::Rated { rating, change },
        (None, None) => Counted::Soon,
    })
}
