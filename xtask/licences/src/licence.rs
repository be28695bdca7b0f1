//! The licences that we know, and how to tell each in a text.

use anyhow::{Context, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Licence {
    /// As SPDX has it.
    pub id: &'static str,
    /// The words that follow the copyright notice, in lower case.
    opening: &'static str,
}

const fn known(id: &'static str, opening: &'static str) -> Licence {
    Licence { id, opening }
}

/// Given a choice, we take the earliest.
pub const KNOWN: [Licence; 9] = [
    known(
        "MIT",
        "permission is hereby granted, free of charge, to any person obtaining a copy of this",
    ),
    known("Apache-2.0", "apache license version 2.0, january 2004"),
    known("BSD-3-Clause", "redistribution and use in source and binary forms"),
    known("ISC", "permission to use, copy, modify, and/or distribute this software"),
    known("Zlib", "this software is provided 'as-is'"),
    known("MPL-2.0", "mozilla public license version 2.0"),
    known("Unicode-3.0", "unicode license v3"),
    known("Unicode-DFS-2016", "unicode, inc. license agreement"),
    known("CDLA-Permissive-2.0", "community data license agreement"),
];

impl Licence {
    /// What comes before this licence's terms in a reflowed text, and the rest.
    pub fn split(self, text: &str) -> Option<(&str, &str)> {
        Some(text.split_at(text.to_ascii_lowercase().find(self.opening)?))
    }
}

/// The licences that we keep to, for a crate under this SPDX expression.
pub fn chosen(expression: &str) -> Result<Vec<Licence>> {
    let choose = |term: &str| {
        let offered = term.trim_matches(['(', ')']).replace('/', " OR ");
        let is_offered =
            |licence: &Licence| offered.split(" OR ").any(|it| it.trim() == licence.id);
        KNOWN.into_iter().find(is_offered).with_context(|| format!("{term} is not a known licence"))
    };
    expression.split(" AND ").map(choose).collect()
}

/// One line for each paragraph, so that a phone can wrap it, and without what only decorates it.
pub fn reflow(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(|line| line.trim_matches(is_decoration)).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let join = |lines: &[&str]| lines.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
    paragraphs.map(join).collect::<Vec<_>>().join("\n\n")
}

fn is_decoration(letter: char) -> bool {
    letter.is_whitespace() || "#*=-/\u{feff}".contains(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(expression: &str) -> Vec<&str> {
        chosen(expression).unwrap().iter().map(|licence| licence.id).collect()
    }

    #[test]
    fn one_of_each_choice_is_taken_and_all_of_what_is_joined() {
        assert_eq!(ids("Apache-2.0 / MIT"), ["MIT"]);
        assert_eq!(ids("Apache-2.0 OR GPL-2.0-only"), ["Apache-2.0"]);
        assert_eq!(ids("(MIT OR Apache-2.0) AND Unicode-3.0"), ["MIT", "Unicode-3.0"]);
        assert!(chosen("MIT-0").is_err() && chosen("MIT AND GPL-3.0").is_err());
    }

    #[test]
    fn no_reflowed_line_can_pass_for_a_heading() {
        assert_eq!(reflow("# Terms\n====\n\n\n  one\r\n// two  three\n"), "Terms\n\none two three");
    }
}
