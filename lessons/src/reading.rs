//! One game of a unit's file, read as an exercise.

use bisaat_rules::{
    BitBoard, Position, Square,
    pgn::{GameError, RecordedGame},
    tree::{Mark, NodeId, Note, Tree},
};

use crate::{Answer, Exercise, Field, Goal, Miss, Problem, Question, Trap, Walk, miss::CARRY_ON};

/// `?` and `??`.
const WRONG: [Mark; 2] = [2, 4];
/// Far more than three minutes can hold. It also bounds the recursion.
const MAX_TURNS: usize = 12;

/// What is wrong with one exercise.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant is")]
pub enum Flaw {
    #[error("{0}")]
    Variation(Box<GameError>),
    #[error("the Goal tag is `{0}`, which is not one of the goals in docs/lessons.md")]
    Goal(String),
    #[error("it has no prompt: put a message id in a comment, such as {{path-fork-1}}")]
    NoPrompt,
    #[error("the comment `{0}` is not one message id that starts with path-")]
    Id(String),
    #[error("no right move follows a prompt or the opponent's reply")]
    NoAnswer,
    #[error("{0} does not meet the goal")]
    Unmet(String),
    #[error("{0} is marked as wrong, so it needs a comment with the id of the reason")]
    Unexplained(String),
    #[error("only the goals best, mate and play can go on after {0}")]
    GoesOn(String),
    #[error("the opponent has several replies to {0}, but can play only one")]
    Replies(String),
    #[error("a line may ask for {MAX_TURNS} moves at most")]
    TooLong,
    #[error("the Board tag must be the first field of a FEN, such as 8/8/8/8/8/8/4R3/8")]
    Board,
    #[error("the {0} tag must list squares, such as \"a1 h8\"")]
    Squares(&'static str),
    #[error(
        "a board needs from 1 to {0} white pieces that move, and from 1 to {1} things to collect"
    )]
    Crowd(usize, usize),
    #[error("the Par tag must be the fewest moves that collect everything")]
    Par,
}

pub(crate) fn exercise(record: &RecordedGame) -> Result<Exercise, Flaw> {
    if let Some(slip) = record.slips.first() {
        return Err(Flaw::Variation(slip.clone().into()));
    }
    let goal = record.tag("Goal").unwrap_or_default();
    if goal == "collect" {
        return walk(record).map(Exercise::Walk);
    }
    let goal = Goal::parse(goal).ok_or_else(|| Flaw::Goal(goal.into()))?;
    // The moves before the first comment only set the scene.
    let (tree, mut node, mut plies) = (&record.tree, NodeId::ROOT, 0);
    while tree[node].note.text().is_empty() {
        (node, plies) = (*tree[node].children().first().ok_or(Flaw::NoPrompt)?, plies + 1);
    }
    let question = question(tree, goal, node, record.game.position_at(plies).clone(), MAX_TURNS)?;
    Ok(Exercise::Problem(Problem { goal, question }))
}

fn walk(record: &RecordedGame) -> Result<Walk, Flaw> {
    let squares = |tag| {
        let names = record.tag(tag).unwrap_or_default().split_whitespace();
        names.map(str::parse::<Square>).collect::<Result<BitBoard, _>>().or(Err(Flaw::Squares(tag)))
    };
    let board = record.tag("Board").ok_or(Flaw::Board)?;
    let note = &record.tree[NodeId::ROOT].note;
    Ok(Walk {
        field: Field::read(board, squares("Stars")?, squares("Fixed")?)?,
        par: record.tag("Par").and_then(|par| par.parse().ok()).ok_or(Flaw::Par)?,
        prompt: message(note)?.ok_or(Flaw::NoPrompt)?,
        praise: record.tag("Praise").map(|text| id(text.into())).transpose()?,
        shapes: note.shapes(),
    })
}

fn question(
    tree: &Tree,
    goal: Goal,
    node: NodeId,
    position: Position,
    turns: usize,
) -> Result<Question, Flaw> {
    let turns = turns.checked_sub(1).ok_or(Flaw::TooLong)?;
    let (mut answers, mut traps) = (Vec::new(), Vec::new());
    for tried in tree[node].children().iter().map(|&child| &tree[child]) {
        let (mv, san, said) = (tried.mv, || tried.san.clone(), message(&tried.note)?);
        let after = position.after(mv).map_err(|_| Flaw::Unmet(san()))?;
        let reply = match *tried.children() {
            [] => None,
            [reply] => Some(reply),
            _ => return Err(Flaw::Replies(san())),
        };
        if tried.note.all_marks().iter().any(|mark| WRONG.contains(mark)) {
            let id = said.ok_or_else(|| Flaw::Unexplained(san()))?;
            let reply = reply.map(|reply| tree[reply].mv);
            let spoken = reply.unwrap_or(mv);
            traps.push(Trap { mv, miss: Miss { id, from: spoken.from, to: spoken.to, reply } });
            continue;
        }
        let next = match reply {
            Some(_) if !goal.is_listed() => return Err(Flaw::GoesOn(san())),
            Some(reply) => {
                let next = after.after(tree[reply].mv).map_err(|_| Flaw::NoAnswer)?;
                Some(question(tree, goal, reply, next, turns)?)
            }
            None if matches!(goal, Goal::Best | Goal::Play) => None,
            // A side line may add a good move that the rule would refuse, such as a sacrifice.
            None if goal != Goal::Mate && !answers.is_empty() => None,
            None => goal.judge(&position, mv, true).map(|()| None).or(Err(Flaw::Unmet(san())))?,
        };
        answers.push(Answer { mv, praise: said, next });
    }
    if answers.is_empty() {
        return Err(Flaw::NoAnswer);
    }
    let (last_move, note) = ((node != NodeId::ROOT).then_some(tree[node].mv), &tree[node].note);
    let prompt = message(note)?.unwrap_or_else(|| CARRY_ON.into());
    Ok(Question { last_move, position, prompt, shapes: note.shapes(), answers, traps })
}

fn message(note: &Note) -> Result<Option<String>, Flaw> {
    Some(note.text()).filter(|text| !text.is_empty()).map(id).transpose()
}

fn id(text: String) -> Result<String, Flaw> {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    if is_plain && text.starts_with("path-") { Ok(text) } else { Err(Flaw::Id(text)) }
}
