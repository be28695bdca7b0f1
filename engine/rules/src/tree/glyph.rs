//! The signs that people write for numeric annotation glyphs.

use super::Mark;

pub(crate) const NOVELTY: Mark = 146;
pub(crate) const DIAGRAM: Mark = 220;

/// Each mark, with the sign that is shown for it and then its other spellings.
const SIGNS: [(Mark, &str); 27] = [
    (1, "!"),
    (2, "?"),
    (3, "!! ‼"),
    (4, "?? ⁇"),
    (5, "!? ⁉"),
    (6, "?! ⁈"),
    (7, "□"),
    (10, "="),
    (13, "∞"),
    (14, "+= ⩲ +/="),
    (15, "=+ ⩱ =/+"),
    (16, "± +/- +/−"),
    (17, "∓ -/+ −/+"),
    (18, "+− +- +–"),
    (19, "−+ -+ –+"),
    (22, "⨀"),
    (23, "⨀"),
    (36, "↑"),
    (37, "↑"),
    (40, "→"),
    (41, "→"),
    (44, "=/∞"),
    (132, "⇆"),
    (133, "⇆"),
    (140, "∆"),
    (142, "⌓"),
    (NOVELTY, "N"),
];

/// The usual sign for `mark`, if it has one.
pub fn sign(mark: Mark) -> Option<&'static str> {
    SIGNS.iter().find(|(known, _)| *known == mark)?.1.split(' ').next()
}

/// Divides what follows a move, such as `+!?±`, into its verdict and any other sign that is known.
pub(crate) fn split(signs: &str) -> (Option<Mark>, Option<&str>) {
    let verdict = signs.trim_start_matches(['+', '#']);
    let after = verdict.trim_start_matches(['!', '?']);
    let verdict = &verdict[..(verdict.len() - after.len()).min(2)];
    let others = [if verdict.is_empty() { signs } else { "" }, after];
    (mark_of(verdict), others.into_iter().find(|sign| mark_of(sign).is_some()))
}

pub(super) fn mark_of(sign: &str) -> Option<Mark> {
    let is_spelt = |spellings: &str| spellings.split(' ').any(|it| it == sign);
    (!sign.is_empty()).then(|| SIGNS.iter().find(|it| is_spelt(it.1)))?.map(|it| it.0)
}
