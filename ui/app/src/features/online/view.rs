//! What the screens and sheets of online play draw.

#![expect(missing_docs, reason = "a field is named for what it draws")]

use std::time::Duration;

use bisaat_puzzles::Date;
use bisaat_rooms::{
    Server,
    online::{Leaders, Named, PlayerId, Profile, PublicRoom, Rating, Speed},
};
use bisaat_rules::TimeControl;

use super::{Fetched, Online, Person, Ranking, Screen, Sheet, Trouble};
use crate::{
    Now,
    features::{
        rooms::{
            Rooms,
            view::{Entrance, ServerView},
        },
        setup::PRESET_CLOCKS,
    },
    prelude::*,
};

#[derive(Debug, PartialEq)]
pub enum ScreenView {
    /// The player is on the way into a room.
    Entering,
    Search(SearchView),
    Hub(Box<HubView>),
    Leaders(Box<LeadersView>),
    Profile {
        is_own: bool,
        record: Box<Remote<ProfileView>>,
    },
    /// The player's own profile, before they have a name.
    Nameless {
        is_busy: bool,
    },
}

/// Something from the server, or why it is not here.
#[derive(Debug, PartialEq)]
pub enum Remote<T> {
    Here(T),
    Missing(Missing),
}

#[derive(Debug, PartialEq)]
pub enum Missing {
    Awaited,
    Failed(Trouble),
    /// There is no fit server, and the app offers its setting.
    NoServer(Trouble, Option<Box<ServerView>>),
}

#[derive(Debug, PartialEq)]
pub struct SearchView {
    pub clock: TimeControl,
    pub seconds: u64,
    /// How many others are waiting, unless the server is out of reach.
    pub others: Option<u32>,
    pub offers_bot: bool,
}

/// The search, over any other screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SearchBar {
    pub clock: TimeControl,
}

#[derive(Debug, PartialEq)]
pub struct HubView {
    pub entrance: Entrance,
    pub trouble: Option<Trouble>,
    pub penalty: Option<Penalty>,
    /// Each with how many are waiting for it.
    pub clocks: [(TimeControl, u32); PRESET_CLOCKS.len()],
    pub sought: TimeControl,
    /// Browsers drop a site's data unasked, so a player there is urged to keep their code.
    pub urges_code: bool,
    pub name: Option<String>,
    pub rating: Option<Rating>,
    /// Once they have come.
    pub rooms: Option<Vec<PublicRoom>>,
    pub can_search: bool,
}

/// Why the player may not search just now.
#[derive(Debug, PartialEq)]
pub enum Penalty {
    Banned,
    Wait(Duration),
}

#[derive(Debug, PartialEq)]
pub struct LeadersView {
    pub ranking: Ranking,
    pub leaders: Remote<Leaders>,
    pub me: Option<PlayerId>,
    pub is_busy: bool,
}

#[derive(Debug, PartialEq)]
pub struct ProfileView {
    pub profile: Profile,
    pub since: Date,
    /// The day of each recent game.
    pub days: Vec<Date>,
    pub charted: Option<Speed>,
    pub me: Option<PlayerId>,
    pub owner: Owner,
}

#[derive(Debug, PartialEq)]
pub enum Owner {
    Oneself { blocked: Vec<Named> },
    Other(Person),
}

#[derive(Debug, PartialEq)]
pub struct SheetView {
    pub topic: Topic,
    pub refusal: Option<Trouble>,
    pub is_busy: bool,
}

#[derive(Debug, PartialEq)]
pub enum Topic {
    Rename(String),
    /// With the name that it would replace.
    Recover(Option<String>),
    Code {
        code: Remote<String>,
        awaits_new: bool,
    },
    RenewCode {
        is_ready: bool,
    },
    Delete(Server),
    Conduct(Person),
}

impl Shows<Online> for Screen {
    type View = ScreenView;

    fn view(self, online: &Online, app: &App) -> Option<ScreenView> {
        Some(match (self, &online.search) {
            (Self::Hub, _) if app.get::<Rooms>().is_entering(online) => ScreenView::Entering,
            (Self::Hub, Some(search)) => ScreenView::Search(SearchView {
                clock: search.clock,
                seconds: search.elapsed(app.now()).as_secs(),
                others: (!search.is_cut_off())
                    .then(|| online.waiting_for(search.clock).saturating_sub(1)),
                offers_bot: search.offers_bot(app.now()),
            }),
            (Self::Hub, None) => ScreenView::Hub(online.hub(app).into()),
            (Self::Leaders, _) => ScreenView::Leaders(Box::new(LeadersView {
                ranking: online.ranking,
                leaders: online.remote(&online.leaders, Leaders::clone, app),
                me: online.identity().and_then(|me| me.player),
                is_busy: online.is_busy(),
            })),
            (Self::Profile(player), _) => {
                let is_own = player.is_none_or(|player| online.is_oneself(player));
                let is_nameless = is_own && online.identity().is_none();
                if is_nameless && online.server(&app.cx).is_ok() {
                    return Some(ScreenView::Nameless { is_busy: online.is_busy() });
                }
                let profile = if is_nameless { &Fetched::Unasked } else { &online.profile };
                let record = online.remote(profile, |it| online.record(it, is_own, app), app);
                ScreenView::Profile { is_own, record: record.into() }
            }
        })
    }
}

