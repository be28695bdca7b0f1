//! In every language, each file has exactly the messages that the lessons name.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use bisaat_lessons::{Exercise, PATH_STRINGS, SHARED_STRINGS, lesson_title, shared_messages};

use crate::support::{asset, assets, exercises_of, path, turns};

/// Three lines on a screen 360 pixels wide.
const MAX_CHARACTERS: usize = 112;

/// Any other language may lack messages, and shows the English for those.
const COMPLETE: [&str; 2] = ["en", "ur"];

fn names_in(folder: &str) -> Vec<String> {
    let files = fs::read_dir(assets().join(folder)).expect("a folder of assets");
    files.flatten().map(|file| file.file_name().to_string_lossy().into()).collect()
}

fn messages(language: &str, file: &str) -> BTreeMap<String, String> {
    let text = asset(&format!("locales/{language}/content/{file}.ftl"));
    let lines = text.lines().filter_map(|line| line.split_once(" = "));
    lines.map(|(id, text)| (id.into(), text.into())).collect()
}

fn ids_of(exercise: &Exercise) -> Vec<String> {
    match exercise {
        Exercise::Walk(walk) => walk.praise.iter().chain([&walk.prompt]).cloned().collect(),
        Exercise::Problem(problem) => {
            let ids = turns(&problem.question).into_iter().flat_map(|turn| {
                let praise = turn.answers.iter().filter_map(|answer| answer.praise.as_ref());
                praise.chain(turn.traps.iter().map(|trap| &trap.miss.id)).chain([&turn.prompt])
            });
            ids.cloned().collect()
        }
    }
}

/// The ids that each file must hold. What a unit's own file lacks must be in the shared one.
fn wanted() -> BTreeMap<String, BTreeSet<String>> {
    let (mut files, mut titles) = (BTreeMap::new(), BTreeSet::new());
    let mut shared = BTreeSet::from_iter(shared_messages().map(String::from));
    let on_offer = messages("en", SHARED_STRINGS);
    for unit in path().units() {
        titles.extend([
            unit.title(),
            unit.about(),
            unit.small_game.title(),
            unit.small_game.about(),
        ]);
        titles.extend(unit.lessons.iter().map(|lesson| lesson_title(lesson)));
        let ids = exercises_of(unit).into_iter().flat_map(|(_, exercise)| ids_of(&exercise));
        let (common, own): (BTreeSet<_>, _) = ids.partition(|id| on_offer.contains_key(id));
        shared.extend(common);
        files.insert(unit.strings(), own);
    }
    files.extend([(PATH_STRINGS.into(), titles), (SHARED_STRINGS.into(), shared)]);
    files
}

#[test]
fn no_message_is_missing_or_unused() {
    let wanted = wanted();
    for language in COMPLETE {
        let files = names_in(&format!("locales/{language}/content"));
        let files = files.iter().filter_map(|it| it.strip_suffix(".ftl"));
        let files = BTreeSet::from_iter(files.filter(|it| it.starts_with(PATH_STRINGS)));
        assert_eq!(files, wanted.keys().map(String::as_str).collect(), "{language}");
        for (file, ids) in &wanted {
            let had = BTreeSet::from_iter(messages(language, file).into_keys());
            assert_eq!(ids - &had, BTreeSet::new(), "missing from {language}/{file}");
            assert_eq!(&had - ids, BTreeSet::new(), "unused in {language}/{file}");
        }
    }
}

#[test]
fn urdu_is_translated_and_names_the_same_squares() {
    let squares = |text: &str| {
        let pairs = text.as_bytes().windows(2).map(<[u8]>::to_vec);
        let squares = pairs.filter(|pair| matches!(pair[..], [b'a'..=b'h', b'1'..=b'8']));
        (BTreeSet::from_iter(squares), text.contains("$from"), text.contains("$to"))
    };
    for file in wanted().keys() {
        let english = messages("en", file);
        for (id, text) in messages("ur", file) {
            assert!(text.chars().any(|letter| ('\u{600}'..='\u{6ff}').contains(&letter)), "{id}");
            assert_eq!(squares(&text), squares(&english[&id]), "{id}");
        }
    }
}

#[test]
fn every_sentence_fits_a_phone() {
    for language in COMPLETE {
        for (id, text) in wanted().keys().flat_map(|file| messages(language, file)) {
            assert!(text.chars().count() <= MAX_CHARACTERS, "{id} in {language}");
        }
    }
}
