// A puzzle: the day's, the run's next, or the one that a link names.
import { navigate } from '../address.js';
import { presentationOf } from '../games/catalogue.js';
import { getPatiently, variants } from '../net/api.js';
import { publicLink } from '../net/server-info.js';
import { ActionBar } from '../room/action-bar.js';
import { Notes } from '../room/notes.js';
import { announce, setCaption } from '../ui/attention.js';
import { Board } from '../ui/board.js';
import { element, hasTouchOnly } from '../ui/dom.js';
import { show, showNotice } from '../ui/screen.js';
import { share } from '../ui/share.js';
import { Status } from '../ui/status.js';
import { facts, sentences } from '../ui/words.js';
import { Attempt } from './attempt.js';
import { puzzleMenu, puzzlePath } from './menu.js';
import { advanceRun, lengthOf, reseedRun, runOf } from './run.js';
import { praise, refutation, task } from './wording.js';
/** @import { Answer } from '../net/api.js' */
/** @import { Position, Puzzle, VariantInfo } from '../net/protocol.js' */
/** @import { Action } from '../room/action-bar.js' */
/** @import { Overlay } from '../ui/board.js' */
/** @import { Mode } from './menu.js' */

/** The try is seen alone for this long, so that the defence reads as an answer to it. */
const DEFENCE_DELAY_MS = 450;
const CAPTIONS = { day: "Today's puzzle", run: 'Puzzle run', linked: 'Puzzle' };

/** @param {AbortSignal} signal */
export async function showPuzzle(signal) {
  const query = new URLSearchParams(location.search);
  const variant = query.get('variant') ?? 'infinite';
  const unlinked = query.has('run') && presentationOf(variant).longestPuzzle ? 'run' : 'day';
  const mode = query.has('seed') ? 'linked' : unlinked;
  if (mode === 'run') {
    const run = runOf(variant);
    query.set('wins_in', String(lengthOf(run)));
    query.set('seed', String(run.seed));
  }
  /** @type {[Answer<Puzzle>, VariantInfo[]]} */
  const [puzzle, known] = await Promise.all([
    getPatiently(`puzzle?${query}`, signal, ({ message }) => showNotice('Loading…', message)),
    variants,
  ]);
  if (signal.aborted) return;
  if (!('error' in puzzle)) return new PuzzleScreen(puzzle, mode, known, signal).show();
  // A seed may lead to no puzzle, and the run must not be stuck on it.
  if (mode === 'run') reseedRun(variant);
  const [href, label] = mode === 'run' ? [puzzlePath(variant, mode), 'Next puzzle'] : ['puzzle', CAPTIONS.day];
  showNotice('No such puzzle', puzzle.message, element('a', { class: 'button', href }, label));
}

class PuzzleScreen {
  #status = new Status();
  #notes = new Notes();
  #actionBar = new ActionBar(() => true);
  #attempt;
  #board;
  /** @type {'solving' | 'judging' | 'refuted' | 'solved'} */
  #phase = 'solving';
  /** @type {string | undefined} */
  #aimed;
  #misses = 0;

  /** @param {Puzzle} puzzle @param {Mode} mode @param {VariantInfo[]} known @param {AbortSignal} signal */
  constructor(puzzle, mode, known, signal) {
    this.puzzle = puzzle;
    this.mode = mode;
    this.known = known;
    this.signal = signal;
    this.#attempt = new Attempt(puzzle);
    this.#board = new Board(puzzle.variant, puzzle.position.board, (square, byTouch) => this.#choose(square, byTouch));
  }

