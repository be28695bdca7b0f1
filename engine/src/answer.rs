//! The one entry point for hosts: a question in, an answer out.

use std::time::Duration;

use bisaat_protocol::{
    Answer, Bot, BotClock, MAX_LINES, MAX_NODES, Question, Score, ThinkError, Variation, Verdict,
};
use bisaat_puzzles::Catalogue;
use bisaat_rules::{DrawRule, Game, Line, Move};

use crate::{Control, Limits, Root, Searcher, TranspositionTable, bot, mate};

/// A generous guess at any device's speed, by which an analysis sizes its table.
const NODES_PER_MILLISECOND: u64 = 2000;
/// No mate of so many moves is missed. Ruling one out costs about as much as a thousand nodes.
const SURE_MATE: u8 = 3;

/// Works out `question` on this thread. Nothing is kept from one call to the next.
pub fn answer(question: &Question, control: &dyn Control) -> Result<Answer, ThinkError> {
    let answer = match question {
        Question::BotMove { line, bot, seed, clock } => {
            bot_move(line, *bot, *seed, *clock, control)
        }
        Question::Analyse { line, time } => analyse(line, *time, control),
        Question::Lines { line, count, nodes } => lines(line, *count, *nodes, control),
        Question::Likelihood { line, rating } => likelihood(line, *rating),
        Question::Puzzle(pick) => Catalogue::shipped()
            .pick(pick)
            .map(Answer::Puzzle)
            .map_err(|error| ThinkError::Failed(error.to_string())),
        Question::Mate(query) => mate::rule(query, &|| control.cancelled()).map(Answer::Mate),
        Question::Stretch { secret, salt } => bisaat_stretch::stretch(secret, salt)
            .map(Answer::Stretched)
            .map_err(|error| ThinkError::Failed(error.to_string())),
    };
    if control.cancelled() { Err(ThinkError::Cancelled) } else { answer }
}

fn bot_move(
    line: &Line,
    bot: Bot,
    seed: u32,
    clock: Option<BotClock>,
    control: &dyn Control,
) -> Result<Answer, ThinkError> {
    let limits = clock.map(|clock| Limits::clock(clock, None)).unwrap_or_default();
    let choice = bot::choose(&replay(line)?, bot.into(), seed.into(), &limits, control)
        .ok_or_else(no_move)?;
    Ok(Answer::BotMove { mv: choice.mv, pace: choice.pace })
}

fn analyse(line: &Line, time: Duration, control: &dyn Control) -> Result<Answer, ThinkError> {
    let root = replay(line)?;
    let millis = u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
    let table = TranspositionTable::for_nodes(millis.saturating_mul(NODES_PER_MILLISECOND));
    let limits = Limits { soft_time: Some(time), ..Limits::time(time) };
    let analysis = Searcher::default().search(&root, &limits, &table, control);
    let best = analysis.best().ok_or_else(no_move)?;
    let (mut replies, score) = overlooked_mate(line, &root, best.score())
        .unwrap_or((best.moves().collect(), best.score()));
    Ok(Answer::Analysis(Verdict { best: replies.remove(0), replies, score }))
}

fn lines(line: &Line, count: u8, nodes: u64, control: &dyn Control) -> Result<Answer, ThinkError> {
    if !(1..=MAX_LINES).contains(&count) || !(1..=MAX_NODES).contains(&nodes) {
        let limits = format!("ask for 1 to {MAX_LINES} lines and 1 to {MAX_NODES} nodes");
        return Err(ThinkError::Failed(limits));
    }
    let root = replay(line)?;
    // The soft limit lets a search end early once it has proved a mate.
    let limits =
        Limits { variations: count.into(), soft_nodes: Some(nodes), ..Limits::nodes(nodes) };
    let analysis =
        Searcher::default().search(&root, &limits, &TranspositionTable::for_nodes(nodes), control);
    let found = analysis.variations().iter().map(|found| Variation {
        moves: found.moves().collect(),
        score: found.score(),
        depth: analysis.depth,
    });
    let mut found: Vec<_> = found.collect();
    if let Some((moves, score)) =
        found.first().and_then(|it| overlooked_mate(line, &root, it.score))
    {
        found.retain(|other| other.moves[0] != moves[0]);
        found.insert(0, Variation { moves, score, depth: analysis.depth });
        found.truncate(count.into());
    }
    Ok(Answer::Lines(found))
}

/// A short mate that a search which ended at `score` has pruned away, as it may one with a quiet move.
fn overlooked_mate(line: &Line, root: &Root, score: Score) -> Option<(Vec<Move>, Score)> {
    let is_known = matches!(score, Score::Mate(moves) if moves <= SURE_MATE.into());
    let moves = (!is_known).then(|| mate::best_line(root.position(), SURE_MATE))??;
    // The solver knows nothing of repetition or the fifty-move rule.
    let whole = Line { start: line.start.clone(), moves: [&line.moves[..], &moves].concat() };
    let is_won = Game::from_line(whole, DrawRule::Automatic).ok()?.position().is_checkmate();
    let score = Score::Mate(moves.len().div_ceil(2) as i32);
    is_won.then_some((moves, score))
}

fn likelihood(line: &Line, rating: u16) -> Result<Answer, ThinkError> {
    let root = replay(line)?;
    let moves = root.position().legal_moves();
    let logits =
        bot::policy::logits(&root, &moves, rating.clamp(Bot::LOWEST_RATING, Bot::HIGHEST_RATING));
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    let weights: Vec<_> = logits.iter().map(|logit| (logit - most).exp()).collect();
    let total: f32 = weights.iter().sum();
    Ok(Answer::Likelihood(moves.into_iter().zip(weights.iter().map(|it| it / total)).collect()))
}

fn replay(line: &Line) -> Result<Root, ThinkError> {
    let root = Root::try_from(line).map(Root::playing_on);
    root.map_err(|error| ThinkError::Failed(format!("a bad game: {error}")))
}

fn no_move() -> ThinkError {
    ThinkError::Failed("the position has no legal move".into())
}
