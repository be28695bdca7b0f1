//! The messages, in every language.

use std::collections::BTreeSet;

use bisaat_endgames::{Reason, Task};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use crate::support::{asset, shipped};

/// About three lines on a phone that is 360 px wide.
const LONGEST: usize = 110;

fn used() -> BTreeSet<String> {
    let all = shipped();
    let tasks = [Task::Mate, Task::Promote, Task::Capture, Task::Hold(1)].map(Task::id);
    let fixed = Reason::ALL.iter().map(|it| it.id()).chain(tasks).map(String::from);
    let drills = all.all().flat_map(|it| [it.title(), it.advice()]);
    fixed.chain(drills).chain(all.groups().iter().map(|it| it.title())).collect()
}

#[test]
fn each_language_has_every_message_and_no_other_and_all_are_short() {
    for tag in ["en", "ur"] {
        let text = asset(&format!("locales/{tag}/content/endgames.ftl"));
        let ids = text.lines().filter(|it| it.starts_with(char::is_alphabetic));
        let ids: BTreeSet<_> = ids.map(|it| it.split(' ').next().unwrap().to_owned()).collect();
        assert_eq!(ids.symmetric_difference(&used()).next(), None, "in {tag}");

        let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(text).unwrap()).unwrap();
        let mut arguments = FluentArgs::new();
        arguments.set("square", "e4");
        arguments.set("moves", 12);
        for id in ids {
            let (pattern, mut errors) = (bundle.get_message(&id).unwrap().value().unwrap(), vec![]);
            let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
            assert!(errors.is_empty() && words.chars().count() <= LONGEST, "{id} in {tag}");
        }
    }
}
