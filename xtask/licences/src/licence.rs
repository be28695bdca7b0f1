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

/// Given a choice, we take the earliest whose text the crate has.
pub const KNOWN: [Licence; 8] = [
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
    known("CDLA-Permissive-2.0", "community data license agreement"),
];

impl Licence {
    /// What comes before this licence's terms in a reflowed text, and the rest.
    pub fn split(self, text: &str) -> Option<(&str, &str)> {
        Some(text.split_at(text.to_ascii_lowercase().find(self.opening)?))
    }
}

/// The licences that we keep to, for a crate under this SPDX expression.
pub fn chosen(expression: &str, has_text: impl Fn(&Licence) -> bool) -> Result<Vec<Licence>> {
    let choose = |term: &str| {
        let names: Vec<_> = term.split(['(', ')', '/', ' ']).collect();
        let mut offered = KNOWN.into_iter().filter(|licence| names.contains(&licence.id));
        let best = offered.clone().find(&has_text).or_else(|| offered.next());
        best.with_context(|| format!("{term} is not a known licence"))
    };
    // Unicode has replaced the one with the other, and crates that name the old ship the new.
    expression.replace("Unicode-DFS-2016", "Unicode-3.0").split(" AND ").map(choose).collect()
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
        chosen(expression, |licence| licence.id == "ISC")
            .unwrap()
            .iter()
            .map(|licence| licence.id)
            .collect()
    }

    #[test]
    fn one_of_each_choice_is_taken_and_all_of_what_is_joined() {
        assert_eq!(ids("Apache-2.0 / MIT"), ["MIT"]);
        assert_eq!(ids("Apache-2.0 OR GPL-2.0-only"), ["Apache-2.0"]);
        assert_eq!(ids("(MIT OR Apache-2.0) AND Unicode-3.0"), ["MIT", "Unicode-3.0"]);
        assert_eq!(ids("MIT OR ISC"), ["ISC"]);
        assert!(["MIT-0", "MIT AND GPL-3.0"].iter().all(|it| chosen(it, |_| true).is_err()));
    }

    #[test]
    fn no_reflowed_line_can_pass_for_a_heading() {
        assert_eq!(reflow("# Terms\n====\n\n\n  one\r\n// two  three\n"), "Terms\n\none two three");
    }
}
