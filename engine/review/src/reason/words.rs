//! Picks the Fluent messages for a reason.

use bisaat_rules::{Move, Position, Role};

use super::{Aim, Blow, Cause, Clue, Flaw, Idea, Placed, Plan, Reason, Tactic, Trade};
use crate::{MoveReview, Phrase};

const ROLES: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];
const COUNTS: [&str; 3] = ["reason-one", "reason-two", "reason-three"];

impl MoveReview {
    /// What to say of a fault or a praised move. `played` is the move, and `before` its position.
    pub fn why(&self, before: &Position, played: Move) -> Option<Phrase> {
        let better = self.best.filter(|_| self.label.is_fault()).map(|best| {
            Phrase::with("reason-better", vec![("move", Phrase::of_move(before, best))])
        });
        match (&self.reason, self.praise) {
            (Some(reason @ Reason::Flawed(_, None)), _) => {
                Some(Phrase::all([Some(reason.phrase(before, played)), better]))
            }
            (Some(reason), _) => {
                let also = self.idea.as_ref().and_then(|idea| match idea {
                    Idea::Blow(blow) => Some((blow.line(before), blow.tactic.victim()?.phrase())),
                    Idea::Plan(_) => None,
                });
                let also = also.map(|(mv, piece)| {
                    Phrase::with("reason-also", vec![("move", mv), ("first", piece)])
                });
                Some(Phrase::all([Some(reason.phrase(before, played)), also]))
            }
            (None, Some(praise)) => {
                let praise = Phrase::plain(&format!("praise-{}", praise.name()));
                Some(Phrase::all([Some(praise), self.idea.as_ref().map(|it| it.phrase(before))]))
            }
            (None, None) => better,
        }
    }
}

impl Reason {
    /// The reason in up to three short sentences. `played` is the fault, and `before` its position.
    pub fn phrase(&self, before: &Position, played: Move) -> Phrase {
        let after = before.after(played).unwrap_or_else(|_| before.clone());
        let instead = |plan: &Plan| {
            clause("reason-instead", Phrase::of_move(before, plan.mv), aim(plan.aim, &after))
        };
        match self {
            Self::Stalemate => Phrase::plain("reason-stalemate"),
            Self::Repetition => Phrase::plain("reason-repetition"),
            Self::Allowed(blow, None) => blow.phrase("reason-allowed", "reason-costs", &after),
            Self::Allowed(blow, Some(cause)) => caused(*cause, blow, before, played, &after),
            Self::Missed(blow) => blow.phrase("reason-missed", "reason-gains", before),
            Self::Flawed(it, plan) => {
                Phrase::all([Some(flaw(*it, &after)), plan.as_ref().map(instead)])
            }
            Self::Passive(plan) => instead(plan),
        }
    }
}

impl Idea {
    /// What its move does, in `position`.
    pub fn phrase(&self, position: &Position) -> Phrase {
        match self {
            Self::Blow(blow) => {
                let id = if blow.lead.is_empty() { "reason-does" } else { "reason-leads" };
                blow.phrase(id, "reason-gains", position)
            }
            Self::Plan(plan) => {
                clause("reason-does", Phrase::of_move(position, plan.mv), aim(plan.aim, position))
            }
        }
    }
}

impl Clue {
    /// Its words.
    pub fn phrase(self) -> Phrase {
        Phrase::plain(&format!("clue-{}", self.name()))
    }
}

impl Placed {
    pub(crate) fn phrase(self) -> Phrase {
        Phrase::with("reason-piece", vec![role(self.role), ("square", Phrase::text(&self.square))])
    }
}

impl Blow {
    fn phrase(&self, id: &str, price_id: &str, start: &Position) -> Phrase {
        let does = match (self.tactic, self.tactic.parts()) {
            (Tactic::Mate { moves: 1, .. }, _)
                if ["reason-allowed", "reason-missed"].contains(&id) =>
            {
                return Phrase::with(&format!("{id}-checkmate"), vec![("move", self.line(start))]);
            }
            (Tactic::Capture(_), (_, pieces)) if self.is_en_passant() => {
                about("does", ("en-passant", pieces))
            }
            (Tactic::Discovery(by, target), _) if target.role == Role::King => {
                about("does", ("discovered-check", vec![by]))
            }
            (Tactic::Mate { moves, .. }, (name, _)) => {
                Phrase::with(&format!("does-{name}"), vec![("moves", Phrase::text(&moves))])
            }
            (Tactic::Capture(_), (_, pieces)) if self.is_free() => about("does", ("free", pieces)),
            (_, parts) => about("does", parts),
        };
        Phrase::all([Some(clause(id, self.line(start), does)), self.price(price_id)])
    }

    fn is_en_passant(&self) -> bool {
        self.tactic
            .victim()
            .is_some_and(|piece| piece.role == Role::Pawn && piece.square != self.mv.to)
    }

    fn line(&self, start: &Position) -> Phrase {
        let at = self.lead.iter().fold(start.clone(), |at, &mv| at.after(mv).unwrap_or(at));
        let mv = Phrase::of_move(&at, self.mv);
        if self.lead.is_empty() {
            return mv;
        }
        let lead = Phrase::Moves(start.clone().into(), self.lead.clone());
        Phrase::with("reason-line", vec![("lead", lead), ("move", mv)])
    }

