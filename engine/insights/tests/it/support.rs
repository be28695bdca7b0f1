//! Digests of games, and of made-up play.

use bisaat_insights::{Digest, Fault, Judged, Measure, Peers, Phase, Share};
use bisaat_review::MistakeKind;
use bisaat_rules::{Game, Side, pgn};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

pub const RATING: u16 = 1200;
const MOVES: u32 = 30;

pub fn game(moves: &str) -> Game {
    pgn::read(moves).next().unwrap().unwrap().game
}

/// From White's side.
pub fn digest(text: &str) -> Digest {
    let recorded = pgn::read(text).next().unwrap().unwrap();
    Digest::new(0, &recorded.game, Side::White, recorded.result(), Some(RATING))
}

pub fn all(games: &[Digest]) -> Vec<&Digest> {
    games.iter().collect()
}

/// Games of a player who makes each kind of mistake so many `times` as often as others of their rating.
pub fn made_up(seed: u64, count: u64, times: impl Fn(MistakeKind) -> f64) -> Vec<Digest> {
    let (mut rng, peers) = (SmallRng::seed_from_u64(seed), Peers::of(RATING));
    let rates = MistakeKind::ALL.map(|kind| (kind, times(kind) * peers.rate(Measure::Kind(kind))));
    let blank = digest("e4 1-0");
    let game = |id| {
        let mut judged = Judged::default();
        for number in 0..MOVES {
            let kind = rates.iter().find(|(_, rate)| rng.random_bool(*rate)).map(|it| it.0);
            let (ply, lost) = (2 * number as u16, rng.random_range(10..50));
            judged.faults.extend(kind.map(|kind| Fault { ply, kind: Some(kind), lost }));
            let phase = &mut judged.phases
                [if number < 10 { Phase::Opening } else { Phase::Middlegame } as usize];
            *phase = *phase + Share { count: kind.is_some().into(), of: 1 };
        }
        let mut game = blank.clone();
        (game.id, game.judged) = (id, Some(judged));
        game
    };
    (0..count).map(game).collect()
}
