//! Codes, names and frames as people and programs really send them.

use noughts_protocol::{CodeError, Envelope, ErrorKind, Link, LinkKind, Name, NameError, RoomCode};

#[test]
fn a_code_is_read_however_it_was_pasted() {
    for typed in [
        "k7m2qx",
        " K7M 2QX\n",
        "K7M-2QX",
        "K7M\u{2013}2QX",
        "K7M\u{a0}2QX",
        "https://example.org/games/ttt/r/k7m2qx/?from=/r/BBBBBB#top",
        "example.org/r/K7M%202QX ",
    ] {
        assert_eq!(typed.parse::<RoomCode>().unwrap().spaced(), "K7M 2QX", "{typed:?}");
    }
}

#[test]
fn a_mistyped_code_says_what_is_wrong() {
    assert_eq!("K7M".parse::<RoomCode>(), Err(CodeError::Length(3)));
    assert_eq!("K7M2oX".parse::<RoomCode>(), Err(CodeError::Character('O')));
    assert_eq!("K7M2QŘ".parse::<RoomCode>(), Err(CodeError::Character('Ř')));
    assert_eq!("https://example.org/g/K7M2QX".parse::<RoomCode>(), Err(CodeError::Link));
}

#[test]
fn random_codes_spell_nothing() {
    for _ in 0..50_000 {
        let code = RoomCode::random().to_string();
        assert!(!code.contains(['A', 'E', 'I', 'O', 'U', 'Y', 'L', '0', '1']), "{code}");
        assert!(!["KKK", "N9R", "F46", "53X", "455", "N42"].iter().any(|word| code.contains(word)), "{code}");
    }
}

#[test]
fn names_count_characters_as_people_do() {
    let name = |text: &str| text.parse::<Name>().map(|name| name.to_string());
    assert_eq!(name(" \t"), Ok("Guest".into()));
    assert_eq!(name(" 李小龙 "), Ok("李小龙".into()));
    assert!(name(&"e\u{301}".repeat(32)).is_ok());
    assert_eq!(name(&"n".repeat(33)), Err(NameError::TooLong));
    assert_eq!(name(&format!("e{}", "\u{301}".repeat(200))), Err(NameError::TooLong));
    for control in ['\x1b', '\r', '\0', '\u{9b}', '\u{202e}', '\u{2067}', '\u{2028}'] {
        assert_eq!(name(&format!("a{control}b")), Err(NameError::Control));
    }
}

#[test]
fn a_malformed_frame_is_a_bad_message_that_keeps_its_ref() {
    for frame in
        ["", "{", "null", r#"["ping"]"#, r#"{"type":10}"#, r#"{"type":"ping","ref":"a"}"#, r#"{"type":"\u001b"}"#]
    {
        let error = Envelope::parse_request(frame).message.unwrap_err();
        assert_eq!(error.kind, ErrorKind::BadMessage, "{frame}");
        assert!(!error.message.contains('\x1b'));
    }
    assert_eq!(Envelope::parse_request(r#"{"type":"move","ref":4}"#).reference, Some(4));
}

#[test]
fn a_link_is_found_in_whatever_surrounds_it() {
    let found = |text: &str| text.parse::<Link>().map(|link| (link.server.unwrap_or_default(), link.kind, link.id));
    for template in [
        "@.",
        "(@).",
        "<@>",
        "Join me:@ now!",
        "\u{feff}@\u{200d}",
        "[@](@)",
        "[play](@?from=chat)",
        "**@**",
        "来玩。@。",
        "[@]",
    ] {
        for server in ["https://example.org/r", "http://[::1]:7878"] {
            let text = template.replace('@', &format!("{server}/r/k7m2qx"));
            assert_eq!(found(&text), Ok((server.into(), LinkKind::Room, "K7M2QX".into())), "{text}");
        }
    }
    for (text, server, kind, id) in [
        ("ｈｔｔｐ：／／a.org／r／Ｋ７Ｍ２ＱＸ", "http://a.org", LinkKind::Room, "K7M2QX"),
        ("a.org/r/K7M 2QX", "a.org", LinkKind::Room, "K7M2QX"),
        ("“k7m 2qx”.", "", LinkKind::Room, "K7M2QX"),
        ("See http://a.org/g/0aF3#12.", "http://a.org", LinkKind::Game, "0af3"),
        ("http://a.org/x/link#k7m2q-xk7m2", "http://a.org/x", LinkKind::LinkCode, "K7M2QXK7M2"),
        (
            &format!("(http://a.org/e/{}).", "0aF3".repeat(10)),
            "http://a.org",
            LinkKind::EventResults,
            &"0af3".repeat(10),
        ),
        ("k7m2q xk7m2", "", LinkKind::LinkCode, "K7M2QXK7M2"),
    ] {
        assert_eq!(found(text), Ok((server.into(), kind, id.into())), "{text}");
    }
    assert_eq!("http://a.org/g/0af3#12.".parse::<Link>().unwrap().ply, Some(12));
    assert_eq!(found("http://a.org/r/K7M2QX7."), Err(CodeError::Length(7)));
    assert_eq!(found("http://a.org/r/K7M2QX or http://a.org/r/222222"), Err(CodeError::Several));
    assert_eq!(found("http://a.org/link#K7M"), Err(CodeError::LinkCode));
}

#[test]
fn a_code_is_found_in_a_sentence_unless_it_is_in_doubt() {
    for text in
        ["Room code: K7M 2QX", "code is k7m-2qx.", "It's K7M2QX, class 4", "Room K7M2QX. Say K7M 2QX", "代码：K7M2QX"]
    {
        assert_eq!(text.parse::<RoomCode>().map(String::from), Ok("K7M2QX".into()), "{text}");
    }
    assert_eq!("Your code: K7M2Q XK7M2".parse::<Link>().map(|link| link.kind), Ok(LinkKind::LinkCode));
    for text in ["K7M 2QX 7", "K7M 2QX O", "Code: K7M 2QX 7", "Code: K7M 2Q", "K7M2QX or 222222", "see a.org/x/K7M2QX"]
    {
        assert!(text.parse::<RoomCode>().is_err(), "{text}");
    }
}

#[test]
fn a_name_cannot_be_invisible_or_read_like_a_computers() {
    let name = |text: &str| text.parse::<Name>().unwrap();
    assert!(["\u{200b}", "\u{2060} \u{feff}", "\u{3164}"].iter().all(|text| name(text) == Name::default()));
    assert!(["COMPUTER(hard)", "Com\u{200b}puter  (easy)"].iter().all(|text| name(text).is_reserved()));
    assert!(!name("Computer club").is_reserved());
}
