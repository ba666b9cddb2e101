// The server's analysis in words. It counts plies, and people count the winner's moves.
import { other, squareOf } from '../games/seats';
import type { Analysis, GameRecord, MoveValue, ReviewedMove } from '../session/protocol';
import { t } from '../text/catalogue';
import { sentences } from '../text/format';
import { type Names, markOf, moveName } from '../text/game';
import type { Label } from '../ui/board';

/** More labels than this on a large board hide the position. */
const MOST_LABELS_WHEN_DENSE = 8;

/** How many moves of their own the winner needs, if the server knows. */
export const movesToWin = ({ value, plies }: MoveValue) => (value === 'win' ? Math.ceil : Math.floor)((plies ?? 0) / 2);

/** On a large board only the few moves that matter are labelled: those that win, or else the few that don't lose. */
function worthLabelling(options: MoveValue[]): MoveValue[] {
  const wins = options.filter(({ value }) => value === 'win');
  const holding = options.filter(({ value }) => value !== 'loss');
  if (wins.length) return wins.slice(0, MOST_LABELS_WHEN_DENSE);
  return holding.length < options.length && holding.length <= MOST_LABELS_WHEN_DENSE ? holding : [];
}

/** What each square is worth to the side to move. Options come best first, and where the mark is chosen a square has two. */
export function labelsFor(options: MoveValue[], isDense: boolean): Record<string, Label> {
  const labels: Record<string, Label> = {};
  for (const option of isDense ? worthLabelling(options) : options) {
    const [square, mark] = option.move.split('=');
    const [value, moves] = [option.value, movesToWin(option)];
    const worth = t('square-worth', { value, moves });
    const text = mark ? t('square-worth-with-mark', { mark: markOf(mark), worth }) : worth;
    const short = { win: `+${moves || ''}`, loss: `−${moves || ''}`, draw: '=', unknown: '?' }[value];
    labels[square] = labels[square]
      ? { ...labels[square], text: `${labels[square].text}\n${text}` }
      : { text, short, value };
  }
  return labels;
}

const isBest = ({ best, value, plies }: ReviewedMove) => best.value === value && best.plies === plies;

/** Marks the move that should have been played in place of the deciding one. It hides that square's usual label. */
export function betterMove(
  { moves, deciding_move: deciding }: Analysis,
  ply: number,
  names: Names,
): Record<string, Label> {
  const review = moves[ply - 1];
  if (ply !== deciding || isBest(review)) return {};
  return {
    [squareOf(review.best.move)]: { text: t('better-move', { name: names[review.seat] }), short: '!', value: 'better' },
  };
}

/** What the analysis says of the position after `ply` moves. */
export function remarkOn(analysis: Analysis, ply: number, { moves, result }: GameRecord, names: Names): string {
  if (ply === moves.length && analysis.loser_stood_to_win) {
    return t('lost-while-winning', { name: names[other(result.winner ?? 'x')], reason: result.reason });
  }
  const review = analysis.moves[ply - 1];
  if (!review) return t('labels-explained');
  const { best, seat, value } = review;
  if (value === 'win' && review.plies === 1) return t('this-move-won');
  if (ply === moves.length && value === 'draw' && result.reason === 'board_full') return '';
  const advice =
    !isBest(review) && t('best-was', { move: moveName(best.move), value: best.value, moves: movesToWin(best) });
  const name = names[value === 'win' ? seat : other(seat)];
  // A winning move is one of the winner's own, and has been made.
  const movesLeft = Math.max(0, movesToWin(review) - Number(value === 'win'));
  if (ply === analysis.deciding_move) {
    return sentences(t('deciding-move', { wasLost: best.value === 'loss', name, moves: movesLeft }), advice);
  }
  return sentences(t('with-best-play', { value, name, moves: movesLeft }), advice);
}
