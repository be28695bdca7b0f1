//! The options that `uci` lists and `setoption` sets.

use anyhow::{Context, Result, bail};
use bisaat_engine::bot::Strength;
use bisaat_protocol::Bot;

use super::input::{excerpt, split_at};

/// An option that takes a whole number.
struct Spin {
    name: &'static str,
    default: i32,
    min: i32,
    max: i32,
}

const HASH: Spin = Spin { name: "Hash", default: 16, min: 1, max: 4096 };
const THREADS: Spin = Spin { name: "Threads", default: 1, min: 1, max: 64 };
const MULTI_PV: Spin = Spin { name: "MultiPV", default: 1, min: 1, max: 256 };
const SEED: Spin = Spin { name: "Seed", default: -1, min: -1, max: i32::MAX };
const ELO: Spin = Spin {
    name: "UCI_Elo",
    default: 1200,
    min: Strength::WEAKEST.elo() as i32,
    max: Strength::STRONGEST.elo() as i32,
};

#[derive(Clone)]
pub struct Options {
    pub megabytes: usize,
    pub threads: usize,
    pub variations: usize,
    pub chess960: bool,
    /// Whether to name the reply that it expects.
    pub ponder: bool,
    /// Without one, each game draws its own.
    pub seed: Option<u64>,
    limit_strength: bool,
    elo: u16,
    bot: Option<Bot>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            megabytes: HASH.default as usize,
            threads: THREADS.default as usize,
            variations: MULTI_PV.default as usize,
            chess960: false,
            ponder: false,
            seed: SEED.default.try_into().ok(),
            limit_strength: false,
            elo: ELO.default as u16,
            bot: None,
        }
    }
}

impl Options {
    /// Reads `name NAME value VALUE`. The case of neither matters, and other words are skipped.
    pub fn set(&mut self, words: &[&str]) -> Result<()> {
        let (name @ [_, ..], value) = split_at(split_at(words, "name").1, "value") else {
            bail!("setoption takes name NAME value VALUE");
        };
        let (name, value) = (name.join(" "), value.first().copied().unwrap_or_default());
        match name.to_lowercase().as_str() {
            "hash" => self.megabytes = HASH.read(value)?.try_into()?,
            "threads" => self.threads = THREADS.read(value)?.try_into()?,
            "multipv" => self.variations = MULTI_PV.read(value)?.try_into()?,
            "seed" => self.seed = SEED.read(value)?.try_into().ok(),
            "uci_elo" => self.elo = ELO.read(value)?.try_into()?,
            "uci_chess960" => self.chess960 = read_check(&name, value)?,
            "ponder" => self.ponder = read_check(&name, value)?,
            "uci_limitstrength" => self.limit_strength = read_check(&name, value)?,
            "bot" => self.bot = read_bot(value)?,
            _ => bail!("unknown option {}", excerpt(&name)),
        }
        Ok(())
    }

    /// How well to play, if not at full strength. A named bot comes before `UCI_Elo`.
    pub fn strength(&self) -> Option<Strength> {
        self.bot.map(Strength::from).or(self.limit_strength.then(|| Strength::from_elo(self.elo)))
    }
}

pub fn declarations() -> Vec<String> {
    let check = |name| format!("option name {name} type check default false");
    let bots = Bot::ALL.map(Bot::name).join(" var ");
    vec![
        HASH.declare(),
        THREADS.declare(),
        MULTI_PV.declare(),
        check("Ponder"),
        check("UCI_Chess960"),
        check("UCI_LimitStrength"),
        ELO.declare(),
        SEED.declare(),
        format!("option name Bot type combo default none var none var {bots}"),
    ]
}

impl Spin {
    fn declare(&self) -> String {
        let Self { name, default, min, max } = self;
        format!("option name {name} type spin default {default} min {min} max {max}")
    }

    fn read(&self, value: &str) -> Result<i32> {
        let &Self { name, min, max, .. } = self;
        let number = value.parse().ok().filter(|number| (min..=max).contains(number));
        number.with_context(|| format!("{name} takes {min} to {max}, not {}", excerpt(value)))
    }
}

fn read_check(name: &str, value: &str) -> Result<bool> {
    let checked = value.to_lowercase().parse().ok();
    checked.with_context(|| format!("{name} takes true or false, not {}", excerpt(value)))
}

fn read_bot(value: &str) -> Result<Option<Bot>> {
    let bot = Bot::ALL.into_iter().find(|bot| bot.name().eq_ignore_ascii_case(value));
    if bot.is_none() && !value.eq_ignore_ascii_case("none") {
        bail!("Bot takes none, {}, not {}", Bot::ALL.map(Bot::name).join(", "), excerpt(value));
    }
    Ok(bot)
}
