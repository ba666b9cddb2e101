//! Frames in both directions, and the names and options in them.

#![no_main]

use noughts_protocol::{ClientMessage, Envelope, EventRequest, EventSettings, Name, ServerMessage, SessionRequest};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Envelope { message, reference, .. } = Envelope::parse_request(text);
    match message {
        Ok(request) => {
            let again = Envelope::parse_request(&Envelope::new(&request, reference).to_json());
            match &request {
                ClientMessage::Event(EventRequest::CreateEvent(options)) => drop(EventSettings::try_from(options)),
                ClientMessage::Session(SessionRequest::Create(options)) => drop(noughts_room::Setup::try_from(options)),
                _ => {}
            }
            assert_eq!((again.message, again.reference), (Ok(request), reference));
        }
        Err(error) => assert!(error.message.len() < 1100 && !error.message.contains(char::is_control)),
    }
    // A client draws whatever board a server sends.
    if let Ok(ServerMessage::State(state)) = serde_json::from_str(text) {
        state
            .position
            .shape()
            .into_iter()
            .flat_map(|shape| shape.cells())
            .for_each(|cell| _ = state.position.mark(cell));
    }
    if let Ok(name) = text.parse::<Name>() {
        assert_eq!(name.as_str().parse().as_ref(), Ok(&name));
    }
});
