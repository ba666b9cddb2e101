// Playing on from a move of a replay, against the computer or a friend.
import { chosen } from '../games/choice.js';
import { SEATS, levelOf, other } from '../games/seats.js';
import { identity } from '../identity/people.js';
import { createRoom } from '../net/create.js';
import { sendFrom } from '../ui/confirm.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { element, setText } from '../ui/dom.js';
import { namesOf, seatLabel, sentences } from '../ui/words.js';
/** @import { Connection } from '../net/connection.js' */
/** @import { GameRecord, Position, VariantInfo } from '../net/protocol.js' */

/**
 * @typedef {object} Moment
 * @property {GameRecord} game
 * @property {Position[]} positions
 * @property {VariantInfo | undefined} variant
 * @property {number} ply The one on the board.
 * @property {boolean} isMistake Whether its move decided the game.
 */

/** @param {Moment} moment @param {Connection} connection */
export function openTryAgain(moment, connection) {
  const { game, positions, variant } = moment;
  const names = namesOf(game.players);
  const labelOf = (/** @type {'x' | 'o'} */ seat) => seatLabel(seat, game.first, variant?.chooses_mark);
  const from = select(startingPoints(moment));
  const side = select(SEATS.map((seat) => [`${labelOf(seat)} (${names[seat]})`, seat]));
  const ownSeat = SEATS.find((seat) => game.players[seat].id === identity(connection.who).id);
  side.value = ownSeat ?? positions[Number(from.value)].turn ?? 'x';
  const level = levelSelect(moment);
  const remark = element('p', { class: 'aside' });
  const problem = element('p', { class: 'problem', role: 'status' });

  function explain() {
    const isOwnTurn = positions[Number(from.value)].turn === side.value;
    const swap = side.value === 'o' && !variant?.chooses_mark && "The marks swap: O's pieces are yours, as X.";
    setText(remark, sentences(isOwnTurn ? 'It is your move.' : 'The other side moves next.', swap));
  }

  /** @param {string} [computer] */
  async function start(computer) {
    // Whoever opens a room sits at X, so O's part is taken by giving the same moves to the opposite seats.
    const first = side.value === 'x' ? game.first : other(game.first);
    const moves = game.moves.slice(0, Number(from.value));
    const options = { variant: game.variant, first, moves, computer };
    const failure = await sendFrom(dialog, connection.outbox, () => createRoom(connection, options));
    setText(problem, failure?.message ?? '');
  }

  from.onchange = side.onchange = explain;
  explain();
  const dialog = openDialog(
    'Try again from here',
    element('div', { class: 'fields' }, element('label', {}, 'From', from), element('label', {}, 'Play', side)),
    remark,
    element(
      'div',
      { class: 'joined' },
      button('Computer', () => start(level.value), 'primary'),
      level,
    ),
    button('Link for a friend', () => start()),
    problem,
  );
}

/** The likeliest first: nobody wants to play on from a mistake, and nobody can from the end. @param {Moment} moment */
function startingPoints({ game, positions, ply, isMistake }) {
  if (!ply) return [['The start', '0']];
  const move = `move ${ply} (${game.moves[ply - 1]})`;
  const before = [`Before ${move}`, String(ply - 1)];
  const after = [`After ${move}`, String(ply)];
  if (!positions[ply].turn) return [before];
  return isMistake ? [before, after] : [after, before];
}

/** It starts at the level that played the game, if one did. @param {Moment} moment */
function levelSelect({ game, variant }) {
  const wanted = levelOf(game.players.o) ?? chosen().level;
  const levels = variant?.levels ?? [wanted];
  const level = select(levels.map((each) => [each, each]));
  level.setAttribute('aria-label', "Computer's level");
  level.value = levels.includes(wanted) ? wanted : levels[levels.length - 1];
  return level;
}

/** @param {string[][]} options Each a text and a value. */
function select(options) {
  return element('select', {}, ...options.map(([text, value]) => new Option(text, value)));
}
