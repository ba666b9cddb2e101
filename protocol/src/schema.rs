use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::{ClientMessage, Envelope, ServerMessage, VERSION, api};

/// The protocol's JSON Schema. Any frame, in either direction, matches its root.
///
/// `$defs` names each direction (`ClientMessageEnvelope`, `ServerMessageEnvelope`) and each HTTP body.
pub fn schema() -> Value {
    let mut generator = SchemaSettings::draft2020_12().into_generator();
    let directions =
        [generator.subschema_for::<Envelope<ClientMessage>>(), generator.subschema_for::<Envelope<ServerMessage>>()];
    generator.subschema_for::<api::VariantInfo>();
    generator.subschema_for::<api::RoomDetails>();
    generator.subschema_for::<api::GamePage>();
    generator.subschema_for::<api::Positions>();
    generator.subschema_for::<api::Analysis>();
    generator.subschema_for::<api::Profile>();
    generator.subschema_for::<crate::Link>();
    generator.subschema_for::<api::PairingPage>();
    generator.subschema_for::<api::EventPage>();
    generator.subschema_for::<api::Puzzle>();
    generator.subschema_for::<api::PuzzleTry>();
    generator.subschema_for::<api::GroupPage>();
    generator.subschema_for::<api::ClassList>();
    generator.subschema_for::<api::PushInfo>();
    generator.subschema_for::<crate::Alert>();
    generator.subschema_for::<api::Line>();
    generator.subschema_for::<api::PositionStudy>();
    generator.subschema_for::<api::GameCourse>();
    generator.subschema_for::<api::ReadGames>();
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": format!("noughts protocol, version {VERSION}"),
        "anyOf": directions,
        "$defs": generator.take_definitions(true),
    })
}
