//! A made-up game, and its PGN as each site writes it.

/// Noon on 1 January 2025, UTC.
const FIRST_AT: u64 = 1_735_732_800_000;
const DAY: u64 = 86_400_000;
/// The length of each month of that year.
const MONTHS: [u64; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const PER_DAY: u64 = 2;
const LINES: [(&str, &str); 3] = [
    ("e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3+ Kg8 Bxd5+ Qxd5 Qxd5+ Be6 Qxe6#", "1-0"),
    ("d4 Nf6 c4 e5 dxe5 Ng4 Bf4 Nc6 Nf3 Bb4+ Nbd2 Qe7 a3 Ngxe5 axb4 Nd3#", "0-1"),
    ("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e5 Nb3 Be7", "1/2-1/2"),
];
const RIVALS: [&str; 4] = ["quietbishop", "rook_lift_9", "Zugzwang-77", "pawnstorm"];

/// One game.
#[derive(Debug, Clone)]
pub struct Game {
    /// Its id on Lichess.
    pub id: String,
    /// When it began, in milliseconds.
    pub at: u64,
    /// It has other rules than those of chess.
    pub is_variant: bool,
    /// It has not ended.
    pub is_ongoing: bool,
    number: usize,
    white: String,
    black: String,
}

impl Game {
    /// The player has White in every second one. A year holds 730.
    pub(crate) fn new(player: &str, number: usize) -> Self {
        let mut names = [player.to_owned(), RIVALS[number % RIVALS.len()].to_owned()];
        names.rotate_left(number % 2);
        let ([white, black], count) = (names, number as u64);
        let at = FIRST_AT + count / PER_DAY * DAY + count % PER_DAY * 3_600_000;
        let id = format!("{:x>3.3}{number:05}", player.to_lowercase().replace(['-', '_'], ""));
        Self { id, at, is_variant: false, is_ongoing: false, number, white, black }
    }

    /// The month and the day, from 1.
    pub(crate) fn date(&self) -> (usize, u64) {
        let (mut month, mut day) = (0, (self.at - FIRST_AT) / DAY);
        while day >= MONTHS[month] {
            (day, month) = (day - MONTHS[month], month + 1);
        }
        (month + 1, day + 1)
    }

    /// Its address on chess.com.
    pub(crate) fn url(&self) -> String {
        let player = self.id.bytes().take(3).fold(0, |all, byte| all * 256 + u64::from(byte));
        format!("https://www.chess.com/game/live/{player}{:05}", self.number)
    }

    /// `place` is the tags that say where it was played.
    pub(crate) fn pgn(&self, place: &str, has_clocks: bool) -> String {
        let ((month, day), (moves, result)) = (self.date(), LINES[self.number % LINES.len()]);
        let Self { white, black, at, .. } = self;
        let mut pgn = format!(
            "[Event \"Rated blitz game\"]\n{place}\n[Date \"2025.{month:02}.{day:02}\"]\n[White \"{white}\"]\n\
             [Black \"{black}\"]\n[Result \"{result}\"]\n[UTCDate \"2025.{month:02}.{day:02}\"]\n\
             [UTCTime \"{:02}:00:00\"]\n[TimeControl \"180+0\"]\n\n",
            at % DAY / 3_600_000
        );
        for (ply, san) in moves.split(' ').enumerate() {
            pgn += &format!("{}{} {san} ", ply / 2 + 1, if ply % 2 == 0 { "." } else { "..." });
            if has_clocks {
                pgn += &format!("{{ [%clk 0:02:{:02}] }} ", 59 - ply);
            }
        }
        pgn + result + "\n"
    }
}
