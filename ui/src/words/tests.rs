//! Every message that the code names exists, every one that exists is used, and they read right.

use std::{collections::BTreeSet, fs, path::Path};

use bisaat_app::{
    features::{
        achievements::{Achievement, Group, Measure},
        learn::{Chapter, Figure},
        play::Moment,
    },
    game::Name,
};
use bisaat_protocol::{Bot, Score};
use bisaat_puzzles::{Idea, Theme, Weekday};
use bisaat_rules::{BySide, DrawReason, Outcome, Position, Role, Side, WinReason};

use super::{
    chess::*,
    translations::{folder, messages, text_under},
    *,
};

/// The ids that stand in the code as text, after `t!(` or as the argument that takes an id.
fn written(is_wanted: &dyn Fn(&Path) -> bool) -> BTreeSet<String> {
    let is_code = |path: &Path| {
        !path.ends_with("tests.rs") && !path.ends_with("translations.rs") && is_wanted(path)
    };
    let source = |folder| text_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &is_code);
    let code: String = ["src", "app/src"].map(source).concat().split_whitespace().collect();
    let code = code.replace("format!(", "").replace("concat!(", "");
    let starts =
        ["t!(\"", "quoting(\"", "Subject(\""].into_iter().flat_map(|call| code.split(call).skip(1));
    let said =
        code.split("say(").skip(1).filter_map(|rest| rest.split_once(',')?.1.strip_prefix('"'));
    let ids = starts.chain(said).map(|rest| rest.split('"').next().unwrap());
    ids.filter(|id| !id.contains('{')).map(Into::into).collect()
}

/// The ids that the code puts together from a name.
fn built() -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    let mut add = |kind: &str, name: &str, endings: &[&str]| {
        ids.extend(endings.iter().map(|ending| format!("{kind}-{name}{ending}")));
    };
    for bot in Bot::ALL.map(bot_id) {
        add("bot", &bot, &["", "-about"]);
        for moment in Moment::ALL {
            add("bot", &bot, &[&format!("-{}", moment.name())]);
        }
    }
    add("bot", &bot_id(Bot::Custom(0)), &["", "-about"]);
    Side::BOTH.into_iter().for_each(|side| add("side", side.name(), &[""]));
    Role::ALL.into_iter().for_each(|role| add("role", role_id(role), &["", "-title", "-moves"]));
    Theme::ALL.into_iter().for_each(|theme| add("theme", theme.name(), &["", "-about"]));
    Idea::ALL.into_iter().for_each(|idea| add("idea", idea.name(), &["", "-about"]));
    bisaat_review::Label::ALL
        .into_iter()
        .for_each(|label| add("label", label.name(), &["", "-move"]));
    bisaat_review::MistakeKind::ALL.into_iter().for_each(|kind| add("mistake", kind.name(), &[""]));
    bisaat_insights::Phase::ALL.into_iter().for_each(|phase| add("phase", phase.name(), &[""]));
    Weekday::ALL.into_iter().for_each(|day| add("weekday", day.name(), &["", "-short"]));
    Group::ALL.iter().for_each(|group| add("badges", group.name, &[""]));
    for achievement in Achievement::all().filter(|it| !matches!(it.measure, Measure::Beaten(_))) {
        add("badge", achievement.name, &["", "-about"]);
    }
    for chapter in Chapter::ALL {
        add("chapter", chapter.name(), &["", "-about"]);
        for section in chapter.sections() {
            add("learn", section.name, &["", "-text"]);
            if let Figure::Diagram(_) = section.figure {
                add("learn", section.name, &["-figure"]);
            }
        }
    }
    ids
}

#[test]
fn no_message_is_missing_or_unused() {
    let (defined, used) = (
        BTreeSet::from_iter(messages(Language::English).into_keys()),
        &written(&|_| true) | &built(),
    );
    assert_eq!(&used - &defined, BTreeSet::new(), "missing");
    // The review, the lessons and the starter repertoires pick these by themselves, and their own tests see to them.
    let is_the_reviews = |id: &&String| {
        let kinds = [
            "reason", "cause", "does", "flaw", "praise", "clue", "coach", "lesson", "starter",
            "path", "endgame",
        ];
        id.split_once('-').is_some_and(|(kind, _)| kinds.contains(&kind))
    };
    let unused: Vec<_> = defined.difference(&used).filter(|id| !is_the_reviews(id)).collect();
    assert_eq!(unused, [""; 0], "unused");
}

#[test]
fn a_screens_strings_are_used_by_its_own_feature_alone() {
    for (name, strings) in crate::features::SCREEN_STRINGS {
        let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/features").join(name);
        let elsewhere =
            if strings.is_empty() { continue } else { written(&|it| !it.starts_with(&own)) };
        let ids = strings.lines().filter_map(|line| Some(line.split_once(" =")?.0));
        assert_eq!(Vec::from_iter(ids.filter(|&id| elsewhere.contains(id))), [""; 0], "{name}");
    }
}

#[test]
fn all_english_but_the_content_is_compiled_in() {
    crate::features::SCREEN_STRINGS.iter().for_each(|(_, strings)| add_english(strings));
    let is_content = |path: &Path| path.parent().unwrap().ends_with("content");
    let on_disk = text_under(&folder("en"), &|path| !is_content(path));
    let lines = |text: &str| BTreeSet::from_iter(text.lines().map(str::to_owned));
    assert_eq!(lines(&english().collect::<Vec<_>>().join("\n")), lines(&on_disk));
}

#[test]
fn moves_are_spoken_in_full() {
    let position: Position = "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQ d6 0 2".parse().unwrap();
    let spoken = |uci| spoken_move(&position, position.parse_uci(uci).unwrap());
    assert_eq!(spoken("h1h8"), "rook h1 to h8, check");
    assert_eq!(spoken("e1g1"), "castles kingside");
    assert_eq!(spoken("e1c1"), "castles queenside");
    assert_eq!(spoken("e5d6"), "pawn e5 takes en passant on d6");
    assert_eq!(spoken("b7a8n"), "pawn b7 takes rook on a8, and becomes a knight");
}

#[test]
fn a_fallen_flag_says_why_it_wins_or_draws() {
    let said = |end| outcome(end, BySide { white: &Name::You, black: &Name::Bot(Bot::Zara) });
    let (title, why) = said(Outcome::Win(Side::Black, WinReason::Timeout));
    assert_eq!(title, "Zara wins");
    assert_eq!(why, "You ran out of time.");
    let (title, why) = said(Outcome::Draw(DrawReason::Timeout(Side::White)));
    assert_eq!(title, "Draw");
    assert_eq!(why, "Time ran out, but Zara has no way left to checkmate.");
}

#[test]
fn scores_round_to_tenths_and_zero_has_no_sign() {
    let written = [Score::Centipawns(126), Score::Centipawns(-4), Score::Mate(-2)].map(score);
    assert_eq!(written, ["+1.3", "0.0", "−M2"]);
}

#[test]
fn every_badge_has_its_picture() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/badges");
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
    let wanted = Achievement::all().map(|it| match it.measure {
        Measure::Beaten(_) => "frame.svg".into(),
        _ => format!("{}.svg", it.name).into(),
    });
    assert_eq!(BTreeSet::from_iter(files), wanted.collect());
}
