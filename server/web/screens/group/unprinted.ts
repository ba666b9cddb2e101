// Cards that the organiser hasn't finished with. The server can't give their keys again, so they outlast a move to another
// screen, and the browser asks before it unloads the page. They are never stored.
import { noteChange } from '../../app/model';
import { type Card, cardFor } from '../../people/key-card';
import { personWithId } from '../../people/people';
import type { MemberKey } from '../../session/protocol';

export interface Sheet {
  organiserId: string;
  /** By the member's id. */
  cards: Map<string, Card>;
  isPrinted: boolean;
}

/** By the group's code. */
const sheets = new Map<string, Sheet>();

addEventListener('beforeunload', (event) => {
  if ([...sheets.values()].some((sheet) => !sheet.isPrinted && personWithId(sheet.organiserId))) event.preventDefault();
});

export const sheetOf = (code: string): Sheet | undefined => sheets.get(code);

export function addCards(code: string, organiserId: string, keys: MemberKey[]): void {
  const cards = sheets.get(code)?.cards ?? new Map();
  for (const { id, name, key } of keys) cards.set(id, cardFor(name, key));
  sheets.set(code, { organiserId, cards, isPrinted: false });
  noteChange();
}

export function notePrinted(code: string): void {
  const sheet = sheets.get(code);
  if (sheet) sheet.isPrinted = true;
  noteChange();
}

export function discardCards(code: string): void {
  sheets.delete(code);
  noteChange();
}
