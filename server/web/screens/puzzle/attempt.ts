// One person's way through one puzzle. The server judges each move, and gives the positions.
import { Model, pause } from '../../app/model';
import { other } from '../../games/seats';
import { request } from '../../session/api';
import type { Position, Puzzle, PuzzleTry, Seat } from '../../session/protocol';
import { explain, isRefusal } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { sentences } from '../../text/format';
import { type Lines, sideOf } from '../../text/game';
import type { Overlay, Press } from '../../ui/board';
import { advanceRun, keepResult, resultOf } from './progress';

/** `linked` is a puzzle that its address names in full. */
export type Mode = 'day' | 'run' | 'linked';

/** A try is seen alone for this long, so that the defence reads as an answer to it. */
const DEFENCE_DELAY_MS = 450;

export class Attempt extends Model<Attempt> {
  readonly solver: Seat;
  readonly phase: 'solving' | 'judging' | 'refuted' | 'solved' = 'solving';
  /** The position on the board. */
  readonly shown: Position;
  readonly status: Lines = { headline: '' };
  readonly marked: Overlay = {};
  readonly problem?: string;
  readonly reply?: string;
  /** Where the right moves so far have led. */
  private reached: Position;
  private moves: string[];
  private movesLeft: number;
  private misses: number;

  constructor(
    readonly puzzle: Puzzle,
    readonly mode: Mode,
  ) {
    super();
    const earlier = mode === 'run' ? undefined : resultOf(puzzle);
    this.solver = puzzle.position.turn ?? 'x';
    this.shown = this.reached = puzzle.position;
    this.moves = [...puzzle.moves];
    this.movesLeft = puzzle.wins_in;
    this.misses = earlier?.misses ?? 0;
    if (earlier?.solution) this.showSolved(earlier.solution);
    else this.pose();
  }

  /** Asks for the next move, from where the right ones have led. */
  pose(): void {
    const { reached, solver, movesLeft } = this;
    const reminder = reached.leaving[solver] && t('leaves-next', { square: reached.leaving[solver] });
    const defence = { mark: sideOf(other(solver), reached), move: reached.last };
    const status =
      movesLeft < this.puzzle.wins_in
        ? {
            headline: t('puzzle-right', { moves: movesLeft }),
            detail: sentences(t('puzzle-answered', defence), reminder),
          }
        : {
            headline: t('puzzle-task', { mark: sideOf(solver, reached), moves: movesLeft }),
            detail: reminder || t('puzzle-played', defence),
          };
    this.enter('solving', reached, status);
  }

  press({ square, isOpen, needsAim }: Press): void {
    if (this.phase === 'refuted') this.pose();
    else if (needsAim) this.update({ marked: { aimed: square }, problem: '', reply: t('tap-again', { square }) });
    else if (this.phase === 'solving') this.play(square, isOpen);
  }

  tell(reply: string): void {
    this.update({ problem: '', reply });
  }

  /** Only a puzzle's first miss sets the run back. */
  miss(): void {
    if (this.mode === 'run' && !this.misses) advanceRun(this.puzzle.variant, false);
    this.misses += 1;
    this.remember();
  }

  /** Any square is sent, even one that looks wrong, since the server says why. */
  private async play(move: string, isOpen: boolean): Promise<void> {
    const { variant, first } = this.puzzle;
    const query = new URLSearchParams({
      variant,
      first,
      moves: this.moves.join(' '),
      wins_in: String(this.movesLeft),
      move,
    });
    this.update({ phase: 'judging', marked: isOpen ? { pending: { square: move, mark: this.solver } } : {} });
    const tried = await request<PuzzleTry>(`puzzle/try?${query}`, {
      onDelay: (cause) => this.update({ problem: explain(cause) }),
    });
    if (isRefusal(tried)) return this.update({ phase: 'solving', marked: { refused: move }, problem: explain(tried) });

    const defended = tried.after_defence;
    if (!tried.is_right) this.miss();
    if (defended) {
      this.update({ shown: tried.position, marked: {}, problem: '' });
      await pause(DEFENCE_DELAY_MS);
    }
    if (!tried.is_right) return this.enter('refuted', defended ?? tried.position, this.refutation(tried));
    if (!defended) return this.finish(tried.position);
    this.reached = defended;
    this.moves.push(move, defended.last!);
    this.movesLeft -= 1;
    this.pose();
  }

  private refutation({ position, after_defence: defended }: PuzzleTry): Lines {
    const headline = t('puzzle-wrong', { move: position.last });
    if (!defended) return { headline, detail: t('puzzle-ended') };
    const ending = defended.result && (defended.result.winner ? 'wins' : 'draws');
    return {
      headline,
      detail: t('puzzle-refuted', {
        mark: sideOf(other(this.solver), position),
        move: defended.last,
        ending,
        moves: this.movesLeft - 1,
      }),
    };
  }

  private finish(solution: Position): void {
    if (this.mode === 'run' && !this.misses) advanceRun(this.puzzle.variant, true);
    this.remember(solution);
    this.showSolved(solution);
  }

  /** A link to the day's puzzle is that puzzle too, once it has been begun. */
  private remember(solution?: Position): void {
    if (this.mode === 'day' || resultOf(this.puzzle)) keepResult(this.puzzle, this.misses, solution);
  }

  private showSolved(solution: Position): void {
    this.enter('solved', solution, {
      headline: t('puzzle-solved'),
      detail: t('puzzle-misses', { count: this.misses }),
    });
  }

  private enter(phase: Attempt['phase'], shown: Position, status: Lines): void {
    this.update({ phase, shown, status, marked: {}, problem: '', reply: '' });
  }
}
