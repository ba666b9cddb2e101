// The game, clock, computer level and starter that Home offers. They are remembered.
import { load, save } from '../app/storage';
import type { Seat, TimeControl } from '../session/protocol';

export interface Choice {
  variant: string;
  clock?: TimeControl;
  level: string;
  first?: Seat;
}

export const chosen = (): Choice => ({ variant: 'infinite', level: 'normal', ...load().choice });

export const choose = (changes: Partial<Choice>): void => save({ choice: { ...chosen(), ...changes } });
