//! Turns `assets/locales` into the files of strings that a page fetches, and tells which of the
//! site's files belong to one language.

use std::collections::{BTreeMap, BTreeSet};

use bisaat_script::files::Tree;

/// This language is compiled into the interface, but for its `content`.
const BUILT_IN: &str = "en";

/// `TAG/content/NAME.ftl` is rarely used, so it stays apart as `locales/TAG/NAME.txt`. All else in
/// `TAG` is joined into `locales/TAG.txt`.
pub fn files(locales: Tree) -> Tree {
    let mut site = Tree::new();
    for (path, strings) in locales {
        let Some((tag, file)) = path.split_once('/') else { continue };
        if let Some(file) = file.strip_prefix("content/") {
            if let Some(name) = file.strip_suffix(".ftl") {
                site.insert(format!("locales/{tag}/{name}.txt"), strings);
            }
        } else if tag != BUILT_IN {
            let joined = site.entry(format!("locales/{tag}.txt")).or_default();
            joined.extend(strings);
            joined.push(b'\n');
        }
    }
    fill_gaps(&mut site);
    site
}

/// A page fetches content in one language, so English follows in any file that lacks a message. Of
/// two with one id, the page keeps the first.
fn fill_gaps(site: &mut Tree) {
    let ids = |strings: &[u8]| {
        let starts = |line: &str| Some(line.split_once(" =")?.0.to_owned());
        let text = String::from_utf8_lossy(strings);
        text.lines().filter(|line| !line.starts_with([' ', '#'])).filter_map(starts).collect()
    };
    let folder = format!("locales/{BUILT_IN}/");
    let english = site.iter().filter_map(|(path, it)| Some((path.strip_prefix(&folder)?, it)));
    let english: Vec<_> = english.map(|(name, it)| (name.to_owned(), it.clone())).collect();
    let tags: BTreeSet<_> = site.keys().filter_map(|path| tag_in(path)).collect();
    for tag in tags.iter().filter(|&tag| tag != BUILT_IN) {
        site.entry(format!("locales/{tag}.txt")).or_default();
        for (name, strings) in &english {
            let own = site.entry(format!("locales/{tag}/{name}")).or_default();
            if !BTreeSet::is_subset(&ids(strings), &ids(own)) {
                own.push(b'\n');
                own.extend(strings);
            }
        }
    }
}

fn tag_in(address: &str) -> Option<String> {
    Some(address.split_once("locales/")?.1.split(['.', '/']).next()?.to_owned())
}

/// Takes out the addresses that only one language needs, by its tag: its strings, and any fonts.
/// English stays, since every language falls back on it.
pub fn take_by_language(addresses: &mut Vec<String>) -> BTreeMap<String, Vec<String>> {
    let tags = addresses.iter().filter_map(|address| tag_in(address));
    let tags: BTreeSet<_> = tags.filter(|it| it != BUILT_IN).collect();
    let take = |wanted: String| {
        let fonts = [format!("/fonts/{wanted}."), format!("/fonts/{wanted}-")];
        let is_own = |address: &mut String| {
            tag_in(address).as_ref() == Some(&wanted) || fonts.iter().any(|it| address.contains(it))
        };
        let own = addresses.extract_if(.., is_own).collect();
        (wanted, own)
    };
    tags.into_iter().map(take).collect()
}

#[cfg(test)]
mod tests {
    use super::{super::tree, *};

    #[test]
    fn content_stays_apart_in_every_language_and_the_rest_is_joined() {
        let locales = tree(&[
            ("README.md", "x"),
            ("en/a.ftl", "x"),
            ("en/content/lessons.ftl", "0"),
            ("en/features/b.ftl", "x"),
            ("ur/a.ftl", "1"),
            ("ur/content/lessons.ftl", "2"),
            ("ur/content/notes.md", "x"),
            ("ur/features/b.ftl", "3"),
        ]);
        let expected = tree(&[
            ("locales/en/lessons.txt", "0"),
            ("locales/ur.txt", "1\n3\n"),
            ("locales/ur/lessons.txt", "2"),
        ]);
        assert_eq!(files(locales), expected);
    }

    #[test]
    fn english_follows_in_content_that_lacks_a_message() {
        let site = files(tree(&[
            ("en/content/path.ftl", "a = A\nb = B"),
            ("en/content/tips.ftl", "c = C"),
            ("fr/content/path.ftl", "a = Un"),
            ("ur/content/path.ftl", "b = 2\na = 1"),
        ]));
        let text = |path| String::from_utf8_lossy(&site[path]);
        assert_eq!(text("locales/fr/path.txt"), "a = Un\na = A\nb = B");
        assert_eq!(
            (text("locales/fr/tips.txt"), text("locales/fr.txt")),
            ("\nc = C".into(), "".into())
        );
        assert_eq!(text("locales/ur/path.txt"), "b = 2\na = 1");
    }

    #[test]
    fn a_regional_language_keeps_its_own_strings() {
        let mut addresses = ["/locales/pt-BR/a.txt", "/locales/pt.txt"].map(String::from).to_vec();
        let languages = take_by_language(&mut addresses);
        assert_eq!(languages["pt"], ["/locales/pt.txt"]);
        assert_eq!(languages["pt-BR"], ["/locales/pt-BR/a.txt"]);
    }
}
