//! Links, codes and addresses: whatever is read makes links that lead to the same room.

use bisaat_nostr::RelayList;
use bisaat_rooms::{Code, Invite, Pasted, Token};

pub fn check(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    if let Ok(code) = text.parse::<Code>() {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
    if let Ok(token) = text.parse::<Token>() {
        assert_eq!(token.to_string().parse(), Ok(token));
    }
    if let (Ok(server), Ok(code)) = (text.parse(), "BRTWZL".parse()) {
        assert_leads_back(Invite::on(server, code), None);
    }
    // A server's code alone makes no link.
    if let Ok(Pasted { code, server, key, token }) = text.parse()
        && (server.is_some() || code.is_serverless())
    {
        assert_leads_back(Invite { server, code, key }, token);
    }
    if let Ok(list) = text.parse::<RelayList>() {
        // Each address goes into a security policy, where a space or a semicolon would end it.
        assert!(!list.urls().concat().contains([' ', ';', '\'', '"', '<']));
        assert_eq!(list.to_string().parse(), Ok(list));
    }
}

fn assert_leads_back(invite: Invite, token: Option<Token>) {
    if let Some(server) = &invite.server {
        // Nothing in an address may end a URL's host or an HTML attribute.
        assert!(
            server.authority().chars().all(|c| c.is_ascii_alphanumeric() || "-.:[]".contains(c))
        );
        assert_eq!(server.to_string().parse().as_ref(), Ok(server));
    }
    let Invite { server, code, key } = invite.clone();
    let pasted = |token| Ok(Pasted { code, server: server.clone(), key, token });
    assert_eq!(invite.link(Some("https://site.example/chess/")).parse(), pasted(None));
    assert_eq!(invite.app_link(token).parse(), pasted(token));
}

pub fn seeds() -> Vec<String> {
    let texts = [
        "آؤ کھیلیں \u{200e}https://chess.example.org:8443/j/BRTWZL?x=1.",
        "bisaat://j/BRTWZL?server=http%3A%2F%2F%5B%3A%3A1%5D%3A80&seat=00112233445566778899aabbccddeeff",
        "My code is BKRTWZ",
        "https://site.example/chess/#/j/BKYTWZ-00112233445566778899aabbccddeeff",
        "[\"wss://a.example/x\", \"ws://127.0.0.1:7\"]",
        "ｂｒｔ-ｗｚｌ",
        "192.168.1.20:8080/j/brtwzl",
        "HTTP://[::ffff:10.0.0.1]:443/",
        "phone.local.",
        "00112233445566778899aabbccddeeff",
    ];
    texts.map(String::from).into()
}
