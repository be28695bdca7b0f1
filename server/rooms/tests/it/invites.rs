//! Codes, addresses, and whatever a player pastes.

use bisaat_rooms::{AddressError, Code, Invite, InviteError, Pasted, Server, Token};
use proptest::{prelude::*, test_runner::RngSeed};

fn read(text: &str) -> Result<(String, String), InviteError> {
    let Pasted { code, server, .. } = text.parse()?;
    Ok((code.to_string(), server.map(String::from).unwrap_or_default()))
}

#[test]
fn a_code_is_found_however_it_is_typed() {
    for text in [
        "brtwzl",
        " BRT WZL ",
        "brt-wzl",
        "\u{200e}BRTWZL\u{200f}",
        "ＢＲＴＷＺＬ",
        "Code: BRTWZL!",
    ] {
        assert_eq!(read(text), Ok(("BRTWZL".into(), "".into())), "{text}");
    }
    for text in ["", "BRTWZ", "BRTWZLM", "123456", "BRTWZL or QQWWRR"] {
        assert_eq!(read(text), Err(InviteError::NoCode), "{text}");
    }
}

#[test]
fn a_pasted_invite_names_its_own_server() {
    for (text, server) in [
        ("Play me: https://chess.example.org/j/BRTWZL. Code BRTWZL", "https://chess.example.org"),
        ("آؤ کھیلیں\u{200e}https://Chess.Example.org/j/brtwzl?x=1", "https://chess.example.org"),
        ("chess.example.org/j/BRTWZL", "https://chess.example.org"),
        ("(http://192.168.43.1:8123/j/BRTWZL)", "http://192.168.43.1:8123"),
    ] {
        assert_eq!(read(text), Ok(("BRTWZL".into(), server.into())), "{text}");
    }
}

#[test]
fn only_the_link_into_the_app_carries_the_seat() {
    let (server, code) = ("http://[fd00::1]:8080".parse().unwrap(), "BRTWZL".parse().unwrap());
    let (invite, token) = (Invite::on(server, code), Token([0xab; 16]));
    let pasted = |token| Ok(Pasted { server: invite.server.clone(), token, ..code.into() });
    assert_eq!(invite.app_link(Some(token)).parse(), pasted(Some(token)));
    assert_eq!(invite.link(None).parse(), pasted(None));
    assert!(!format!("{token:?}").contains("ab"));
}

#[test]
fn a_link_with_no_server_keeps_its_key_in_the_fragment_and_survives_a_chat_message() {
    let (code, key) = ("BRYWZL".parse().unwrap(), Some(Token([0xab; 16])));
    let invite = Invite { server: None, code, key };
    let link = invite.link(Some("https://site.example/chess/"));
    assert_eq!(link, format!("https://site.example/chess/#/j/BRYWZL-{}", "ab".repeat(16)));
    for text in
        [format!("آؤ کھیلیں\u{200e}{link}. Code BRYWZL"), link.to_uppercase(), invite.link(None)]
    {
        assert_eq!(text.parse(), Ok(Pasted { key, ..code.into() }), "{text}");
    }
    assert_eq!(link[..link.len() - 3].parse::<Pasted>(), Err(InviteError::BadSeat));
}

#[test]
fn addresses_that_a_distant_friend_cannot_reach_are_known() {
    let is_local = |text: &str| text.parse::<Server>().unwrap().is_local();
    for text in ["localhost:8080", "127.0.0.1", "10.0.0.2", "100.64.0.1", "[fe80::1]", "pi.local"] {
        assert!(is_local(text), "{text}");
    }
    for text in ["chess.example.org", "203.0.113.5", "[2001:db8::1]", "local.example.org"] {
        assert!(!is_local(text), "{text}");
    }
}

#[test]
fn a_bad_address_names_its_fault() {
    for (text, error) in [
        ("ftp://example.org", AddressError::Scheme),
        ("https://", AddressError::Host),
        ("https://me@example.org", AddressError::Host),
        ("127.1", AddressError::Host),
        ("example.org:99999", AddressError::Port),
        ("example.org/chess", AddressError::Path),
    ] {
        assert_eq!(text.parse::<Server>(), Err(error), "{text}");
    }
}

#[test]
fn codes_have_no_vowels_and_rude_ones_are_skipped() {
    let codes: Vec<_> = (0..50_000).filter_map(|n| Code::spelled_by(n * 227)).collect();
    assert!(codes.len() > 25_000);
    for code in codes {
        assert!(!code.as_str().contains(['A', 'E', 'I', 'O', 'U', 'Y']));
        assert!(["FCK", "SHT", "KKK", "WTF"].iter().all(|rude| !code.as_str().contains(rude)));
    }
}

#[test]
fn a_code_says_how_its_room_is_hosted() {
    let ways = [
        (Code::spelled_by as fn(_) -> _, (false, false)),
        (Code::for_match, (false, false)),
        (Code::for_serverless, (true, false)),
        (Code::for_nearby, (false, true)),
    ];
    for (spell, marks) in ways {
        let codes: Vec<Code> = (0..60_000).filter_map(|n| spell(n * 277)).collect();
        assert!(codes.len() > 10_000, "{}", codes.len());
        for code in codes {
            assert_eq!((code.is_serverless(), code.is_nearby()), marks, "{code}");
            assert!(["FUCK", "SLUT", "SHYT"].iter().all(|rude| !code.as_str().contains(rude)));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..Default::default() })]

    #[test]
    fn whatever_is_found_in_any_text_makes_a_link_to_the_same_room(
        text in r"(\PC{0,4}|https?://|bisaat:/|/j/|/j/BRTWZL|a\.org|:80|\?server=|%3A|\[::1\]){0,8}",
    ) {
        if let Ok(Pasted { code, server: Some(server), .. }) = text.parse() {
            let link = Invite::on(server.clone(), code).link(None);
            prop_assert_eq!(link.parse(), Ok(Pasted { server: Some(server), ..code.into() }));
        }
    }
}
