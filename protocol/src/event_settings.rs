//! Checks an event's options, and fills in their defaults.

use std::ops::RangeInclusive;

use noughts_rules::{Game, Seat, Variant};

use crate::event::{EventFormat, EventOptions, EventSettings};
use crate::{Cause, Error, ErrorKind, Name, TimeControl};

const MAX_NAME_CHARACTERS: usize = 60;

impl TryFrom<&EventOptions> for EventSettings {
    type Error = Error;

    fn try_from(options: &EventOptions) -> Result<EventSettings, Error> {
        let format = options.format.unwrap_or_default();
        if format == EventFormat::Unknown {
            return Err(bad("There is no such format. Choose from: arena, swiss, round_robin, knockout."));
        }
        let variant: Variant = options.variant.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let opening = options.opening.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        Game::new(variant, Seat::X).with_opening(opening)?;
        let usual_clock = || {
            if variant.line_length() == 5 { TimeControl::new(600_000, 5_000) } else { TimeControl::new(120_000, 2_000) }
        };
        let clock = options.clock.map_or_else(usual_clock, TimeControl::checked)?;
        if clock.is_slow() {
            return Err(bad("An event is played in one sitting, so a move must have less than an hour."));
        }
        let name = Name::read(options.name.as_deref().unwrap_or_default(), MAX_NAME_CHARACTERS).map_err(|_| {
            bad("An event's name has up to 60 characters, and no control characters.").because(Cause::UnfitTitle)
        })?;
        let is_arena = format == EventFormat::Arena;
        let duration =
            || within(options.duration_ms, 900_000, 5_000..=86_400_000, "An arena lasts from 5 seconds to 24 hours.");
        let rounds = || within(options.rounds, 5, 1..=20, "A Swiss has from 1 to 20 rounds.");
        Ok(EventSettings {
            format,
            name: name.map_or_else(|| format!("{} {}", variant.name(), format.name()).try_into(), Ok)?,
            variant: variant.id().to_owned(),
            opening,
            clock,
            duration_ms: is_arena.then(duration).transpose()?,
            rounds: (format == EventFormat::Swiss).then(rounds).transpose()?,
            games: if is_arena { 1 } else { within(options.games, 2, 1..=100, "A pairing has from 1 to 100 games.")? },
            pause_ms: within(options.pause_ms, 5_000, 0..=600_000, "The pause is at most 10 minutes.")?,
            show_up_ms: within(
                options.show_up_ms,
                30_000,
                1_000..=600_000,
                "The time to show up is from 1 second to 10 minutes.",
            )?,
            members_only: options.group.is_some(),
        })
    }
}

fn within<T: TryFrom<i64>>(
    given: Option<i64>,
    usual: i64,
    range: RangeInclusive<i64>,
    advice: &str,
) -> Result<T, Error> {
    Some(given.unwrap_or(usual))
        .filter(|number| range.contains(number))
        .and_then(|number| number.try_into().ok())
        .ok_or_else(|| bad(advice))
}

fn bad(message: &str) -> Error {
    Error::new(ErrorKind::BadOptions, message)
}
