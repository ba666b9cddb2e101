use noughts_protocol::{GameResult, Name};
use noughts_rules::{Game, Move, Opening, Outcome, PerSeat, Seat};

use crate::error::{Error, Result};

/// A game as far as it could be played, and what else its file says.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    /// The moves.
    pub game: Game,
    /// How the colours were settled. The moves are the same either way.
    pub opening: Opening,
    /// The players.
    pub names: Option<PerSeat<Name>>,
    /// What the moves alone don't show, such as a resignation.
    pub result: Option<GameResult>,
    /// Where and why the reading stopped early, or why the result is in doubt.
    /// Whoever shows the game must show this too.
    pub problem: Option<String>,
}

/// Where in a file a move stands, counted from 1.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    Line(usize),
    Move(usize),
}

/// A move, or why there is none.
pub(crate) type Entry = (Place, Result<Move>);

impl Record {
    /// A game, with its players and its result where they are known.
    pub fn new(game: Game, names: Option<PerSeat<Name>>, result: Option<GameResult>) -> Record {
        Record { opening: game.opening(), game, names, result, problem: None }
    }

    /// Plays the entries up to the first that fails.
    pub(crate) fn played(mut game: Game, entries: impl IntoIterator<Item = Entry>) -> Record {
        let problem = entries.into_iter().find_map(|(place, entry)| {
            let cause = entry.and_then(|next| play(&mut game, next)).err()?;
            Some(match place {
                Place::Line(number) => format!("line {number}: {cause}"),
                Place::Move(number) => format!("move {number}: {cause}"),
            })
        });
        Record { problem, ..Record::new(game, None, None) }
    }

    /// Notes the opening that a file states. Any other name, such as `Soosyrv-8` or `D4`, leaves it free.
    pub(crate) fn opened_by(self, name: Option<&str>) -> Record {
        Record { opening: name.and_then(|name| name.parse().ok()).unwrap_or_default(), ..self }
    }

    /// Names the players, if either name is fit to show. Black is whoever moved first.
    pub(crate) fn between(self, black: Option<&str>, white: Option<&str>) -> Record {
        let [black, white] = [black, white].map(|name| {
            let name = name.map(str::trim).filter(|name| !name.is_empty())?;
            Name::try_from(name.to_owned()).ok()
        });
        if black.is_none() && white.is_none() {
            return self;
        }
        let (black, white) = (black.or_else(|| "Black".parse().ok()), white.or_else(|| "White".parse().ok()));
        let names = black.zip(white).map(|(black, white)| match self.game.first() {
            Seat::X => PerSeat { x: black, o: white },
            Seat::O => PerSeat { x: white, o: black },
        });
        Record { names, ..self }
    }

    /// Black's name, then White's.
    pub(crate) fn black_and_white(&self) -> Option<[&Name; 2]> {
        let (names, black) = (self.names.as_ref()?, self.game.first());
        Some([&names[black], &names[black.other()]])
    }
}

fn play(game: &mut Game, next: Move) -> Result<()> {
    let advice = match game.outcome() {
        Some(Outcome::Line { line, .. }) if line.len() > 5 => {
            " Six in a row wins here; if the rule was exactly five, add --variant gomoku-exact."
        }
        _ => "",
    };
    game.play(next).map_err(|refusal| Error::new(format!("{next} can't be played. {refusal}{advice}")))
}
