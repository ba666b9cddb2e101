//! A game's opening, where it is swap2.

use super::Game;
use crate::board::Board;
use crate::opening::Swap2;
use crate::{Action, Choice, Opening, OpeningError, OpeningStep, Refusal, Seat};

impl Game {
    /// The same empty board under an opening rule. The seat that would have started is the opener.
    pub fn with_opening(self, opening: Opening) -> Result<Game, OpeningError> {
        match opening {
            Opening::Free => Ok(self),
            Opening::Swap2 if self.variant.line_length() != 5 || self.shape().size() < 10 => {
                Err(OpeningError::UnfitGame)
            }
            Opening::Swap2 if !self.moves.is_empty() => Err(OpeningError::NotEmpty),
            Opening::Swap2 => {
                Ok(Game { swap2: Some(Box::new(Swap2 { opener: self.first, choices: Vec::new() })), ..self })
            }
        }
    }

    /// A new game on the same board and under the same opening rule, which this seat begins.
    #[must_use]
    pub fn afresh(&self, opener: Seat) -> Game {
        let swap2 = self.swap2.as_ref().map(|_| Box::new(Swap2 { opener, choices: Vec::new() }));
        Game { board: Board::empty(self.shape()), swap2, ..Game::new(self.variant, opener) }
    }

    /// The rule for its first stones.
    pub fn opening(&self) -> Opening {
        if self.swap2.is_some() { Opening::Swap2 } else { Opening::Free }
    }

    /// Who placed the first piece, whoever's it has since become.
    pub fn opener(&self) -> Seat {
        self.swap2.as_ref().map_or(self.first, |swap2| swap2.opener)
    }

    /// `None` in a free game, and once the colours are settled.
    pub fn opening_step(&self) -> Option<OpeningStep> {
        self.swap2.as_ref()?.step(self.moves.len())
    }

    /// How many of its first moves belong to the opening, and so can't be taken back.
    pub fn opening_plies(&self) -> usize {
        self.swap2.as_ref().map_or(0, |swap2| swap2.stones())
    }

    /// Whether each side has had a turn since that ply. In swap2, the second player's first turn is a choice.
    pub fn have_both_acted_since(&self, ply: usize) -> bool {
        self.swap2.as_ref().map_or(self.moves.len() >= ply + 2, |swap2| !swap2.choices.is_empty())
    }

    /// The same stones in a free game, which goes on with a move.
    #[must_use]
    pub fn as_free(&self) -> Game {
        Game { swap2: None, ..self.clone() }
    }

    /// The choices that have been made, in order.
    pub fn choices(&self) -> &[Choice] {
        self.swap2.as_ref().map_or(&[], |swap2| &swap2.choices)
    }

    /// Every move and choice so far, in the order in which they were made.
    pub fn actions(&self) -> Vec<Action> {
        let mut actions: Vec<_> = self.moves.iter().copied().map(Action::Play).collect();
        // The first choice follows three stones. A second follows those, the first choice, and two more.
        for (&choice, place) in self.choices().iter().zip([3, 6]) {
            actions.insert(place, Action::Choose(choice));
        }
        actions
    }

    /// Whether the side to act must choose, and not move.
    pub fn is_choice_due(&self) -> bool {
        self.opening_step().is_some_and(|step| !step.choices().is_empty())
    }

    /// Makes a choice for the side to act. Taking a colour gives that side those stones. A refusal changes nothing.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        let (chooser, step) = (self.turn(), self.opening_step());
        let swap2 = self.swap2.as_mut().filter(|_| step.is_some_and(|step| step.choices().contains(&choice)));
        swap2.ok_or(Refusal::NoSuchChoice)?.choices.push(choice);
        self.first = match choice {
            Choice::Black => chooser,
            Choice::White => chooser.other(),
            Choice::AddTwo => self.first,
        };
        // Playing the moves again gives each stone to its new owner.
        *self = self.rewound_to(self.moves.len());
        Ok(())
    }

    /// Every allowed move, or every allowed choice.
    pub fn legal_actions(&self) -> Vec<Action> {
        let choices = self.opening_step().map_or(&[][..], OpeningStep::choices).iter().copied().map(Action::Choose);
        self.legal_moves().into_iter().map(Action::Play).chain(choices).collect()
    }

    /// Plays or chooses.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Play(next) => self.play(next),
            Action::Choose(choice) => self.choose(choice),
        }
    }
}
