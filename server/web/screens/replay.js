// A finished game, move by move. The analysis is laid over it when it arrives.
import { amendHistory, currentEntry } from '../address.js';
import { getPatiently, variants } from '../net/api.js';
import { SEATS } from '../net/wire.js';
import { roomBar } from '../replay/room-bar.js';
import { comment, labelsFor } from '../replay/verdicts.js';
import { announce, setCaption } from '../ui/attention.js';
import { Board } from '../ui/board.js';
import { button, element, setText, show, showNotice } from '../ui/dom.js';
import { PlayerCard } from '../ui/players.js';
import { Status } from '../ui/status.js';
import { lastMove, lastMover, namesOf, outcome, sentences } from '../ui/words.js';
/** @import { Analysis, Game, Position } from '../net/wire.js' */
/** @import { Answer } from '../net/api.js' */

/** @param {string} id @param {AbortSignal} signal */
export async function showReplay(id, signal) {
  const entry = currentEntry();
  const bar = entry.code ? [roomBar(entry.code, entry, signal)] : [];
  /** @type {[Answer<Game>, Answer<{positions: Position[]}>, Awaited<typeof variants>]} */
  const [game, steps, known] = await Promise.all([
    getPatiently(`games/${id}`, signal, ({ message }) => showNotice('Loading…', message)),
    getPatiently(`games/${id}/positions`, signal),
    variants,
  ]);
  if (signal.aborted) return;
  if (game.error !== undefined) return showNotice('No such game', game.message);
  if (steps.error !== undefined) return showNotice('No such game', steps.message);

  const replay = new Replay(game, steps.positions, bar, signal);
  setCaption(sentences('Replay ·', known.find((each) => each.id === game.variant)?.name ?? game.variant));
  /** @type {Answer<Analysis>} */
  const analysis = await getPatiently(`games/${id}/analysis`, signal, ({ message }) => replay.explainDelay(message));
  if (signal.aborted) return;
  if (analysis.error === undefined) replay.addAnalysis(analysis);
  else replay.explainDelay(analysis.message);
}

class Replay {
  #board = new Board();
  #status = new Status();
  #cards = SEATS.map((seat) => new PlayerCard(seat));
  #note = element('p', { class: 'note' }, 'Analysing…');
  #slider = element('input', { type: 'range', 'aria-label': 'Move', min: '0' });
  /** @type {Analysis | undefined} */
  #analysis;
  #ply = 0;
  /** Once the link or the reader has picked a move, the analysis doesn't jump elsewhere. */
  #isPlaced = /^#\d+$/.test(location.hash);

  /** @param {Game} game @param {Position[]} positions @param {HTMLElement[]} extras @param {AbortSignal} signal */
  constructor(game, positions, extras, signal) {
    this.game = game;
    this.positions = positions;
    const end = game.moves.length;
    this.#slider.max = String(end);
    this.#slider.oninput = () => this.#goTo(this.#slider.valueAsNumber);
    /** @type {(symbol: string, label: string, step: number) => HTMLElement} */
    const stepper = (symbol, label, step) => {
      const made = button(symbol, () => this.#goTo(this.#ply + step), 'step');
      made.setAttribute('aria-label', label);
      return made;
    };
    const controls = [stepper('«', 'Start', -end), stepper('‹', 'Previous move', -1), this.#slider,
      stepper('›', 'Next move', 1), stepper('»', 'End', end)];
    show('replay', ...extras, element('div', { class: 'players' }, ...this.#cards.map((card) => card.element)),
      this.#status.element, this.#board.element, this.#note, element('div', { class: 'actions' }, ...controls));

    addEventListener('keydown', (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, Home: -end, End: end }[event.key];
      // With focus on the board, the arrows read its squares.
      if (step === undefined || event.defaultPrevented || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#goTo(this.#ply + step);
    }, { signal });
    this.#board.element.onmousedown = (event) => event.preventDefault();
    this.#ply = this.#isPlaced ? Math.min(Number(location.hash.slice(1)), end) : end;
    this.#draw();
  }

  /** @param {Analysis} analysis */
  addAnalysis(analysis) {
    this.#analysis = analysis;
    this.#goTo((!this.#isPlaced && analysis.deciding_move) || this.#ply);
  }

  /** @param {string} reason */
  explainDelay(reason) {
    setText(this.#note, `No analysis yet. ${reason}`);
  }

  /** @param {number} ply */
  #goTo(ply) {
    this.#ply = Math.max(0, Math.min(ply, this.game.moves.length));
    this.#isPlaced = true;
    amendHistory({}, `g/${this.game.id}#${this.#ply}`);
    announce(this.#draw());
  }

  /** Returns the step in words. */
  #draw() {
    const { game } = this;
    const ply = this.#ply;
    const position = this.positions[ply];
    const names = namesOf(game.players);
    const moves = this.#analysis?.moves;
    const labels = labelsFor(moves?.[ply]?.options ?? [], this.#board.isDense);
    this.#board.draw(position, { labels });
    SEATS.forEach((seat, index) => this.#cards[index].draw({
      name: game.players[seat].name,
      facts: [seat === game.result.winner && 'won', seat === position.first && 'first'],
      isToMove: seat === position.turn,
    }));
    const toMove = position.turn && `${position.turn.toUpperCase()} to move.`;
    const step = sentences(lastMove(position, names[lastMover(position)]), toMove);
    const lines = position.result ? outcome(position, names) : [`Move ${ply} of ${game.moves.length}`, step];
    this.#status.draw(lines);
    this.#slider.value = String(ply);

    const isDeciding = ply === this.#analysis?.deciding_move;
    const remark = moves?.[ply - 1] ? comment(moves[ply - 1], isDeciding) : 'Labels are for the side to move.';
    if (moves) setText(this.#note, remark);
    this.#note.classList.toggle('news', isDeciding);
    return sentences(`${lines[0]}:`, lines[1], moves && remark);
  }
}
