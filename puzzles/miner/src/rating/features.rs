//! What makes a puzzle hard for a person, as named numbers. None needs a search.

use bisaat_puzzles::Theme;
use cozy_chess::{Move, Piece, Square};

use crate::{
    geometry::{
        after, attackers, best_gain, captures, distance, exchange, moves, non_pawn_pieces, worth,
    },
    line::{PuzzleLine, Step},
};

/// The same names in the same order for every puzzle.
pub fn features(line: &PuzzleLine, themes: &[Theme]) -> Vec<(&'static str, f64)> {
    let (start, key, last) = (line.start(), line.key(), line.last());
    let (us, length) = (line.player(), line.length());
    let their_king = start.king(!us);
    let flag = |holds: bool| f64::from(u8::from(holds));
    let log = |count: usize| (count as f64).ln_1p();
    let later = |test: &dyn Fn(&Step) -> bool| log(line.own().skip(1).filter(|s| test(s)).count());
    let rank = |square: Square| square.rank().relative_to(us) as u8;
    let retreats = |step: &Step| rank(step.mv.to) < rank(step.mv.from);
    let checks = |step: &Step| {
        let checks = |&mv: &Move| !after(&step.before, mv).checkers().is_empty();
        moves(&step.before).into_iter().filter(checks).count()
    };
    let passes_over_gain = |step: &Step| best_gain(&step.before) > step.exchange().max(0);
    let defences = |step: &Step| log(moves(&step.before).len());
    let movers = 1 + line.turns().filter(|turn| turn.next.mv.from != turn.first.mv.to).count();
    let good_captures = captures(start).into_iter().filter(|&mv| exchange(start, mv) >= 0).count();
    let king_room = cozy_chess::get_king_moves(last.after.king(!us)) - last.after.colors(!us);
    let threat = start.null_move().map_or(0, |passed| best_gain(&passed));

    let mut all = vec![
        ("constant", 1.0),
        ("length", (length as f64).ln()),
        ("three-moves-or-more", flag(length >= 3)),
        ("movers", log(movers)),
        ("officers", log(non_pawn_pieces(start).len() as usize)),
        ("pawns-only", flag(non_pawn_pieces(start).is_empty())),
        ("queens", f64::from(start.pieces(Piece::Queen).len().min(2))),
        ("lead", f64::from(line.lead().clamp(-9, 9))),
        ("gain", f64::from(line.gain_by(&last.after).clamp(-9, 9))),
        ("in-check", flag(line.lead_in.checks())),
        ("under-threat", f64::from(threat.min(9))),
        ("choices", log(moves(start).len())),
        ("checks", log(checks(key))),
        ("good-captures", log(good_captures)),
        ("key-checks", flag(key.checks())),
        ("key-quiet", flag(key.is_quiet())),
        ("key-takes", f64::from(key.victim.map_or(0, worth))),
        ("key-takes-pawn", flag(key.victim == Some(Piece::Pawn))),
        ("key-takes-last-mover", flag(key.mv.to == line.lead_in.mv.to)),
        ("key-offers", flag(key.exchange() < 0)),
        ("key-wins", f64::from(key.exchange().clamp(0, 9))),
        ("key-lands-in-fire", flag(!attackers(&key.after, key.mv.to, !us).is_empty())),
        ("key-retreats", flag(retreats(key))),
        ("key-passes-over-gain", flag(passes_over_gain(key))),
        ("key-travel", distance(key.mv.from, key.mv.to) as f64),
        ("key-to-king", distance(key.mv.to, their_king) as f64),
        ("key-on-last-rank", flag(rank(key.mv.to) == 7)),
        ("key-by-pawn", flag(key.piece == Piece::Pawn)),
        ("key-by-knight", flag(key.piece == Piece::Knight)),
        ("key-by-rook", flag(key.piece == Piece::Rook)),
        ("key-by-queen", flag(key.piece == Piece::Queen)),
        ("later-quiet", later(&Step::is_quiet)),
        ("later-offers", later(&|step| step.exchange() < 0)),
        ("later-retreats", later(&retreats)),
        ("later-passes-over-gain", later(&passes_over_gain)),
        ("later-checks", line.own().skip(1).map(|step| log(checks(step))).sum()),
        ("first-defences", line.replies().next().map_or(0.0, defences)),
        ("defences", line.replies().map(defences).sum()),
        ("king-replies", log(line.replies().filter(|step| step.piece == Piece::King).count())),
        ("taking-replies", log(line.replies().filter(|step| step.victim.is_some()).count())),
        ("last-takes", flag(last.victim.is_some())),
        ("last-by-queen", flag(last.piece == Piece::Queen)),
        ("last-by-rook", flag(last.piece == Piece::Rook)),
        ("last-recaptures", flag(line.replies().last().is_some_and(|s| s.mv.to == last.mv.to))),
        ("king-room", f64::from(king_room.len())),
        ("king-advance", f64::from(7 - rank(their_king)).ln_1p()),
    ];
    // No fitted puzzle is a defence, and a combination is only the lack of a motif.
    let is_motif =
        |it: &Theme| !it.is_mate_length() && ![Theme::Defence, Theme::Combination].contains(it);
    let motifs = Theme::ALL.into_iter().filter(is_motif);
    all.extend(motifs.map(|theme| (theme.name(), flag(themes.contains(&theme)))));
    all
}
