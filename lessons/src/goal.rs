//! The goals of a problem. Where a rule decides, every move that meets it is right.

use bisaat_rules::{File, Move, MoveKind, Position, Rank, Role, Square, geometry};

use crate::{Miss, miss::Reason, safety};

/// What a move must do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Be one of the listed moves, which are the only good ones.
    Best,
    /// Force mate in as many moves as the listed line.
    Mate,
    /// Be one of the listed moves, which are those that the prompt describes.
    Play,
    /// Take more than can be taken back.
    Capture,
    /// Leave nothing to be won, and no mate.
    Safe,
    /// Be safe, by adding a guard to the piece on this square.
    Protect(Square),
    /// Be safe, and attack the piece on this square.
    Attack(Square),
    /// Be safe, and bring out a bishop, or a knight but not to the edge.
    Develop,
    /// Give check.
    Check,
    /// Give check, and lose nothing by it.
    SafeCheck,
    /// Move the king out of check.
    Flee,
    /// Put a piece in the way of a check.
    Block,
    /// Take the piece that gives check.
    TakeChecker,
    /// Castle on either side.
    Castle,
    /// Capture en passant.
    EnPassant,
    /// Promote to any piece.
    Promote,
    /// Leave the opponent no move, and no check.
    Stalemate,
}

impl Goal {
    /// Reads the `Goal` tag.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once(' ') {
            Some(("protect", square)) => Self::Protect(square.parse().ok()?),
            Some(("attack", square)) => Self::Attack(square.parse().ok()?),
            _ => match text {
                "best" => Self::Best,
                "mate" => Self::Mate,
                "play" => Self::Play,
                "capture" => Self::Capture,
                "safe" => Self::Safe,
                "develop" => Self::Develop,
                "check" => Self::Check,
                "safe-check" => Self::SafeCheck,
                "flee" => Self::Flee,
                "block" => Self::Block,
                "take-checker" => Self::TakeChecker,
                "castle" => Self::Castle,
                "en-passant" => Self::EnPassant,
                "promote" => Self::Promote,
                "stalemate" => Self::Stalemate,
                _ => return None,
            },
        })
    }

    /// Whether the lesson lists the right moves, which may then run to several turns.
    pub fn is_listed(self) -> bool {
        matches!(self, Self::Best | Self::Mate | Self::Play)
    }

    /// Judges a legal move by rule alone. `is_last` says that the lesson's line ends on this turn.
    pub(crate) fn judge(self, before: &Position, mv: Move, is_last: bool) -> Result<(), Miss> {
        let need = |is_met: bool, reason: Reason| if is_met { Ok(()) } else { Err(reason.of(mv)) };
        let after = &before.after(mv).map_err(|_| Reason::NotAsked.of(mv))?;
        if after.is_checkmate() {
            // Nothing is better than mate, unless the point is to learn its opposite.
            return need(self != Self::Stalemate, Reason::MateInstead);
        }
        need(after.can_move() || self == Self::Stalemate, Reason::Stalemate)?;
        let (kind, gained) = (before.kind_of(mv), safety::gain(before, mv));
        let taken = if let MoveKind::Capture { square, .. } = kind { Some(square) } else { None };
        let (role, is_check) = (before.board().piece_on(mv.from), after.checked_king().is_some());
        let own = before.board().side_to_move();
        let aimed_at = |position: &Position, square| {
            geometry::attackers(position.board(), own, square, position.board().occupied())
        };
        let adds_aim = |square| aimed_at(after, square).len() > aimed_at(before, square).len();
        match self {
            Self::Best => Err(Reason::NotBest.of(mv)),
            Self::Mate if !is_last => Err(Reason::NotForced.of(mv)),
            Self::Mate => need(is_check, Reason::NoCheck).and_then(|()| way_out(after)),
            Self::Play => safety::holds(after, gained).and(Err(Reason::NotAsked.of(mv))),
            Self::Capture => {
                need(taken.is_some(), Reason::NoCapture)?;
                safety::holds(after, gained)?;
                let even = safety::best_capture(after).filter(|&(_, lost)| lost == gained);
                even.map_or(Ok(()), |(reply, _)| Err(Reason::OnlyTrades.shown_by(reply)))
            }
            Self::Safe => safety::lasts(after, gained),
            Self::Protect(square) => {
                safety::lasts(after, gained)?;
                need(mv.from != square && adds_aim(square), Reason::NoGuard)
            }
            Self::Attack(square) => {
                safety::holds(after, gained)?;
                need(adds_aim(square), Reason::NoAttack)
            }
            Self::Develop => {
                let is_minor = matches!(role, Some(Role::Knight | Role::Bishop));
                let was_home = mv.from.rank() == Rank::First.relative_to(own);
                need(is_minor && was_home, Reason::NoDevelopment)?;
                safety::holds(after, gained)?;
                let is_edge = matches!(mv.to.file(), File::A | File::H);
                need(!(is_edge && role == Some(Role::Knight)), Reason::Rim)
            }
            Self::Check => need(is_check, Reason::NoCheck),
            Self::SafeCheck => need(is_check, Reason::NoCheck).and(safety::holds(after, gained)),
            Self::Flee => need(role == Some(Role::King), Reason::NoFlight),
            Self::Block => need(role != Some(Role::King) && taken.is_none(), Reason::NoBlock),
            Self::TakeChecker => {
                let checkers = before.board().checkers();
                need(taken.is_some_and(|square| checkers.has(square)), Reason::CheckerStays)
            }
            Self::Castle => need(matches!(kind, MoveKind::Castle { .. }), Reason::NoCastling),
            Self::EnPassant => need(taken.is_some_and(|it| it != mv.to), Reason::NoEnPassant),
            Self::Promote => need(mv.promotion.is_some(), Reason::NoPromotion),
            Self::Stalemate => {
                let reply = after.legal_moves().into_iter().next();
                reply.map_or(Ok(()), |reply| Err(Reason::CanMove.shown_by(reply)))
            }
        }
    }
}

/// Shows how the side in check gets out of it, by its most telling way.
fn way_out(position: &Position) -> Result<(), Miss> {
    let ways = position.legal_moves().into_iter().map(|reply| {
        if position.board().checkers().has(reply.to) {
            (0, Reason::CheckerTaken.shown_by(reply))
        } else if position.checked_king() == Some(reply.from) {
            (1, Reason::KingEscapes.shown_by(reply))
        } else {
            (2, Reason::CheckBlocked.shown_by(reply))
        }
    });
    ways.min_by_key(|&(rank, _)| rank).map_or(Ok(()), |(_, miss)| Err(miss))
}
