//! Class lists, as teachers really have them.

use noughts_protocol::api::{ClassList, WhySkipped};
use noughts_protocol::{Cause, Link, LinkKind, Name};

fn names(text: &str) -> Vec<String> {
    ClassList::read(text, &[]).unwrap().names.iter().map(|pupil| pupil.name.to_string()).collect()
}

#[test]
fn every_usual_form_gives_the_same_pupils() {
    for text in [
        "Ada King\nBo Lee\nZoë O'Neil",
        "\u{feff}Ada King\r\n\r\n  Bo  Lee \r\nZoë\u{a0}O'Neil\r\n\r\n",
        "Ada King\rBo Lee\rZoë O'Neil",
        "Ada King, Bo Lee, Zoë O'Neil",
        "1. Ada King\n2) Bo Lee\n3 Zoë O'Neil",
        "Otters\n- Ada King\n- Bo Lee\n- Zoë O'Neil",
        "Class 4b\n\nAda King\nBo Lee\nZoë O'Neil\nTotal: 3",
        "4b\nAda King\nBo Lee\nZoë O'Neil",
        "NAME\nAda King\nBo Lee\nName\nZoë O'Neil",
        "Ada\tKing\nBo\tLee\n\t\nZoë\tO'Neil",
        "Mrs Brown\n1\tAda\tKing\t4b\tF\n2\tBo\tLee\t4b\tM\n3\tZoë\tO'Neil\t4b\tF",
        "Autumn term,,\nNo.,Surname,First name,Email\n1,King,Ada,a@x.org\n2,Lee,Bo,\n,,\n3,O'Neil,Zoë,z@x.org",
        "sep=;\nNr;Name;Vorname;Geburtstag\n1;King;Ada;1.2.2016\n2;Lee;Bo;3.4.2016\n3;O'Neil;Zoë;5.6.2016",
        "\"Student name\",\"Notes\"\n\"Ada King\",\"late, often\"\n\"Bo Lee\",\n\"Zoë O'Neil\",new",
    ] {
        assert_eq!(names(text), ["Ada King", "Bo Lee", "Zoë O'Neil"], "{text:?}");
    }
}

#[test]
fn a_pupil_is_not_taken_for_a_title() {
    assert_eq!(names("Pupil 1\nPupil 2\nPupil 3"), ["Pupil 1", "Pupil 2", "Pupil 3"]);
    assert_eq!(names("Ada\tLast\nBo\tLee"), ["Ada Last", "Bo Lee"]);
    assert_eq!(names("王芳，李明，张伟"), ["王芳", "李明", "张伟"]);
    assert_eq!(names("Ada"), ["Ada"]);
}

#[test]
fn two_of_one_name_are_told_apart_and_a_second_paste_adds_only_newcomers() {
    assert_eq!(names("Sam\nAda\nSAM"), ["Sam", "Ada", "SAM (2)"]);
    let members: Vec<Name> = ["Sam", "Sam (2)"].map(|name| name.parse().unwrap()).into();
    let list = ClassList::read(&format!("Name\nSam\nSam\n12\nSam\nComputer\n{}", "x".repeat(33)), &members).unwrap();
    assert_eq!((list.names.len(), list.names[0].name.as_str(), list.names[0].is_numbered), (1, "Sam (3)", true));
    use WhySkipped::*;
    let reasons: Vec<_> = list.skipped.iter().map(|line| line.why).collect();
    assert_eq!(reasons, [Heading, AlreadyMember, AlreadyMember, NoName, UnfitName, UnfitName]);
}

#[test]
fn what_cannot_be_understood_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", Cause::ListHasNoNames),
        ("Name\n1\n2", Cause::ListHasNoNames),
        ("Ada,King,Leeds\nBo,Lee,York", Cause::ListHasManyColumns),
        (&"Sam\n".repeat(513), Cause::ListTooLong),
    ] {
        assert_eq!(ClassList::read(text, &[]).unwrap_err().cause, Some(cause), "{text}");
    }
}

#[test]
fn a_key_is_read_in_any_spelling_and_a_mistyped_one_is_named_as_a_key() {
    for text in ["K7M2QXBCD345", "k7m2 qxbc d345", "My key: K7M2-QXBC-D345.", "https://example.org/link#k7m2qxbcd345"] {
        let link: Link = text.parse().unwrap();
        assert_eq!((link.kind, link.id.as_str()), (LinkKind::LinkCode, "K7M2QXBCD345"), "{text}");
    }
    for (text, cause) in [("K7M2 QXBC D34", "this has 11"), ("K7M2 QXBC D3O5", "key never contains 'O'")] {
        assert!(text.parse::<Link>().unwrap_err().to_string().contains(cause), "{text}");
    }
    assert_eq!("https://example.org/c/k7m2qx".parse::<Link>().unwrap().kind, LinkKind::Group);
}
