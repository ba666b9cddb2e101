// The game, clock, computer level and starter that Home offers. They are remembered.
import { load, save } from '../app/storage';
import type { Opening, Seat, TimeControl } from '../session/protocol';

export interface Choice {
  variant: string;
  /** It is set only while the game is one with stones. */
  opening?: Opening;
  clock?: TimeControl;
  level: string;
  first?: Seat;
}

export const chosen = (): Choice => ({ variant: 'infinite', level: 'normal', ...load().choice });

export const choose = (changes: Partial<Choice>): void => save({ choice: { ...chosen(), ...changes } });
