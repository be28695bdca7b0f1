//! What a finger can do on any screen, and chance to choose among that and the features' own.

use bisaat_app::{
    AnyAction, Tab,
    board::{BoardAction, BoardEvent, Refusal, Seek},
};
use bisaat_protocol::HostEvent;
use bisaat_rules::{Obstacle, Square};
use rand::{RngExt, rngs::SmallRng, seq::IndexedRandom};

use super::{
    chance::{among, pick, text},
    features,
};
use crate::phone::Phone;

/// Something that a finger does, most often on the screen that is showing.
pub fn tap(phone: &Phone, rng: &mut SmallRng) -> AnyAction {
    match rng.random_range(0..16) {
        0..2 => anywhere(phone, rng),
        2..4 => anything(phone, rng),
        4..10 => features::on_screen(phone.app.screen(), phone, rng)
            .unwrap_or_else(|| anywhere(phone, rng)),
        10 => look_around(rng),
        _ => {
            let offered = phone.any_board().and_then(|board| board.offers.choose(rng).copied());
            let [from, to] = [0; 2].map(|_| pick(&Square::ALL, rng));
            let painted = pick(&[BoardEvent::Painted(from), BoardEvent::Drew(from, to)], rng);
            offered.map_or(painted, BoardEvent::Moved).into()
        }
    }
}

/// Goes to a screen, or does what belongs to another, as a late tap may.
fn anywhere(phone: &Phone, rng: &mut SmallRng) -> AnyAction {
    let screen = pick(&features::screens(phone, rng), rng);
    features::on_screen(screen, phone, rng).filter(|_| rng.random()).unwrap_or(screen.into())
}

/// It goes to whichever board is showing.
fn look_around(rng: &mut SmallRng) -> AnyAction {
    let ply = Seek::Ply(rng.random_range(0..20));
    let seek = BoardAction::Seek(pick(&[Seek::Previous, Seek::Next, Seek::Last, ply], rng));
    among(&[seek, seek, BoardAction::Flip], rng)
}

fn anything(phone: &Phone, rng: &mut SmallRng) -> AnyAction {
    let refusal = Refusal { to: pick(&Square::ALL, rng), obstacle: Obstacle::Pinned };
    let notice = phone.app.notice().cloned();
    let shared = [
        AnyAction::Back,
        among(&Tab::ALL, rng),
        among(&Tab::ALL, rng),
        among(&[AnyAction::Copy, AnyAction::Share, AnyAction::Visit].map(|it| it(text(rng))), rng),
        AnyAction::Host(HostEvent::Suspended),
        AnyAction::Host(HostEvent::Resumed),
        AnyAction::Host(HostEvent::Resumed),
        AnyAction::Host(HostEvent::Link(text(rng))),
        notice.clone().map_or(AnyAction::Tick, AnyAction::Retry),
        notice.map_or(AnyAction::Tick, AnyAction::Dismiss),
        among(&features::sheets(phone, rng), rng),
        among(&features::sheets(phone, rng), rng),
        among(&[BoardEvent::PickedUp, BoardEvent::Refused(refusal), BoardEvent::Cleared], rng),
    ];
    pick(&[&shared[..], &features::from_anywhere(rng)].concat(), rng)
}
