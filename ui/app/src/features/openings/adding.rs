//! Many lines on their way into a repertoire: from PGN, from kept games, or from the player's own play.

use bisaat_protocol::{Key, OpenedFile, RequestId, Slots, ThinkError};
use bisaat_repertoire::{Builder, Editor, Mend, Taken, TooLarge};
use bisaat_rules::{
    Side,
    pgn::{self, GameError, ReadError},
    tree::Tree,
};

use super::{Openings, Sheet, survey::played};
use crate::{
    features::{history, insights::Insights},
    files::FileReader,
    game::GameId,
    prelude::*,
    requests::Answered,
};

/// The largest PGN that is taken.
pub const MAX_PGN_BYTES: u64 = 2 << 20;
/// More faults than this are only counted.
const LISTED_FAULTS: usize = 20;

/// What came of it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Added {
    /// How many of the player's moves are new.
    pub moves: usize,
    /// The lines were drawn from the player's games.
    pub is_built: bool,
    /// The usual moves in those that were replaced.
    pub mends: Vec<Mend>,
    /// What was left out on purpose.
    pub taken: Taken,
    /// How many games could not be read, and why the first few could not.
    pub failures: (usize, Vec<ReadError>),
    /// The same for variations.
    pub slips: (usize, Vec<GameError>),
    /// Nothing was added, since the text or the repertoire would be too large.
    pub is_too_large: bool,
    /// Nor was anything if the file could not be read, for this reason.
    pub unreadable: Option<String>,
}

pub(super) struct Adding {
    pub side: Side,
    pub stage: Stage,
}

pub(super) enum Stage {
    Reading(FileReader, String),
    Fetching(RequestId),
    Building(Box<Builder>, Option<RequestId>),
    Done(Box<Added>),
}

impl Adding {
    pub fn from_games(side: Side) -> Self {
        Self { side, stage: Stage::Building(Builder::new(side).into(), None) }
    }

    pub fn from_file(side: Side, file: OpenedFile, cx: &mut Context) -> Self {
        match (file.bytes, FileReader::new(file, cx)) {
            (..=MAX_PGN_BYTES, file) => Self { side, stage: Stage::Reading(file, String::new()) },
            _ => Self::done(side, Added { is_too_large: true, ..Added::default() }),
        }
    }

    pub fn from_kept(side: Side, ids: Vec<GameId>, cx: &mut Context) -> Self {
        let take = move |it: &mut Openings, read: Vec<(Key, Slots)>, cx: &mut Scope<_>| {
            let all = read.len();
            let games =
                read.into_iter().flat_map(|(key, it)| history::game_in(&key, it, &cx.queue));
            let mut games: Vec<_> = games.collect();
            games.sort_by_key(|past| past.at);
            let trees: Vec<_> = games.iter().map(|past| past.tree()).collect();
            let added = Added { failures: (all - trees.len(), Vec::new()), ..Added::default() };
            it.add_trees(side, &trees, added, cx);
        };
        let keys = ids.into_iter().map(history::game_key).collect();
        Self { side, stage: Stage::Fetching(cx.fetch(keys, take)) }
    }

    fn done(side: Side, added: Added) -> Self {
        Self { side, stage: Stage::Done(added.into()) }
    }

    fn unreadable(side: Side, cause: String) -> Self {
        Self::done(side, Added { unreadable: Some(cause), ..Added::default() })
    }

    fn end(self, cx: &mut Context) {
        match self.stage {
            Stage::Fetching(id) => cx.forget(id),
            Stage::Building(_, asked) => cx.cancel(asked),
            Stage::Reading(..) | Stage::Done(_) => {}
        }
    }
}

impl Added {
    /// Whether anything went wrong that the player may want to put right.
    pub fn has_failed(&self) -> bool {
        self.failures.0 > 0 || self.is_too_large || self.unreadable.is_some()
    }
}

impl Openings {
    pub(super) fn pick_file(side: Side, cx: &mut Context) {
        cx.open_file(MAX_PGN_BYTES, move |it: &mut Self, file, cx: &mut Scope<_>| match file {
            Ok(Some(file)) => it.begin_adding(Adding::from_file(side, file, cx), cx),
            Ok(None) => {}
            Err(cause) => it.begin_adding(Adding::unreadable(side, cause), cx),
        });
    }

