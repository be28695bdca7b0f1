//! Urdu says all that English says. Every language uses the same variables, and reads right.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use bisaat_rules::{Position, pgn};
use fluent_bundle::FluentResource;

use super::{chess::*, *};

pub fn folder(tag: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets/locales").join(tag)
}

/// The text of every file in `folder` and below it that `is_wanted`.
pub fn text_under(folder: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => text_under(path, is_wanted),
        false if is_wanted(path) => fs::read_to_string(path).unwrap() + "\n",
        false => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

pub fn strings(language: Language) -> String {
    text_under(&folder(language.tag()), &|_| true)
}

/// Each message's variables, with those of a message that it is no more than a reference to.
pub(super) fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut texts = BTreeMap::<String, String>::new();
    let mut id = String::new();
    for line in strings(language).lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            Some((name, text)) => {
                id = name.to_owned();
                assert_eq!(texts.insert(id.clone(), text.to_owned()), None, "{id} stands twice");
            }
            None => texts.get_mut(&id).into_iter().for_each(|text| text.push_str(line)),
        }
    }
    let variables = |text: &String| {
        let text = texts
            .get(text.trim_matches(['{', '}', ' ']))
            .filter(|_| text.contains('{'))
            .unwrap_or(text);
        let name = |rest: &str| rest.chars().take_while(char::is_ascii_lowercase).collect();
        // `$name` says "you" too, so a language whose verbs do not change can do without this.
        text.split('$').skip(1).map(name).filter(|name| name != "you").collect()
    };
    texts.iter().map(|(id, text)| (id.clone(), variables(text))).collect()
}

fn speak_urdu() {
    speak(Language::Urdu, Some(strings(Language::Urdu)));
}

#[test]
fn each_folder_is_a_language_that_can_be_chosen_and_parses() {
    let folders = fs::read_dir(folder("")).unwrap().map(|it| it.unwrap().file_name());
    assert_eq!(BTreeSet::from_iter(folders), Language::SPOKEN.map(|it| it.tag().into()).into());
    for language in Language::SPOKEN {
        let errors = FluentResource::try_new(strings(language)).err().map(|(_, errors)| errors);
        assert_eq!(errors, None, "{language:?}");
    }
}

#[test]
fn urdu_has_every_message_and_no_language_has_others_or_other_variables() {
    let english = messages(Language::English);
    for language in Language::SPOKEN {
        let mut own = messages(language);
        own.retain(|id, _| !id.starts_with("opening-"));
        let [wanted, had] = [&english, &own].map(|it| BTreeSet::from_iter(it.keys()));
        if language == Language::Urdu {
            assert_eq!(&wanted - &had, BTreeSet::new(), "missing in Urdu");
        }
        assert_eq!(&had - &wanted, BTreeSet::new(), "unused in {language:?}");
        for (id, variables) in &own {
            assert_eq!(variables, &english[id], "{id} in {language:?}");
        }
    }
}

#[test]
fn urdu_names_each_opening_and_no_language_names_two_alike() {
    let parts = || bisaat_app::opening_names().flat_map(|name| name.split([':', ',']));
    let wanted = BTreeSet::from_iter(parts().map(|part| openings::id(part.trim())));
    for language in Language::SPOKEN.into_iter().filter(|&it| it != Language::English) {
        let ids = messages(language).into_keys().filter(|id| id.starts_with("opening-"));
        let had = BTreeSet::from_iter(ids);
        if language == Language::Urdu {
            assert_eq!(&wanted - &had, BTreeSet::new(), "missing in Urdu");
        }
        assert_eq!(&had - &wanted, BTreeSet::new(), "unused in {language:?}");
        speak(language, Some(strings(language)));
        let mut names = BTreeSet::new();
        for name in bisaat_app::opening_names().map(openings::name) {
            let is_latin = name.contains(|c: char| c.is_ascii_alphabetic());
            assert!(!(is_latin && language == Language::Urdu), "{name}");
            assert!(names.insert(name.clone()), "{name} stands twice");
        }
    }
}

#[test]
fn an_opening_is_shown_and_sought_in_the_players_language() {
    let najdorf = "Sicilian Defence: Najdorf, English Attack";
    assert_eq!((openings::name(najdorf), openings::aliases("najdorf")), (najdorf.into(), vec![]));
    speak_urdu();
    let urdu = "سسیلین دفاع: نائڈورف، انگلش حملہ";
    assert_eq!(openings::name(najdorf), urdu);
    assert!(openings::aliases("Ali نائڈورف").contains(&(najdorf, urdu.into())));
    assert_eq!(openings::name("Bongcloud Attack: Main Line"), "Bongcloud Attack: اصل سلسلہ");
}

#[test]
fn urdu_isolates_notation_and_names_but_not_its_own_words() {
    speak_urdu();
    let position = Position::default();
    let mv = position.parse_uci("g1f3").unwrap();
    let shown = |text: String| text.replace(['\u{2066}', '\u{2068}'], "<").replace('\u{2069}', ">");
    assert_eq!(shown(spoken_move(&position, mv)), "گھوڑا <g1> سے <f3>");
    let played = numbered(&position, &[mv]);
    assert_eq!(shown(t!("following-refutation", played = played)), "<1. Nf3> کے بعد");
    let versus = t!("versus", white = isolate("Ali 2!"), black = isolate("ثنا"));
    let title = t!("pair", first = versus, second = "3+2");
    assert_eq!(shown(title), "<Ali 2!> بمقابلہ <ثنا> · <3+2>");
    assert_eq!(shown(signed(-3)), "<−3>");
}

#[test]
fn urdu_inflects_for_number_and_case() {
    speak_urdu();
    assert_eq!([1, 2].map(|moves| t!("moves-count", moves = moves)), ["ایک چال", "2 چالیں"]);
    let hours = [(1, 0), (2, 5)].map(|(h, m)| t!("duration-hours", hours = h, minutes = m));
    assert_eq!(hours, ["1 گھنٹہ", "2 گھنٹے 5 منٹ"]);
    assert_eq!(unmarked(&t!("reason-piece", role = "knight", square = "f3")), "f3 کے گھوڑے");
    assert_eq!(t!("month-short", number = 3), "مارچ");
}

#[test]
fn a_bad_game_is_explained_in_each_language() {
    let error = pgn::read("1. e4 e5 2. Ke3 *").find_map(Result::err).unwrap();
    assert_eq!(
        faults::pgn(&error),
        "Game 1, line 1, White’s move 2: Ke3 is illegal in this position."
    );
    speak_urdu();
    assert_eq!(
        unmarked(&faults::pgn(&error)),
        "بازی 1، سطر 1، سفید کی چال 2: Ke3 اس پوزیشن میں جائز نہیں۔"
    );
}

#[test]
fn english_stands_in_for_a_missing_message_and_replaces_none() {
    speak(Language::Urdu, Some("back = واپس\nboard = { menu }".to_owned()));
    assert_eq!([t!("board"), t!("back")], ["\u{2066}Menu\u{2069}", "واپس"]);
    let unknown = "no-such-message";
    assert_eq!([message(unknown, &[]), t!("back")], [unknown, "واپس"]);
}

#[test]
fn content_is_taken_only_in_the_language_that_is_spoken() {
    speak_urdu();
    add_content(Language::English, "quiz", "quiz-title = Quiz".to_owned());
    assert!(!has_content("quiz"));
    add_content(Language::Urdu, "quiz", "quiz-title = سوال".to_owned());
    assert_eq!((has_content("quiz"), message("quiz-title", &[])), (true, "سوال".to_owned()));
    speak(Language::English, None);
    assert!(!has_content("quiz"));
}
