// A finished game, move by move. The analysis is laid over it when it arrives.
import { amendHistory, currentEntry } from '../address.js';
import { SEATS, lastMover } from '../games/seats.js';
import { owner } from '../identity/people.js';
import { getPatiently, variants } from '../net/api.js';
import { Connection } from '../net/connection.js';
import { publicLink } from '../net/server-info.js';
import { ActionBar } from '../room/action-bar.js';
import { lastRoom } from '../room/last-room.js';
import { announce, setCaption } from '../ui/attention.js';
import { Board } from '../ui/board.js';
import { element, setText } from '../ui/dom.js';
import { MoveList } from '../ui/move-list.js';
import { PlayerCard } from '../ui/players.js';
import { show, showNotice } from '../ui/screen.js';
import { share } from '../ui/share.js';
import { Status } from '../ui/status.js';
import { facts, lastMove, namesOf, outcome, seatLabel, sentences } from '../ui/words.js';
import { openDownloads } from './download.js';
import { RoomBar } from './room-bar.js';
import { openTryAgain } from './try-again.js';
import { comment, labelsFor, lostWhileWinning } from './verdicts.js';
/** @import { Answer } from '../net/api.js' */
/** @import { Analysis, GameRecord, Position, Positions, VariantInfo } from '../net/protocol.js' */

/** A phone's row of buttons holds the steppers too. */
const ACTIONS_ON_A_PHONE = 3;

/** @param {string} id @param {AbortSignal} signal */
export async function showReplay(id, signal) {
  /** @type {[Answer<GameRecord>, Answer<Positions>, VariantInfo[]]} */
  const [game, steps, known] = await Promise.all([
    getPatiently(`games/${id}`, signal, ({ message }) => showNotice('Loading…', message)),
    getPatiently(`games/${id}/positions`, signal),
    variants,
  ]);
  if (signal.aborted) return;
  if ('error' in game) return showNotice('No such game', game.message);
  if ('error' in steps) return showNotice('No such game', steps.message);

  const variant = known.find((each) => each.id === game.variant);
  const replay = new Replay(game, steps.positions, variant, signal);
  setCaption(facts('Replay', variant?.name ?? game.variant));
  /** @type {Answer<Analysis>} */
  const analysis = await getPatiently(`games/${id}/analysis`, signal, ({ message }) => replay.explainDelay(message));
  if (signal.aborted) return;
  if ('error' in analysis) replay.explainDelay(analysis.message);
  else replay.addAnalysis(analysis);
}

class Replay {
  #board;
  #status = new Status();
  #cards = SEATS.map((seat) => new PlayerCard(seat));
  #note = element('p', { class: 'note' }, 'Analysing…');
  #moveList = new MoveList((ply) => this.#goTo(ply));
  #actionBar = new ActionBar(() => true, ACTIONS_ON_A_PHONE);
  #connection;
  /** @type {Analysis | undefined} */
  #analysis;
  #ply;
  /** Once the link or the reader has picked a move, the analysis doesn't jump elsewhere. */
  #isPlaced = /^#\d+$/.test(location.hash);