  get #variant() {
    return this.known.find(({ id }) => id === this.puzzle.variant);
  }

  show() {
    const { variant } = this.puzzle;
    document.body.dataset.game = variant;
    setCaption(facts(CAPTIONS[this.mode], this.#variant?.name));
    const parts = [this.#status, this.#board, this.#notes, this.#actionBar].map((part) => part.element);
    show('room', puzzleMenu(this.known, variant, this.mode), ...parts);
    this.#pose();
  }

  /** Asks for the next move, from where the right ones have led. */
  #pose() {
    this.#enter('solving', this.#attempt.position, task(this.#attempt));
    if (!hasTouchOnly() && !this.#board.element.contains(document.activeElement)) this.#board.focus();
  }

  /** @param {string} square @param {boolean} byTouch */
  #choose(square, byTouch) {
    if (this.#phase === 'refuted') return this.#pose();
    if (this.#phase !== 'solving') return;
    if (!byTouch || !this.#board.isDense || !this.#board.isOpen(square) || this.#aimed === square) {
      return this.#play(square);
    }
    this.#aimed = square;
    this.#tell({ problem: '', reply: `Tap ${square} again to place it.` });
    this.#drawBoard(this.#attempt.position, { aimed: square });
  }

  /** Sends any move, even one that looks wrong: the server says why. @param {string} square */
  async #play(square) {
    const attempt = this.#attempt;
    const pending = this.#board.isOpen(square) ? { square, mark: attempt.solver } : undefined;
    this.#phase = 'judging';
    this.#drawBoard(attempt.position, { pending });
    const tried = await attempt.play(square);
    if (this.signal.aborted) return;
    if ('error' in tried) {
      this.#phase = 'solving';
      this.#drawBoard(attempt.position, { refused: square });
      return this.#tell({ problem: tried.message });
    }
    const defended = tried.after_defence;
    if (!tried.is_right) this.#miss();
    if (defended) {
      this.#drawBoard(tried.position);
      await new Promise((resume) => setTimeout(resume, DEFENCE_DELAY_MS));
      if (this.signal.aborted) return;
    }
    if (!tried.is_right) return this.#enter('refuted', defended ?? tried.position, refutation(attempt, tried));
    if (defended) return this.#pose();
    if (this.mode === 'run' && !this.#misses) advanceRun(this.puzzle.variant, true);
    this.#enter('solved', tried.position, praise(this.#misses));
  }

  /** Only a puzzle's first miss sets the run back. */
  #miss() {
    if (this.mode === 'run' && !this.#misses) advanceRun(this.puzzle.variant, false);
    this.#misses += 1;
  }

  /** @param {'solving' | 'refuted' | 'solved'} phase @param {Position} position @param {string[]} lines */
  #enter(phase, position, lines) {
    this.#phase = phase;
    this.#aimed = undefined;
    this.#drawBoard(position);
    this.#status.draw(lines);
    this.#notes.set({ problem: '', reply: '', goal: this.#standing() });
    const actions = this.#actions();
    this.#actionBar.draw(actions);
    if (phase !== 'solving' && !hasTouchOnly()) this.#actionBar.focus(actions[0].label);
    announce(sentences(`${lines[0]}.`, lines[1]));
  }

  /** @param {Position} position @param {Overlay} [marked] */
  #drawBoard(position, marked) {
    const owner = this.#attempt.solver;
    this.#board.draw(position, { ...marked, owner, preview: this.#phase === 'solving' ? owner : undefined });
  }

  #standing() {
    if (this.mode !== 'run') return this.#variant?.goal ?? '';
    const { streak, best } = runOf(this.puzzle.variant);
    return facts(`${streak} in a row`, `Best ${best}`);
  }

  /** @returns {Action[]} */
  #actions() {
    const isSolved = this.#phase === 'solved';
    const toRun = () => navigate(puzzlePath(this.puzzle.variant, 'run'));
    const skip = () => {
      this.#miss();
      toRun();
    };
    return [
      this.#phase === 'refuted' && { label: 'Try again', style: 'primary', run: () => this.#pose() },
      isSolved && { label: this.mode === 'run' ? 'Next puzzle' : 'More puzzles', style: 'primary', run: toRun },
      !isSolved && this.mode === 'run' && { label: 'Skip', run: skip },
      { label: 'Share', run: () => this.#share() },
    ].flatMap((action) => action || []);
  }

  /** The link names the seed, so that it gives this puzzle on any day. */
  async #share() {
    const { variant, wins_in: winsIn, seed } = this.puzzle;
    const reply = await share(publicLink(`puzzle?variant=${variant}&wins_in=${winsIn}&seed=${seed}`));
    if (!this.signal.aborted) this.#tell({ problem: '', reply });
  }

  /** @param {{problem: string, reply?: string}} notes */
  #tell(notes) {
    this.#notes.set(notes);
    announce(sentences(...Object.values(notes)));
  }
}
