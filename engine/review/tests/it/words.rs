//! Every reason has its English, and every English message has its reason.

use std::{cell::RefCell, collections::BTreeSet};

use bisaat_review::{
    Aim, Blow, Cause, Clue, Flaw, Idea, MistakeKind, Phrase, Plan, Praise, Reason,
};
use bisaat_rules::Position;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::{LOOSE_KNIGHT, REASONS, cp, english, game, scripted};

/// The code that names messages of its own.
const SPEAKERS: [&str; 3] = [
    include_str!("../../src/coach/study.rs"),
    include_str!("../../src/lessons.rs"),
    include_str!("../../../../ui/app/src/features/play/counsel.rs"),
];

/// Each variant of `T`, which serde lists when it meets one that it does not know.
fn every<T: DeserializeOwned>() -> Vec<T> {
    let error = serde_json::from_value::<T>(json!("?")).err().unwrap().to_string();
    let plan = json!({ "move": "d5e3", "aim": "centre" });
    let mate = json!({ "moves": 3, "back_rank": false });
    let fillings = [json!("ra8"), json!(["ke8", "ra8"]), json!("d5e3"), plan, mate];
    let variant = |name: &str| {
        let shapes = fillings.iter().map(|filling| json!({ name: filling })).chain([json!(name)]);
        shapes.filter_map(|shape| serde_json::from_value(shape).ok()).next().expect(name)
    };
    error.split('`').skip(3).step_by(2).map(variant).collect()
}

fn blow(tactic: &Value, lead: &[&str], trade: Option<&str>) -> Blow {
    let blow = json!({ "lead": lead, "move": "d5e3", "tactic": tactic, "trade": trade });
    serde_json::from_value(blow).unwrap()
}

fn every_blow() -> Vec<Blow> {
    let mut tactics: Vec<_> = every::<bisaat_review::Tactic>().iter().map(|it| json!(it)).collect();
    tactics.extend([1, 2].map(|moves| json!({ "mate": { "moves": moves, "back_rank": true } })));
    tactics.extend([json!({ "capture": "pe4" }), json!({ "discovery": ["ra8", "ke8"] })]);
    let trades = [None, Some("r:"), Some("rn:ppp"), Some("pp:")];
    let blows = tactics.iter().flat_map(|it| trades.map(|trade| blow(it, &[], trade)));
    blows.chain([blow(&tactics[1], &["g8h8", "h1g1"], None)]).collect()
}

fn every_reason() -> Vec<Reason> {
    let plan = |aim| Plan { mv: "d1d5".parse().unwrap(), aim };
    let mut all = vec![Reason::Stalemate, Reason::Repetition];
    for blow in every_blow() {
        let causes = every::<Cause>().into_iter().map(Some).chain([None]);
        all.extend(causes.map(|cause| Reason::Allowed(blow.clone(), cause)));
        all.push(Reason::Missed(blow));
    }
    all.extend(every::<Flaw>().into_iter().map(|flaw| Reason::Flawed(flaw, None)));
    all.extend(every::<Aim>().into_iter().map(|aim| Reason::Passive(plan(aim))));
    all
}

#[test]
fn no_message_is_missing_or_unused() {
    let (game, used) = (game(LOOSE_KNIGHT, "Kh1"), RefCell::new(BTreeSet::new()));
    let (before, played) = (game.position_at(0), game.plies()[0].mv);
    let say = |phrase: Phrase| {
        phrase.written(&|id, variables| {
            used.borrow_mut().insert(id.to_owned());
            english(id, variables)
        })
    };
    let mut reviewed = scripted(LOOSE_KNIGHT, "Kh1", &[("Kf2", cp(0))], ("Kf7", cp(500)));
    reviewed.idea = Some(Idea::Blow(blow(&json!({ "capture": "qe3" }), &[], None)));
    let reasons = every_reason().into_iter().map(|reason| (Some(reason), None));
    for said in reasons.chain(Praise::ALL.map(|it| (None, Some(it)))).chain([(None, None)]) {
        (reviewed.reason, reviewed.praise) = said;
        say(reviewed.why(before, played).unwrap());
    }
    let ideas = every_blow().into_iter().map(|blow| Idea::Blow(blow).phrase(before));
    let plans = every::<Aim>().into_iter().map(|aim| Idea::Plan(Plan { mv: played, aim }));
    let clues = every_blow().into_iter().map(Idea::Blow).chain(plans).map(|idea| idea.clue());
    ideas.chain(clues.chain([Clue::General]).map(Clue::phrase)).for_each(|it| drop(say(it)));

    let is_own = |id: &&str| ["coach-", "lesson-", "praise-"].iter().any(|it| id.starts_with(it));
    let named = SPEAKERS.iter().flat_map(|code| code.split('"')).filter(is_own).map(Into::into);
    let mut used = used.into_inner();
    used.extend(named.chain(["reason-role".into()]));
    let ids = REASONS.lines().filter_map(|line| Some(line.split_once(" =")?.0.to_owned()));
    assert_eq!(ids.collect::<BTreeSet<_>>(), used);
}

#[test]
fn moves_are_written_or_spoken_from_the_right_position() {
    let game = game(LOOSE_KNIGHT, "Kh1");
    let fork = blow(&json!({ "fork": ["qf1", "rd1"] }), &["g8h8", "h1g1"], Some("q:n"));
    let phrase = Reason::Allowed(fork, None).phrase(game.position_at(0), game.plies()[0].mv);
    assert_eq!(
        phrase.written(&english),
        "This allows Kh8 Kg1 and then Ne3, which forks the queen on f1 and the rook on d1. \
         The mistake costs a queen for a knight."
    );
    let name = |position: &Position, _| position.turn().name().to_owned();
    assert!(phrase.worded(&english, &name).starts_with("This allows black white and then black,"));
}

#[test]
fn every_kind_has_a_reason_and_is_stored_by_its_name() {
    let kinds: BTreeSet<_> = every_reason().iter().map(Reason::kind).collect();
    assert_eq!(Vec::from_iter(kinds), MistakeKind::ALL);
    for kind in MistakeKind::ALL {
        assert_eq!(serde_json::to_value(kind).unwrap(), kind.name());
    }
}