    /// Nothing, if the sentence has named the one piece that is won.
    fn price(&self, id: &str) -> Option<Phrase> {
        let Trade { won, given } = self.trade.as_ref().filter(|_| !self.is_free())?;
        let trade = match (men(won)?, men(given)) {
            (won, Some(given)) => Phrase::with("reason-for", vec![("won", won), ("given", given)]),
            (won, None) => won,
        };
        // The piece that is taken may go in an even trade, and leave something else won.
        let is_net = self.tactic.victim().is_some_and(|piece| !won.contains(&piece.role));
        Some(Phrase::with(
            &format!("{id}{}", if is_net { "-net" } else { "" }),
            vec![("trade", trade)],
        ))
    }

    /// Whether all that changes hands is the piece that its tactic is said to win.
    fn is_free(&self) -> bool {
        let won = match self.tactic {
            Tactic::Wins(piece) | Tactic::MateThreat(piece) | Tactic::Skewer(_, piece) => {
                Some(piece)
            }
            tactic => tactic.victim(),
        };
        won.zip(self.trade.as_ref()).is_some_and(|(piece, trade)| trade.is_just(piece.role))
    }
}

fn role(role: Role) -> (&'static str, Phrase) {
    ("role", Phrase::text(&ROLES[role as usize]))
}

fn clause(id: &str, mv: Phrase, does: Phrase) -> Phrase {
    Phrase::with(id, vec![("move", mv), ("does", does)])
}

/// The message `PREFIX-NAME`, with the pieces as `$first` and `$second`.
fn about(prefix: &str, (name, pieces): (&str, Vec<Placed>)) -> Phrase {
    let variables = ["first", "second"].into_iter().zip(pieces.into_iter().map(Placed::phrase));
    Phrase::with(&format!("{prefix}-{name}"), variables.collect())
}

/// A move that is prevented is written as in `theirs`, where it is possible.
fn aim(aim: Aim, theirs: &Position) -> Phrase {
    match aim {
        Aim::Prevent(mv) => {
            Phrase::with("does-prevent", vec![("move", Phrase::of_move(theirs, mv))])
        }
        _ => about("does", aim.parts()),
    }
}

fn flaw(flaw: Flaw, after: &Position) -> Phrase {
    match flaw {
        Flaw::Allows(plan) => {
            clause("reason-allowed", Phrase::of_move(after, plan.mv), aim(plan.aim, after))
        }
        _ => about("flaw", flaw.parts()),
    }
}

fn men(roles: &[Role]) -> Option<Phrase> {
    let count = |alike: &[Role]| {
        Phrase::with(COUNTS[alike.len().min(COUNTS.len()) - 1], vec![role(alike[0])])
    };
    let both =
        |first, second| Phrase::with("reason-and", vec![("first", first), ("second", second)]);
    roles.chunk_by(Role::eq).map(count).reduce(both)
}

fn caused(cause: Cause, blow: &Blow, before: &Position, played: Move, after: &Position) -> Phrase {
    let victim = blow.tactic.victim().filter(|_| blow.lead.is_empty());
    let target = || victim.map_or_else(|| Phrase::text(&blow.first().to), Placed::phrase);
    let guarding =
        |id, piece: Placed| Phrase::with(id, vec![role(piece.role), ("target", target())]);
    let (said, names_victim) = match (cause, victim) {
        (Cause::Exposed, _) => {
            let mover = before.piece_on(played.from).map_or(Role::Pawn, |piece| piece.role);
            (
                Phrase::with(
                    "cause-exposed",
                    vec![role(mover), ("square", Phrase::text(&played.to))],
                ),
                true,
            )
        }
        (Cause::Greedy(piece), _) => (about("cause", ("greedy", vec![piece])), false),
        (Cause::Ignored, Some(piece)) => (about("cause", ("attacked", vec![piece])), true),
        (Cause::Ignored, None) => (Phrase::plain("cause-ignored"), false),
        (Cause::LeftPost(guard), _) => (guarding("cause-left-post", guard), true),
        (Cause::Unshielded(shield), _) => (guarding("cause-unshielded", shield), true),
        (Cause::CutOff(guard), _) => (guarding("cause-cut-off", guard), true),
        (Cause::WrongPiece(right), _) => (
            Phrase::with("cause-wrong-piece", vec![("move", Phrase::of_move(before, right))]),
            false,
        ),
    };
    let is_plain = matches!(blow.tactic, Tactic::Capture(_)) && !blow.is_en_passant();
    if !(names_victim && victim.is_some() && is_plain) {
        let id = if blow.lead.is_empty() { "reason-now" } else { "reason-then" };
        return Phrase::all([Some(said), Some(blow.phrase(id, "reason-costs", after))]);
    }
    let id = if blow.is_free() { "reason-taken-free" } else { "reason-taken" };
    let taken = Phrase::with(id, vec![("move", blow.line(after))]);
    Phrase::all([Some(said), Some(taken), blow.price("reason-costs")])
}
