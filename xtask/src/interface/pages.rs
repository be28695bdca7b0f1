//! What a static site has besides the interface: its own start page, and the public pages that the
//! stores ask for. Those take their words from the app's strings, so the two cannot disagree.

use anyhow::{Context, Result, bail, ensure};
use bisaat_script::files::{Tree, read_tree};
use xshell::Shell;

/// Tells the interface that it has no server, and `./x site` that the folder is its own.
pub const STATIC_MARK: &str = "<html data-static";

/// A static host sends no headers of ours. It is the server's policy, less what a tag cannot say.
/// The relays are not known until the page runs, and nor are any stand-ins on loopback.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; \
    connect-src 'self' wss: ws://127.0.0.1:* ws://localhost:* \
    https://lichess.org https://api.chess.com http://127.0.0.1:* http://localhost:*; \
    style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; \
    font-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'none'";

const LANGUAGES: [(&str, &str); 2] = [("en", "ltr"), ("ur", "rtl")];

/// Each page's file, and its strings: the title, and then headings (`#`) and paragraphs.
const PAGES: [(&str, &str); 4] = [
    (
        "privacy.html",
        "privacy #privacy-device privacy-device-text #privacy-accounts privacy-accounts-text \
         #privacy-rooms privacy-rooms-text \
         #privacy-serverless privacy-serverless-text #privacy-friends privacy-friends-text \
         #privacy-online privacy-online-text #privacy-server privacy-server-text \
         #site-visits site-visits-text #privacy-deleting privacy-deleting-text",
    ),
    ("delete.html", "site-delete privacy-deleting-text site-delete-remains site-delete-lost"),
    ("conduct.html", "site-conduct conduct-kind conduct-private conduct-report"),
    ("contact.html", "contact site-contact-text"),
];

/// Where the publisher can be reached.
pub struct Contact {
    label: String,
    link: String,
}

impl Contact {
    pub fn parse(text: &str) -> Result<Self> {
        let label = text.trim().trim_start_matches("mailto:").to_owned();
        let link = match label.split_once('@') {
            _ if label.contains(char::is_whitespace) => None,
            _ if label.starts_with("https://") => Some(label.clone()),
            Some((name, host)) if !name.contains(':') && host.contains('.') => {
                Some(format!("mailto:{label}"))
            }
            _ => None,
        };
        let Some(link) = link else {
            bail!(
                "BISAAT_CONTACT is {text}, which is neither an email address nor an https address"
            );
        };
        Ok(Self { label, link })
    }
}

/// Frees the start page from the root of its host.
pub fn make_static(site: &mut Tree) -> Result<()> {
    let page = site.get_mut("index.html").context("ui/dist has no interface")?;
    let text = str::from_utf8(page)?;
    let base = r#"<base href="/v/"#;
    ensure!(text.contains(base) && text.contains("<html "), "index.html has no version");
    let head = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">
    <meta name="referrer" content="no-referrer">
    <base href="v/"#
    );
    *page = text.replacen("<html", STATIC_MARK, 1).replacen(base, &head, 1).into_bytes();
    Ok(())
}

/// Each page, with every language on it.
pub fn public(sh: &Shell, contact: Option<&Contact>) -> Result<Tree> {
    let (template, mut locales) =
        (sh.read_file("ui/site/page.html")?, read_tree(sh, "assets/locales")?);
    for (tag, _) in LANGUAGES {
        locales
            .insert(format!("{tag}/site.ftl"), sh.read_binary_file(format!("ui/site/{tag}.ftl"))?);
    }
    let locales = &locales;
    let page = |&(file, strings): &(&str, &str)| {
        let mut body = String::new();
        for (tag, direction) in LANGUAGES {
            let words = |name: &str| string(locales, tag, name);
            let mut text = String::new();
            for (place, name) in strings.split_whitespace().enumerate() {
                let element = if place == 0 {
                    "h1"
                } else if name.starts_with('#') {
                    "h2"
                } else {
                    "p"
                };
                text +=
                    &format!("<{element}>{}</{element}>\n", words(name.trim_start_matches('#'))?);
            }
            if file == "contact.html" {
                text += &match contact {
                    Some(Contact { label, link }) => {
                        format!(
                            r#"<p><a dir="ltr" href="{}">{}</a></p>"#,
                            escape(link),
                            escape(label)
                        )
                    }
                    None => format!("<p>{}</p>", words("site-contact-none")?),
                };
            }
            let mut links = format!(r#"<a href="./">{}</a>"#, words("app-name")?);
            for (other, strings) in PAGES.iter().filter(|it| it.0 != file) {
                links += &format!(r#" <a href="{other}#{tag}">{}</a>"#, words(title(strings))?);
            }
            body += &format!(
                "<article id=\"{tag}\" lang=\"{tag}\" dir=\"{direction}\">\n{text}<p class=\"links\">{links}</p>\n</article>\n"
            );
        }
        let page = template.replace("TITLE", &string(locales, "en", title(strings))?);
        Ok((file.to_owned(), page.replace("BODY", &body).into_bytes()))
    };
    let mut pages = PAGES.iter().map(page).collect::<Result<Tree>>()?;
    pages.insert("page.css".into(), sh.read_binary_file("ui/site/page.css")?);
    Ok(pages)
}

fn title(strings: &str) -> &str {
    strings.split(' ').next().unwrap_or_default()
}

/// A plain string of one line, as HTML.
fn string(locales: &Tree, tag: &str, name: &str) -> Result<String> {
    let files = locales.iter().filter(|(path, _)| path.starts_with(&format!("{tag}/")));
    let mut lines = files.filter_map(|(_, bytes)| str::from_utf8(bytes).ok()).flat_map(str::lines);
    let found = lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(" = "));
    let plain = found.filter(|text| !text.contains('{'));
    plain.map(escape).with_context(|| format!("{tag} has no plain string {name}"))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(file: &str, contact: Option<&str>) -> String {
        let sh = Shell::new().unwrap();
        sh.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
        let contact = contact.map(|text| Contact::parse(text).unwrap());
        String::from_utf8(public(&sh, contact.as_ref()).unwrap()[file].clone()).unwrap()
    }

    #[test]
    fn a_page_says_what_the_app_does_in_each_language() {
        let privacy = page("privacy.html", None);
        assert!(privacy.contains("<title>Privacy · Bisaat"));
        for words in ["<h2>On this device</h2>", "<h1>رازداری</h1>", r#"href="delete.html#ur""#]
        {
            assert!(privacy.contains(words), "{words}");
        }
    }

    #[test]
    fn the_contact_is_a_link_and_stays_text() {
        let link = |contact| page("contact.html", Some(contact));
        assert!(link(" help@example.org").contains(r#"href="mailto:help@example.org">help@"#));
        assert!(link("https://example.org/?a&\"<b").contains("/?a&amp;&quot;&lt;b\">"));
        for text in ["javascript:a@b.c", "http://example.org", "the chess club"] {
            assert!(Contact::parse(text).is_err(), "{text}");
        }
    }
}
