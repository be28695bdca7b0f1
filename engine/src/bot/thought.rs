//! A bot's ideas for one move: the policy proposes them, and the search says what each would lose.

use std::time::Duration;

use bisaat_protocol::Score;
use bisaat_rules::{
    Move,
    geometry::{after, is_checkmate},
};

use super::{Habits, Strength, TIME_CAP, Trait, policy, sight};
use crate::{Control, Limits, Root, Searcher, Table};

/// A move this much less appealing than the likeliest, about 1 to 150, does not come to mind.
const UNTHINKABLE: f32 = 5.0;
/// A capture that wins this many pawns gains this much appeal. The games hold too few free queens
/// in odd places for the policy to learn that people take those too.
const WINDFALL: (sight::Pawns, f32) = (6, 1.5);
/// The policy has seen too few games above this rating to tell them apart.
const HIGHEST_FITTED: u16 = 2300;
/// Enough to mate with king and rook.
const FINISHING_NODES: u64 = 6000;
/// Lets even the smallest budget finish its first look at every move.
const FIRST_LOOK_NODES: u64 = 1500;
/// With no more technique than this, a bot may stalemate a bare king or hang its queen to it.
const CLUMSY: f32 = 0.4;
/// With this lead in pawns, the game is there to be won.
const WINNING_LEAD: sight::Pawns = 3;
/// Over these plies with no capture or pawn move, a bot that is ahead comes to concentrate fully.
const PATIENCE: (f32, f32) = (8.0, 30.0);

/// A move that has come to mind.
#[derive(Debug, Clone, Copy)]
pub(super) struct Idea {
    pub mv: Move,
    /// The logarithm of its odds with such a player, which is 0 for the likeliest.
    pub appeal: f32,
    /// Roughly the win% that it gives away.
    pub loss: f32,
}

/// All that a bot has worked out before luck has its say.
#[derive(Debug, Clone)]
pub struct Thought {
    /// The likeliest first. There is at least one.
    pub(super) ideas: Vec<Idea>,
    /// The search's own choice, which is among the ideas.
    pub(super) best: Move,
    /// The chance that it plays that without more ado.
    pub(super) resolve: f32,
    /// Where there is something to take or a game to finish, nobody goes looking for a mistake:
    /// it has at least this much care, and is no more erratic than people are.
    pub(super) least_care: Option<f32>,
    pub(super) nodes: u64,
}

impl Thought {
    /// Thinks with these habits, which need not be those of `strength`, unless no move is legal.
    pub fn new(
        root: &Root,
        strength: Strength,
        habits: &Habits,
        limits: &Limits,
        control: &dyn Control,
    ) -> Option<Self> {
        let (position, board) = (root.position(), root.position().board());
        let moves = limits.allowed_moves(position);
        let mates = moves.iter().filter(|&&mv| is_checkmate(&after(board, mv.into())));
        let mate = mates.max_by_key(|&&mv| sight::gain(board, mv.into()));
        if let Some(&mv) = mate.or(moves.first().filter(|_| moves.len() == 1)) {
            return Some(Self::certain(mv, 0));
        }

        let finishing = sight::lead(board) >= WINNING_LEAD
            && sight::officers(board, !board.side_to_move()) == 0;
        let resolve = resolve(root, habits, finishing);
        let nodes = if resolve > 0.0 { habits.nodes.max(FINISHING_NODES) } else { habits.nodes };
        let (mut searcher, table) = (Searcher::default(), Table::for_nodes(nodes));
        let alone = strength.elo() == Strength::STRONGEST.elo() || resolve >= 1.0;
        let thirds = if alone {
            3
        } else if resolve > 0.0 {
            2
        } else {
            1
        };
        let scan = searcher.search(root, &budget(nodes, limits, thirds, 0), &table, control);
        let (best, score) = scan.best().map(|line| (line.first(), line.score()))?;
        if alone || control.cancelled() {
            return Some(Self::certain(best, scan.nodes));
        }

        let mut ideas = ideas(root, &moves, strength);
        let mut rank = 0;
        ideas.retain(|idea| {
            rank += 1;
            idea.mv == best || (rank <= habits.breadth && idea.appeal > -UNTHINKABLE)
        });
        if ideas.len() == 1 {
            return Some(Self::certain(best, scan.nodes));
        }
        let only: Vec<_> = ideas.iter().map(|idea| idea.mv).collect();
        let rest = Limits { variations: only.len(), only, ..budget(nodes, limits, 3, scan.nodes) };
        let check = searcher.search(root, &rest, &table, control);
        let top = check.best().map_or(0.0, |line| prospects(line.score()));
        for line in check.variations() {
            let idea = ideas.iter_mut().find(|idea| idea.mv == line.first())?;
            idea.loss = top - prospects(line.score());
        }
        let mates = matches!(score, Score::Mate(1..));
        let takes = sight::gain(board, ideas[0].mv.into()) > 0 && ideas[0].loss < super::odds::SLIP;
        Some(Self {
            ideas,
            best,
            // Only a player with technique follows a mate that the search has stumbled on.
            resolve: if mates { resolve.max(habits.technique * habits.technique) } else { resolve },
            least_care: match finishing {
                true => Some((habits.technique - CLUMSY).max(0.0)),
                false => takes.then_some(0.0),
            },
            nodes: scan.nodes + check.nodes,
        })
    }