impl Shows<Online> for Sheet {
    type View = SheetView;

    fn view(self, online: &Online, app: &App) -> Option<SheetView> {
        let me = online.identity();
        let topic = match self {
            Self::Recover => Topic::Recover(me.map(|me| me.name.clone())),
            Self::Conduct => Topic::Conduct(online.person.clone()?),
            Self::Rename => Topic::Rename(me?.name.clone()),
            Self::Code => Topic::Code {
                code: online.remote(&online.code, String::clone, app),
                awaits_new: me?.awaits_new_code(),
            },
            Self::RenewCode => {
                me.map(|_| Topic::RenewCode { is_ready: matches!(online.code, Fetched::Here(_)) })?
            }
            Self::Delete => Topic::Delete(me.and(online.server.clone())?),
        };
        Some(SheetView { topic, refusal: online.refusal.clone(), is_busy: online.is_busy() })
    }
}

impl Online {
    fn hub(&self, app: &App) -> HubView {
        let (cx, rooms) = (&app.cx, app.get::<Rooms>());
        let (sought, me) = (rooms.preferences().sought_clock, self.me.as_ref());
        let record = me.map(|me| &me.profile);
        let has_played = record.is_some_and(|it| [it.wins, it.draws, it.losses] != [0; 3]);
        let penalty = me.filter(|me| me.banned).map(|_| Penalty::Banned);
        let penalty = penalty.or(self.wait_left(cx).map(Penalty::Wait));
        HubView {
            entrance: rooms.entrance(cx),
            trouble: match &self.lobby {
                Fetched::Failed(trouble) => Some(trouble.clone()),
                _ => self.server(cx).err(),
            },
            can_search: self.server(cx).is_ok() && penalty.is_none(),
            penalty,
            clocks: PRESET_CLOCKS.map(|clock| (clock, self.waiting_for(clock))),
            sought,
            urges_code: has_played
                && cx.surroundings.is_browser
                && self.identity().is_some_and(|it| !it.code_is_kept),
            name: self.identity().map(|me| me.name.clone()),
            rating: record
                .and_then(|it| it.skills.get(Speed::of(sought) as usize))
                .map(|it| it.rating),
            rooms: if let Fetched::Here(lobby) = &self.lobby {
                Some(lobby.rooms.clone())
            } else {
                None
            },
        }
    }

    fn record(&self, profile: &Profile, is_own: bool, app: &App) -> ProfileView {
        let day = |wall| Now { wall, ..app.now() }.today();
        let sought = Speed::of(app.get::<Rooms>().preferences().sought_clock);
        let skills = Speed::ALL.into_iter().zip(&profile.skills);
        let most_played = skills.max_by_key(|&(it, skill)| (skill.games, it == sought));
        let name = self.identity().filter(|_| is_own).map_or(&profile.name, |me| &me.name).clone();
        ProfileView {
            since: day(profile.since),
            days: profile.recent.iter().map(|game| day(game.at)).collect(),
            charted: self.charted.or(most_played.map(|(it, _)| it)),
            me: self.identity().and_then(|me| me.player),
            owner: match self.server.clone().filter(|_| !is_own) {
                Some(server) => Owner::Other(Person {
                    server: Some(server),
                    name: name.clone(),
                    player: Some(profile.id),
                    member: None,
                }),
                None => Owner::Oneself {
                    blocked: self.me.as_ref().map(|me| me.blocked.clone()).unwrap_or_default(),
                },
            },
            profile: Profile { name, ..profile.clone() },
        }
    }

    fn remote<T, V>(&self, fetched: &Fetched<T>, view: impl Fn(&T) -> V, app: &App) -> Remote<V> {
        Remote::Missing(match (fetched, self.server(&app.cx)) {
            (Fetched::Here(it), _) => return Remote::Here(view(it)),
            (_, Err(trouble)) => {
                Missing::NoServer(trouble, app.get::<Rooms>().server_view(&app.cx).map(Box::new))
            }
            (Fetched::Failed(trouble), _) => Missing::Failed(trouble.clone()),
            (Fetched::Unasked | Fetched::Awaited, _) => Missing::Awaited,
        })
    }

    fn waiting_for(&self, clock: TimeControl) -> u32 {
        let Fetched::Here(lobby) = &self.lobby else { return 0 };
        lobby.waiting.iter().find(|it| it.clock == clock).map_or(0, |it| it.count)
    }
}
