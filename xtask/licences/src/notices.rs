//! Sets out each crate's copyright notices above the terms that it shares with others.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use crate::{
    licence::{self, KNOWN, Licence, reflow},
    shipped::Crate,
};

/// One wording of a licence, and a line for each crate under it.
#[derive(Default)]
struct Wording {
    terms: String,
    holders: BTreeSet<String>,
}

/// By their letters alone, as copies differ in case, quotes and line breaks.
type Wordings = BTreeMap<String, Wording>;

pub fn write(crates: &[Crate]) -> Result<String> {
    let mut licences = BTreeMap::<Licence, Wordings>::new();
    let (mut textless, mut others) = (Vec::new(), Wordings::new());
    for it in crates {
        let texts: Vec<_> = it.files.iter().map(|(name, text)| (name, reflow(text))).collect();
        let (extra, own): (Vec<_>, Vec<_>) = texts.iter().partition(|(name, _)| is_extra(name));
        let has_text =
            |licence: &Licence| own.iter().any(|(_, text)| licence.split(text).is_some());
        for licence in licence::chosen(&it.licence, has_text).context(it.name.clone())? {
            let found: Vec<_> = own.iter().filter_map(|(_, text)| licence.split(text)).collect();
            if found.is_empty() {
                textless.push((licence, it));
            }
            for (head, terms) in found {
                add(licences.entry(licence).or_default(), terms, holder(it, licence, head));
            }
        }
        extra.into_iter().for_each(|(_, text)| add(&mut others, text, it.name.clone()));
    }
    // Some crates name a licence and leave its text out. They get the commonest wording.
    for (licence, it) in textless {
        let wordings = licences.entry(licence).or_default().values_mut();
        let usual = wordings.max_by_key(|wording| wording.holders.len());
        let usual =
            usual.with_context(|| format!("{} lacks the text of {}", it.name, licence.id))?;
        usual.holders.insert(holder(it, licence, ""));
    }
    let sections = KNOWN.iter().filter_map(|licence| Some((licence.id, licences.remove(licence)?)));
    let sections = sections.chain((!others.is_empty()).then_some(("Further notices", others)));
    Ok(sections.map(|(title, wordings)| section(title, wordings)).collect())
}

/// Whether a file holds notices that go with a crate whichever licence is chosen.
fn is_extra(file: &str) -> bool {
    file.starts_with("NOTICE") || file.contains("THIRD-PARTY") || file.starts_with("COPYRIGHT-")
}

fn add(wordings: &mut Wordings, terms: &str, holder: String) {
    let letters = terms.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    let new = || Wording { terms: terms.to_owned(), ..Wording::default() };
    wordings.entry(letters).or_insert_with(new).holders.insert(holder);
}

/// The crate's name with its copyright notice, or else with its authors.
fn holder(it: &Crate, licence: Licence, head: &str) -> String {
    let is_notice = |line: &&str| {
        ["copyright", "©", "(c)"].iter().any(|word| line.to_lowercase().contains(word))
    };
    let mut notices: Vec<_> =
        head.lines().filter(is_notice).map(|it| it.trim().to_owned()).collect();
    if notices.is_empty() && !it.authors.is_empty() {
        notices.push(format!("by {}", it.authors.join(", ")));
    }
    // This licence asks us to say where the source is.
    if let ("MPL-2.0", Some(repository)) = (licence.id, &it.repository) {
        notices.push(format!("source at {repository}"));
    }
    if notices.is_empty() {
        it.name.clone()
    } else {
        format!("{}: {}", it.name, notices.join("; "))
    }
}

fn section(title: &str, wordings: Wordings) -> String {
    let mut wordings: Vec<_> = wordings.into_values().collect();
    wordings.sort_by_key(|wording| std::cmp::Reverse(wording.holders.len()));
    let write = |Wording { terms, holders }| {
        let holders: String = holders.iter().map(|holder| format!("• {holder}\n")).collect();
        format!("\n{holders}\n{terms}\n")
    };
    format!("\n# {title}\n{}", wordings.into_iter().map(write).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIT: &str = "Permission is hereby granted, free of charge, to any person obtaining a \
                       copy of this software.";

    fn under(licence: &str, name: &str, files: &[(&str, &str)]) -> Crate {
        let files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        let (name, licence, authors) = (name.into(), licence.into(), vec!["Its Author".into()]);
        Crate { name, licence, authors, files, repository: None }
    }

    #[test]
    fn shared_terms_stand_once_below_every_notice() {
        let wrapped = format!("MIT License\n\nCopyright 2020 B\n\n{}", MIT.replace(", ", ",\n"));
        let crates = [
            under("MIT", "a", &[("LICENSE", &format!("Copyright (c) A\n{MIT}"))]),
            under("Zlib OR MIT", "b", &[("LICENSE-MIT", &wrapped), ("NOTICE", "Thanks to C")]),
            under("MIT", "bare", &[]),
        ];
        let expected = format!(
            "\n# MIT\n\n• a: Copyright (c) A\n• b: Copyright 2020 B\n• bare: by Its Author\n\n{MIT}\n\
             \n# Further notices\n\n• b\n\nThanks to C\n"
        );
        assert_eq!(write(&crates).unwrap(), expected);
    }

    #[test]
    fn a_licence_whose_text_nobody_has_is_an_error() {
        let error = write(&[under("ISC", "bare", &[])]).unwrap_err();
        assert_eq!(error.to_string(), "bare lacks the text of ISC");
    }
}
