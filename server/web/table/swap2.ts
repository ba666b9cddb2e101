// A swap2 opening at the table: what each step asks for, and the buttons that answer it.
import { other } from '../games/seats';
import type { Choice, State } from '../session/protocol';
import { act } from '../session/seat-requests';
import { t } from '../text/catalogue';
import type { Action } from '../ui/action-bar';
import type { Table } from './model';

export interface Step {
  sentence: string;
  explanation: string;
  /** Set if this tab is to choose, and so can't place a stone. */
  choices?: Action[];
}

const CHOICES: Record<string, Choice[] | undefined> = {
  choose_or_add: ['black', 'white', 'add_two'],
  choose: ['black', 'white'],
};

export function stepAt(table: Table, { opening_step: step, turn, status, ply }: State): Step | undefined {
  if (!step || !turn || status !== 'playing') return undefined;
  const { names, seats, me } = table.viewer;
  const values = { step, ply, name: names[turn], other: names[other(turn)], isMe: Boolean(me) };
  const explanation = t('swap2-explained');
  if (!seats.includes(turn)) return { sentence: t('swap2-wait', values), explanation };
  const choices = CHOICES[step]?.map((side) => ({
    label: t('swap2-choice', { side }),
    look: side === 'add_two' ? '' : 'primary',
    run: () => table.perform(act(table.place, { type: 'choose', side })),
  }));
  return { sentence: t('swap2-do', values), explanation, choices };
}
