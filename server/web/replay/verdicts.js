// The server's analysis in words. It counts plies; people count the winner's moves.
import { other } from '../games/seats.js';
import { count, sentences } from '../ui/words.js';
/** @import { GameResult, MoveValue, ReviewedMove, Seat } from '../net/protocol.js' */
/** @import { Label } from '../ui/board.js' */
/** @import { Names } from '../ui/words.js' */

/** Who wins after a move, and in how many moves of their own. @param {MoveValue} option @param {Seat} mover */
function forecast({ value, plies }, mover) {
  if (value === 'win') return { winner: mover, moves: Math.ceil((plies ?? 0) / 2) };
  if (value === 'loss') return { winner: other(mover), moves: Math.floor((plies ?? 0) / 2) };
  return undefined;
}

/** Such as "X wins in 3", and "X3" where space is short.
 * @param {MoveValue} option @param {Seat} mover @param {Names} sides What to call each seat. */
function worth(option, mover, sides) {
  const end = forecast(option, mover);
  if (!end) return option.value === 'draw' ? { text: 'a draw', short: '=' } : { text: 'not solved', short: '?' };
  const side = sides[end.winner];
  return { text: sentences(side, 'wins', end.moves && `in ${end.moves}`), short: `${side}${end.moves || ''}` };
}

/**
 * A label for each square. Options come best first; where the mark is chosen a square has two.
 * @param {ReviewedMove} next @param {Names} sides @param {boolean} isDense
 */
export function labelsFor({ options, seat }, sides, isDense) {
  /** @type {Map<string, Label>} */
  const labels = new Map();
  for (const option of options) {
    if (isDense && option.value === 'unknown') continue;
    const [square, mark] = option.move.split('=');
    const { text, short } = worth(option, seat, sides);
    const line = sentences(mark && `${mark}:`, text);
    const better = labels.get(square);
    if (better) better.text += `\n${line}`;
    else labels.set(square, { text: line, short, value: option.value });
  }
  return labels;
}

/** @param {ReviewedMove} review @param {Names} sides @param {boolean} isDeciding */
export function comment(review, sides, isDeciding) {
  const { best, seat } = review;
  const isBest = best.value === review.value && best.plies === review.plies;
  const better =
    best.value === 'unknown'
      ? `${best.move} might have held.`
      : `Best was ${best.move} (${worth(best, seat, sides).text}).`;
  const advice = !isBest && better;
  if (isDeciding) {
    const harm = best.value === 'loss' ? 'This move hastened the end' : 'This move lost it';
    const moves = forecast(review, seat)?.moves;
    const threat = moves ? `: ${sides[other(seat)]} can now win in ${count(moves, 'move')}` : '';
    return sentences(`${harm}${threat}.`, advice);
  }
  if (review.value === 'unknown') return sentences('This move is not solved.', advice);
  return sentences(`With best play from here: ${worth(review, seat, sides).text}.`, advice);
}

/** For a game that was lost off the board. @param {GameResult} result @param {Names} names */
export function lostWhileWinning({ winner, reason }, names) {
  /** @type {Record<string, string>} */
  const ways = { timeout: 'ran out of time', abandoned: 'stayed away' };
  return `${names[other(winner ?? 'x')]} ${ways[reason] ?? 'resigned'} in a won position.`;
}
