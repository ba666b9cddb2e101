use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ClientMessage, Error, ErrorKind};

/// A message with its `ref`: a number that a request may carry, and that its answer echoes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "{T}Envelope")]
pub struct Envelope<T> {
    /// The message itself.
    #[serde(flatten)]
    pub message: T,
    /// Never on a `state`.
    #[serde(rename = "ref", default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<i64>,
}

impl<T> Envelope<T> {
    /// Wraps a message.
    pub fn new(message: T, reference: Option<i64>) -> Self {
        Envelope { message, reference }
    }
}

impl<T: Serialize> Envelope<T> {
    /// The text of its WebSocket frame.
    ///
    /// # Panics
    ///
    /// If `T` isn't written as a JSON object. Every message of this crate is.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message is a JSON object")
    }
}

impl Envelope<Result<ClientMessage, Error>> {
    /// Reads a client's frame. The `ref` is kept even if the rest is malformed, so that the error can echo it.
    pub fn parse_request(frame: &str) -> Self {
        #[derive(Deserialize)]
        struct Heading {
            #[serde(rename = "type", default)]
            kind: serde_json::Value,
            #[serde(rename = "ref")]
            reference: Option<i64>,
        }
        let bad = |cause: &str| {
            // The cause may quote the frame, which must not come back as control characters or at any length.
            let cause: String = cause.chars().filter(|c| !c.is_control()).take(240).collect();
            Error::new(ErrorKind::BadMessage, format!("That message can't be read: {cause}."))
        };
        // Serde would take an array of the fields, too.
        if !frame.trim_start().starts_with('{') {
            return Envelope::new(Err(bad("it isn't a JSON object")), None);
        }
        match serde_json::from_str(frame) {
            Ok(Heading { kind, reference }) => {
                let mut object = serde_json::Deserializer::from_str(frame);
                let request = ClientMessage::of_type(kind.as_str().unwrap_or_default(), &mut object);
                Envelope::new(request.map_err(|cause| bad(&cause.to_string())), reference)
            }
            Err(cause) => Envelope::new(Err(bad(&cause.to_string())), None),
        }
    }
}