    /// What was pasted stays in its box until it is known to be good.
    pub(super) fn begin_adding(&mut self, adding: Adding, cx: &mut Context) {
        if !cx.shows(Sheet::Import(adding.side)) {
            cx.show(Sheet::Added);
        }
        self.side = Some(adding.side);
        self.adding.replace(adding).into_iter().for_each(|old| old.end(cx));
    }

    /// Closing the sheet gives the work up.
    pub(super) fn settle_adding(&mut self, cx: &mut Scope<Self>) {
        let Some(mut adding) = self.adding.take() else { return };
        let side = adding.side;
        if !cx.shows(Sheet::Added) && !cx.shows(Sheet::Import(side)) {
            return adding.end(cx);
        }
        let ledger = cx.get::<Insights>().ledger();
        match &mut adding.stage {
            Stage::Reading(file, text) => {
                while !file.is_read() {
                    match file.next(cx) {
                        Some(Ok(piece)) => text.push_str(&piece),
                        Some(Err(cause)) => {
                            return self.begin_adding(Adding::unreadable(side, cause), cx);
                        }
                        None => break,
                    }
                }
                if file.is_read() {
                    return self.add_pgn(side, text, cx);
                }
            }
            Stage::Building(builder, asked @ None) if ledger.is_whole() => {
                match builder.question(self.repertoire(side), &|it| played(ledger, side, it)) {
                    Some(question) => *asked = Some(cx.ask(question, Self::take_answer)),
                    None => return self.add_built(side, builder, cx),
                }
            }
            _ => {}
        }
        self.adding = Some(adding);
    }

    fn take_answer(&mut self, answer: Answered, cx: &mut Scope<Self>) {
        let Some(Adding { stage: Stage::Building(builder, asked), .. }) = &mut self.adding else {
            return;
        };
        *asked = None;
        match answer {
            Ok(answer) => builder.take(answer),
            Err(ThinkError::Failed(cause)) => {
                self.adding = None;
                cx.tell(GeneralNotice::EngineFailed(cause));
            }
            Err(ThinkError::Cancelled) => {}
        }
    }

    fn add_pgn(&mut self, side: Side, text: &str, cx: &mut Context) {
        fn note<T>((count, listed): &mut (usize, Vec<T>), fault: T) {
            *count += 1;
            listed.extend((*count <= LISTED_FAULTS).then_some(fault));
        }
        let (mut trees, mut added) = (Vec::new(), Added::default());
        for game in pgn::read(text) {
            match game {
                Ok(game) => {
                    game.slips.into_iter().for_each(|slip| note(&mut added.slips, slip));
                    trees.push(game.tree);
                }
                Err(error) => note(&mut added.failures, error),
            }
        }
        self.add_trees(side, &trees, added, cx);
    }

    fn add_trees(&mut self, side: Side, trees: &[Tree], added: Added, cx: &mut Context) {
        self.add(side, cx, |editor| Ok(Added { taken: editor.add_trees(trees)?, ..added }));
    }

    fn add_built(&mut self, side: Side, builder: &Builder, cx: &mut Context) {
        self.add(side, cx, |editor| {
            builder.lines().iter().try_for_each(|line| editor.add_line(line))?;
            Ok(Added { is_built: true, mends: builder.mends().to_vec(), ..Added::default() })
        });
    }

    fn add(
        &mut self,
        side: Side,
        cx: &mut Context,
        change: impl FnOnce(&mut Editor) -> Result<Added, TooLarge>,
    ) {
        let mut editor = self.editor(side, cx);
        let added = match change(&mut editor) {
            Ok(added) => Added { moves: editor.added(), ..added },
            Err(TooLarge) => Added { is_too_large: true, ..Added::default() },
        };
        if !added.is_too_large {
            self.save(side, editor);
        }
        if !added.has_failed() {
            cx.show(Sheet::Added);
        }
        self.adding = Some(Adding::done(side, added));
    }
}
