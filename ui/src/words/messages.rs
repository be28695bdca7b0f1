//! One language's messages, with English behind them. Parsing every English file would slow the
//! start, so each waits until a message is missed.

use std::slice;

use bisaat_app::Language;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{ENGLISH, direction};

pub struct Messages {
    bundle: FluentBundle<FluentResource>,
    unread: slice::Iter<'static, &'static str>,
}

impl Messages {
    pub fn new(language: Language, strings: Option<String>) -> Self {
        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        if language.is_right_to_left() {
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::String(text) => direction::variable(text),
                _ => None,
            }));
        }
        let mut messages = Self { bundle, unread: ENGLISH.iter() };
        strings.into_iter().for_each(|file| messages.read(file));
        messages
    }

    pub fn word(&mut self, id: &str, variables: &FluentArgs) -> String {
        loop {
            let mut errors = Vec::new();
            let pattern = self.bundle.get_message(id).and_then(|message| message.value());
            let worded = pattern.map(|pattern| {
                self.bundle.format_pattern(pattern, Some(variables), &mut errors).into_owned()
            });
            // An error may be a reference to a message in a later file.
            let is_whole = worded.is_some() && errors.is_empty();
            match if is_whole { None } else { self.unread.next() } {
                Some(&file) => self.read(file.to_owned()),
                None => return worded.unwrap_or_else(|| id.to_owned()),
            }
        }
    }

    /// A message that is there already stays.
    fn read(&mut self, file: String) {
        let resource = FluentResource::try_new(file).unwrap_or_else(|(partial, _)| partial);
        let _ = self.bundle.add_resource(resource);
    }
}
