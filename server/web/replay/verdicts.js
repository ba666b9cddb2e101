// The server's analysis in words. It counts plies; people count their own moves.
import { other } from '../net/wire.js';
import { count, sentences } from '../ui/words.js';
/** @import { MoveValue, ReviewedMove } from '../net/wire.js' */

/** @type {(option: MoveValue) => number} */
const ownMoves = ({ plies }) => Math.ceil((plies ?? 0) / 2);

/** @param {MoveValue} option */
function worth(option) {
  const moves = ownMoves(option);
  return { win: `wins in ${moves}`, loss: `loses in ${moves}`, draw: 'draws' }[option.value] ?? 'not solved';
}

/** A label for each square. Options come best first; where the mark is chosen a square has two.
 * @param {MoveValue[]} options @param {boolean} isDense */
export function labelsFor(options, isDense) {
  /** @type {NonNullable<import('../ui/board.js').Overlay['labels']>} */
  const labels = new Map();
  for (const option of options) {
    if (isDense && option.value === 'unknown') continue;
    const [square, mark] = option.move.split('=');
    const text = sentences(mark && `${mark}:`, worth(option));
    const better = labels.get(square);
    const short = `${option.value[0].toUpperCase()}${ownMoves(option) || ''}`;
    labels.set(square, better ? { ...better, text: `${better.text}\n${text}` } : { text, short, value: option.value });
  }
  return labels;
}

/** @param {ReviewedMove} review @param {boolean} isDeciding */
export function comment(review, isDeciding) {
  const { best, seat } = review;
  const isBest = best.value === review.value && best.plies === review.plies;
  const advice = !isBest &&
    (best.value === 'unknown' ? `${best.move} might have held.` : `Best was ${best.move} (${worth(best)}).`);
  if (!isDeciding) {
    return sentences(review.value === 'unknown' ? 'This move is not solved.' : `This move ${worth(review)}.`, advice);
  }
  const harm = best.value === 'loss' ? 'This move hastened the end' : 'This move lost it';
  const replies = Math.floor((review.plies ?? 0) / 2);
  const threat = replies ? `: ${other(seat).toUpperCase()} can now win in ${count(replies, 'move')}` : '';
  return sentences(`${harm}${threat}.`, advice);
}