    fn certain(mv: Move, nodes: u64) -> Self {
        let ideas = vec![Idea { mv, appeal: 0.0, loss: 0.0 }];
        Self { ideas, best: mv, resolve: 1.0, least_care: None, nodes }
    }
}

/// Every move, the likeliest first.
fn ideas(root: &Root, moves: &[Move], strength: Strength) -> Vec<Idea> {
    let appeals = policy::appeals(root, moves, strength.elo().min(HIGHEST_FITTED));
    let style = Trait::favoured_by(strength.0);
    let idea = |(&mv, appeal): (&Move, f32)| {
        let liked = style.filter(|(kind, _)| kind.describes(root.position(), mv));
        let windfall = sight::outcome(root.position().board(), mv.into()) >= WINDFALL.0;
        let appeal = appeal + if windfall { WINDFALL.1 } else { 0.0 };
        Idea { mv, appeal: appeal + liked.map_or(0.0, |(_, liking)| liking), loss: 0.0 }
    };
    let mut ideas: Vec<_> = moves.iter().zip(appeals).map(idea).collect();
    ideas.sort_by(|a, b| b.appeal.total_cmp(&a.appeal));
    let top = ideas.first().map_or(0.0, |idea| idea.appeal);
    ideas.iter_mut().for_each(|idea| idea.appeal -= top);
    ideas
}

/// The policy knows how people move but has no plan, so in a won game the search takes over.
fn resolve(root: &Root, habits: &Habits, finishing: bool) -> f32 {
    if sight::lead(root.position().board()) < WINNING_LEAD {
        return 0.0;
    }
    let quiet = root.position().quiet_plies() as f32;
    let impatience = ((quiet - PATIENCE.0) / (PATIENCE.1 - PATIENCE.0)).clamp(0.0, 1.0);
    (impatience + if finishing { habits.technique } else { 0.0 }).min(1.0)
}

/// Limits that end a search once `thirds` of the move's budget are gone, `spent` nodes included.
fn budget(nodes: u64, given: &Limits, thirds: u32, spent: u64) -> Limits {
    let share = |nodes: u64| (nodes.saturating_mul(thirds.into()) / 3).saturating_sub(spent).max(1);
    let time = |time: Duration| time / 3 * thirds;
    let most = share(nodes).saturating_add(FIRST_LOOK_NODES);
    Limits {
        nodes: Some(given.nodes.map_or(most, |given| share(given).min(most))),
        soft_nodes: Some(share(given.soft_nodes.map_or(nodes, |given| given.min(nodes))) * 2 / 3),
        time: Some(time(given.time.map_or(TIME_CAP, |given| given.min(TIME_CAP)))),
        soft_time: given.soft_time.map(time),
        variations: 1,
        ..given.clone()
    }
}

/// Close to win% less 50 while the game is open. Unlike win%, it never stops rising, so that a
/// piece still counts in a game that is won or lost.
fn prospects(score: Score) -> f32 {
    match score {
        Score::Centipawns(worth) => {
            let worth = worth.clamp(-2500, 2500) as f32;
            45.0 * worth / (worth * worth + 550.0 * 550.0).sqrt() + worth / 100.0
        }
        Score::Mate(moves) => (moves.signum() * (90 - moves.abs().min(20))) as f32,
    }
}
