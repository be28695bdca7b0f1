//! The targets, each with the inputs that it starts from.

mod accounts;
mod lessons;
mod links;
mod notation;
mod notes;
mod pasted;
mod relays;
mod rooms;
mod stored;
mod uci;

pub struct Target {
    pub name: &'static str,
    pub check: fn(&[u8]),
    pub seeds: fn() -> Vec<String>,
}

pub const TARGETS: [Target; 12] = [
    Target { name: "pgn", check: notation::pgn, seeds: notation::games },
    Target { name: "fen", check: notation::fen, seeds: notation::positions },
    Target { name: "san", check: notation::san, seeds: notation::moves },
    Target { name: "uci", check: uci::check, seeds: uci::seeds },
    Target { name: "rooms", check: rooms::check, seeds: rooms::seeds },
    Target { name: "links", check: links::check, seeds: links::seeds },
    Target { name: "stored", check: stored::check, seeds: stored::seeds },
    Target { name: "notes", check: notes::check, seeds: notes::seeds },
    Target { name: "pasted", check: pasted::check, seeds: pasted::seeds },
    Target { name: "relays", check: relays::check, seeds: relays::seeds },
    Target { name: "accounts", check: accounts::check, seeds: accounts::seeds },
    Target { name: "lessons", check: lessons::check, seeds: lessons::seeds },
];

/// A seed that follows from the input, so that a failure repeats.
fn chance(input: &[u8]) -> rand::rngs::SmallRng {
    rand::SeedableRng::seed_from_u64(input.len() as u64)
}

#[test]
fn every_target_passes_its_own_seeds() {
    for Target { name, check, seeds } in TARGETS {
        let seeds = seeds();
        assert!(!seeds.is_empty(), "{name} has no seeds");
        seeds.iter().for_each(|seed| check(seed.as_bytes()));
    }
}
