//! The limits and waits of a room, which `docs/rooms.md` states.

use std::time::Duration;

use crate::{Rate, online::Speed};

/// The longest request, in bytes. `PENDING_COMMANDS` of the longest chat lines fit.
pub const REQUEST_BYTES: usize = 16 * 1024;
/// The most commands that a client has unacknowledged, and so the most in a request.
pub(crate) const PENDING_COMMANDS: usize = 8;
/// The most events in one update. A longer log comes in pages.
pub(crate) const PAGE_EVENTS: usize = 500;
/// With this many events, a room only lets its current game finish.
pub(crate) const ROOM_EVENTS: u32 = 10_000;
/// The longest name, in characters.
pub const NAME_CHARS: usize = 24;
/// The longest chat line, in characters.
pub const CHAT_CHARS: usize = 300;
/// How many chat lines a room keeps.
pub const CHAT_LINES: usize = 100;
/// How fast one person may chat.
pub(crate) const CHAT_RATE: Rate = Rate::new(5, Duration::from_secs(2));
/// How fast one player may change the terms, make offers and the like.
pub(crate) const COMMAND_RATE: Rate = Rate::new(30, Duration::from_millis(500));
/// How fast all the spectators of a public room together may make one node write to it. Each write
/// can make a move on another node be decided again, so a flood of them would cost a player time.
pub(crate) const SPECTATOR_RATE: Rate = Rate::new(60, Duration::from_millis(200));
/// The most people who watch at once.
pub const SPECTATORS: usize = 50;
/// The most people who ever enter one room.
pub const MEMBERS: usize = 500;
/// The most time that a clock starts with, in seconds.
pub const BASE_SECONDS: u32 = 3 * 60 * 60;
/// The largest increment, in seconds.
pub(crate) const INCREMENT_SECONDS: u32 = 180;

/// A room is deleted this long after its last event or chat line.
pub const ROOM_LIFE: Duration = Duration::from_secs(24 * 60 * 60);
/// The same if its game has no live clock, or friends may challenge each other through it.
pub const LONG_ROOM_LIFE: Duration = Duration::from_secs(60 * 24 * 60 * 60);
/// The days that a move may take.
pub const DAYS_A_MOVE: [u8; 3] = [1, 3, 7];
/// A game over days is given back only downtime of at least this long.
pub const LONG_DOWNTIME: Duration = Duration::from_secs(10 * 60);
/// The longest invite in a challenge, in bytes.
pub(crate) const CHALLENGE_BYTES: usize = 200;
/// Someone who is silent for this long is offline.
pub(crate) const SILENCE: Duration = Duration::from_secs(9);
/// Someone whose socket closed is offline after this long, which is enough for a refresh.
pub(crate) const HANG_UP: Duration = Duration::from_secs(5);
/// The longest that the relay holds a poll. It leaves a slow round trip within `SILENCE`.
pub const POLL_HOLD: Duration = Duration::from_secs(5);
/// How long a game waits for a dropped player before the other may claim it.
pub(crate) const DROP_WAIT: Duration = Duration::from_secs(60);
/// How long the clocks stop for each player's drops in one game between friends.
pub(crate) const CLOCK_STOP: Duration = Duration::from_secs(60);
/// What both clocks gain after downtime, to reconnect in.
pub(crate) const RECONNECT_BONUS: Duration = Duration::from_secs(20);
/// In the lobby, a guest who has been offline this long gives way to someone who is there.
pub(crate) const SEAT_HOLD: Duration = Duration::from_secs(20);
/// The same for a guest who is ready, and may only have locked their phone to wait.
pub(crate) const READY_SEAT_HOLD: Duration = Duration::from_secs(60);
/// How long one node's word that someone is online holds for the others. It is renewed while they
/// are heard, so it is only what a dead node's players have to reconnect in.
pub(crate) const LEASE: Duration = Duration::from_secs(30);

/// A lease stays with its node for this long, however fast its member hops between nodes.
pub(crate) const LEASE_SETTLES: Duration = Duration::from_secs(1);
/// Whoever aborts after waiting this long for the other's first move is not to blame.
pub(crate) const FAIR_WAIT: Duration = Duration::from_secs(10);

/// How long a rated or public game waits for each side's first move.
pub(crate) fn first_move_wait(speed: Option<Speed>) -> Duration {
    Duration::from_secs(match speed {
        Some(Speed::Bullet) => 20,
        Some(Speed::Blitz) => 25,
        Some(Speed::Rapid) => 30,
        Some(Speed::Classical) | None => 35,
    })
}