  /**
   * @param {GameRecord} game @param {Position[]} positions
   * @param {VariantInfo | undefined} variant @param {AbortSignal} signal
   */
  constructor(game, positions, variant, signal) {
    this.game = game;
    this.positions = positions;
    this.variant = variant;
    this.names = namesOf(game.players);
    const [x, o] = SEATS.map((seat) => seatLabel(seat, game.first, variant?.chooses_mark));
    this.sides = { x, o };
    this.#board = new Board(game.variant, positions[0].board);
    // A tap leaves focus off the board, so that the arrows still step.
    this.#board.element.onmousedown = (event) => event.preventDefault();
    this.#connection = Connection.readyOnWelcome(owner(), signal, { greeted: () => this.#drawActions() });
    const end = game.moves.length;
    this.#ply = this.#isPlaced ? Math.min(Number(location.hash.slice(1)), end) : end;

    // The room that the tab was in last is the one whose game may be waiting.
    const entry = lastRoom.entry ?? currentEntry();
    const bar = entry.code ? [new RoomBar(entry.code, entry, signal).element] : [];
    const players = element('div', { class: 'players' }, ...this.#cards.map((card) => card.element));
    document.body.dataset.game = game.variant;
    show(
      bar.length ? 'review' : 'replay',
      ...bar,
      players,
      this.#status.element,
      this.#board.element,
      this.#note,
      this.#moveList.element,
      this.#actionBar.element,
    );
    addEventListener('keydown', (event) => this.#onKey(event), { signal });
    this.#draw();
    this.#drawActions();
  }

  /** @param {Analysis} analysis */
  addAnalysis(analysis) {
    this.#analysis = analysis;
    this.#drawActions();
    this.#goTo((!this.#isPlaced && analysis.deciding_move) || this.#ply);
  }

  /** @param {string} reason */
  explainDelay(reason) {
    setText(this.#note, `No analysis yet. ${reason}`);
  }

  #drawActions() {
    const mistake = this.#analysis?.deciding_move;
    const actions = [
      { label: 'Mistake', style: '', isDisabled: !mistake, run: () => this.#goTo(mistake ?? this.#ply) },
      { label: 'Try again', style: 'try-again', run: () => this.#tryAgain() },
      { label: 'Share', style: '', run: () => this.#share() },
      { label: 'Download', style: '', run: () => openDownloads(this.game.id) },
    ];
    this.#actionBar.draw(actions.flatMap((action) => action || []));
  }

  #tryAgain() {
    const { game, positions, variant } = this;
    const isMistake = this.#ply === this.#analysis?.deciding_move;
    openTryAgain({ game, positions, variant, ply: this.#ply, isMistake }, this.#connection);
  }

  async #share() {
    const said = await share(publicLink(`g/${this.game.id}#${this.#ply}`));
    if (said) setText(this.#note, said);
    announce(said);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    // With focus on the board, the arrows read its squares.
    if (step === undefined || event.defaultPrevented || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#moveList.step(step);
  }

  /** @param {number} ply */
  #goTo(ply) {
    this.#ply = ply;
    this.#isPlaced = true;
    amendHistory({}, `g/${this.game.id}#${ply}`);
    this.#draw();
    const [headline, detail] = this.#statusLines();
    announce(sentences(`${headline}:`, detail, this.#remark()));
  }

  #statusLines() {
    const position = this.positions[this.#ply];
    if (position.result) return outcome(position.result, { names: this.names });
    const toMove = position.turn && `${this.sides[position.turn]} to move.`;
    const step = sentences(lastMove(position, this.names[lastMover(position)]), toMove);
    return [`Move ${this.#ply} of ${this.game.moves.length}`, step];
  }

  #remark() {
    const analysis = this.#analysis;
    if (!analysis) return '';
    const isEnd = this.#ply === this.game.moves.length;
    if (isEnd && analysis.loser_stood_to_win) return lostWhileWinning(this.game.result, this.names);
    const review = analysis.moves[this.#ply - 1];
    if (!review) return 'Each square says who would win after a move there, and in how many moves.';
    return comment(review, this.sides, this.#ply === analysis.deciding_move);
  }

  #draw() {
    const { game, sides } = this;
    const analysis = this.#analysis;
    const position = this.positions[this.#ply];
    const next = analysis?.moves[this.#ply];
    this.#board.draw(position, { labels: next && labelsFor(next, sides, this.#board.isDense) });
    SEATS.forEach((seat, index) =>
      this.#cards[index].draw({
        player: game.players[seat],
        label: sides[seat],
        details: [seat === game.result.winner && 'won', seat === game.first && 'first'],
        isToMove: seat === position.turn,
      }),
    );
    this.#status.draw(this.#statusLines());
    this.#moveList.draw(game.moves, this.#ply, analysis?.deciding_move);
    if (!analysis) return;
    setText(this.#note, this.#remark());
    const decidedAt = analysis.loser_stood_to_win ? game.moves.length : analysis.deciding_move;
    this.#note.dataset.kind = this.#ply === decidedAt ? 'news' : 'goal';
  }
}
