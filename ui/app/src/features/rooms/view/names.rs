//! What a room's people are called on this player's screen.

use bisaat_rooms::{ChatLine, Player, Score, Terms, View};
use bisaat_rules::{BySide, Side};

use crate::{
    features::rooms::Room,
    game::{Name, Title},
};

/// The games so far.
#[derive(Debug, Clone, PartialEq)]
pub struct ScoreView {
    /// Each with their points. The player comes first, if they are one of them.
    pub sides: [(Name, String); 2],
}

/// A friend by the name that they gave, if they gave one.
pub(super) fn given(name: &str) -> Name {
    if name.is_empty() { Name::Friend } else { Name::Given(name.to_owned()) }
}

pub(super) fn seated(view: &View, player: Player) -> Name {
    let name = view.players[player].as_ref().map(|it| &it.name).filter(|name| !name.is_empty());
    match (name, view.seat, player) {
        (_, Some(me), _) if me == player => Name::You,
        (Some(name), ..) => Name::Given(name.clone()),
        (None, Some(_), _) if view.among_strangers => Name::Opponent,
        (None, Some(_), _) => Name::Friend,
        (None, None, Player::Host) => Name::Host,
        (None, None, Player::Guest) => Name::Guest,
    }
}

pub(super) fn opponent(room: &Room) -> Name {
    room.view().and_then(|view| Some(seated(view, !view.seat?))).unwrap_or(Name::Friend)
}

/// Who gives the odds in `terms`, if anyone does.
pub(super) fn giver(view: &View, terms: Terms) -> Option<Name> {
    terms.odds.map(|odds| seated(view, odds.giver))
}

/// Who left, if the room has closed.
pub(super) fn closer(view: &View) -> Option<Name> {
    view.closed_by.map(|by| seated(view, by))
}

pub(super) fn on_side(room: &Room, side: Side) -> Name {
    let seat = room.view().zip(room.player(side));
    seat.map_or(Name::Side(side), |(view, (player, _))| seated(view, player))
}

pub(super) fn title(room: &Room) -> Title {
    match room.play().and_then(|play| room.player(!play.my_side?)) {
        Some((_, other)) => Title::Against(given(&other.name)),
        None => Title::Between(BySide::from_fn(|side| on_side(room, side))),
    }
}

pub(super) fn speaker(view: &View, line: &ChatLine) -> Name {
    let has_said = |&it: &Player| view.players[it].as_ref().is_some_and(|it| it.id == line.from);
    match Player::BOTH.into_iter().find(has_said) {
        _ if line.from == view.me => Name::You,
        Some(player) => seated(view, player),
        None => Name::Spectator(line.name.clone()),
    }
}

pub(super) fn score(view: &View) -> Option<ScoreView> {
    let first = view.seat.unwrap_or(Player::Host);
    (view.score != Score::default()).then(|| ScoreView {
        sides: [first, !first].map(|it| (seated(view, it), view.score.points(it))),
    })
}
