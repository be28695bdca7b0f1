//! One language's messages, with English behind them. Parsing every English file would slow the
//! start, so each waits until a message is missed.

use bisaat_app::features::settings::Language;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{direction, english};

pub struct Messages {
    bundle: FluentBundle<FluentResource>,
    pub unread: Vec<&'static str>,
    /// The names of the content that has been fetched.
    pub content: Vec<String>,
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
        let mut messages = Self { bundle, unread: english().collect(), content: Vec::new() };
        strings.into_iter().for_each(|file| messages.read(file));
        messages
    }

    pub fn word(&mut self, id: &str, variables: &FluentArgs) -> String {
        loop {
            let (worded, is_whole) = self.format(id, variables);
            if is_whole {
                return worded;
            }
            if self.unread.is_empty() {
                return worded;
            }
            let start = format!("\n{id} =");
            let likeliest = self.unread.iter().position(|file| file.contains(&start));
            let file = self.unread.remove(likeliest.unwrap_or_default());
            self.read(file.to_owned());
        }
    }

    /// The message or else its id, and whether neither it nor one that it refers to is missing.
    fn format(&self, id: &str, variables: &FluentArgs) -> (String, bool) {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return (id.to_owned(), false);
        };
        let mut errors = Vec::new();
        let worded = self.bundle.format_pattern(pattern, Some(variables), &mut errors);
        (worded.into_owned(), errors.is_empty())
    }

    /// A message that is there already stays.
    pub fn read(&mut self, file: String) {
        let resource = FluentResource::try_new(file).unwrap_or_else(|(partial, _)| partial);
        let _ = self.bundle.add_resource(resource);
    }
}
