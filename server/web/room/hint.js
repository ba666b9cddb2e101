// The best move, on request, against the computer.
import { squareOf } from '../ui/board.js';
import { count } from '../ui/words.js';
/** @import { MoveValue } from '../net/protocol.js' */
/** @import { RoomScreen } from './screen.js' */

/** The server counts plies; people count the winner's moves. @param {MoveValue} hint */
function inWords({ move, value, plies }) {
  const [square, mark] = move.split('=');
  const what = mark ? `${mark.toUpperCase()} on ${square}` : square;
  if (value === 'win') return `Hint: ${what} wins${plies ? ` in ${count(Math.ceil(plies / 2), 'move')}` : ''}.`;
  if (value === 'loss') return `Hint: ${what} holds out longest, but best play beats it.`;
  return `Hint: ${what} ${value === 'draw' ? 'keeps the draw' : 'looks best'}.`;
}

/** Resolves to the failure, if any. @param {RoomScreen} room */
export async function showHint(room) {
  const then = room.table.state;
  const reply = await room.table.hint();
  if (reply.type === 'error') return reply;
  const now = room.table.state;
  const isSamePosition = now?.game === then?.game && now?.ply === then?.ply && now?.takebacks === then?.takebacks;
  if (reply.type !== 'hint' || !isSamePosition || now?.result) return undefined;
  const mark = reply.move.split('=')[1];
  if (mark === 'x' || mark === 'o') room.chosenMark = mark;
  room.advise(inWords(reply), squareOf(reply.move));
  return undefined;
}
