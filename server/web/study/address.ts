// The analysis board's address, which holds a line of moves and a place in it.
import { chosen } from '../games/choice';
import type { Line } from '../session/protocol';

export function analysisPath({ variant, size, opening, first, moves }: Line, ply = moves.length): string {
  const query = new URLSearchParams({ variant });
  if (size) query.set('size', String(size));
  if (opening === 'swap2') query.set('opening', opening);
  if (first !== 'x') query.set('first', first);
  if (moves.length) query.set('moves', moves.join(' '));
  if (ply < moves.length) query.set('ply', String(ply));
  return `analysis?${query}`;
}

/** A chat app may have added punctuation to the end of the link. */
export function lineInAddress(): { line: Line; ply: number } {
  const query = new URLSearchParams(location.search.replace(/(%[\da-f]{2}|\W)+$/i, ''));
  const wholeNumber = (key: string) => (/^\d+$/.test(query.get(key) ?? '') ? Number(query.get(key)) : undefined);
  const moves = query.get('moves')?.match(/[^\s,]+/g) ?? [];
  const first = query.get('first') === 'o' ? 'o' : 'x';
  const opening = query.get('opening') === 'swap2' ? 'swap2' : undefined;
  const line: Line = {
    variant: query.get('variant') ?? chosen().variant,
    size: wholeNumber('size'),
    opening,
    first,
    moves,
  };
  return { line, ply: Math.min(wholeNumber('ply') ?? Infinity, moves.length) };
}
