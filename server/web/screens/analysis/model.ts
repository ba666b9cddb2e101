// The lines that are being studied, and the place in them. The server knows the rules, and gives the positions.
import { amendHistory } from '../../app/address';
import { Model } from '../../app/model';
import { squareOf } from '../../games/seats';
import { variantOf } from '../../games/variants';
import { request } from '../../session/api';
import type { Line, Position, Positions, ReadGame, Seat } from '../../session/protocol';
import { type Outcome, type Refusal, explain, isRefusal } from '../../session/refusals';
import { analysisPath, lineInAddress } from '../../study/address';
import { t } from '../../text/catalogue';
import type { Overlay, Press } from '../../ui/board';
import { Engine } from './engine';

/** How many moves two lines begin with alike. */
export function sharedLength(one: string[], another: string[]): number {
  const parting = one.findIndex((move, index) => move !== another[index]);
  return parting < 0 ? one.length : parting;
}

export class Workbench extends Model<Workbench> {
  readonly engine: Engine;
  /** The line on the board, with its positions. There are none until the server has answered. */
  readonly line: Line;
  readonly positions: Position[] = [];
  readonly ply: number;
  /** The moves of every line that has been tried, from the first. */
  readonly lines: string[][];
  /** What a record said beyond its moves, if the first line came from one. */
  readonly record?: ReadGame;
  readonly marked: Overlay = {};
  /** The mark to place, where the player chooses. */
  readonly chosenMark: Seat = 'x';
  readonly problem?: string;
  readonly reply?: string;
  /** Why the address's line can't be shown. */
  readonly failure?: Refusal;
  /** Only the latest request for positions is heeded. */
  private requests = 0;

  constructor(private signal: AbortSignal) {
    super();
    const { line, ply } = lineInAddress();
    // The tab's history keeps the other lines across a reload.
    const kept: Partial<Pick<Workbench, 'lines' | 'record'>> = history.state?.workbench ?? {};
    this.engine = new Engine(signal);
    this.line = line;
    this.ply = ply;
    this.lines = kept.lines ?? [line.moves];
    this.show(line, ply, kept).then((failure) => this.update({ failure }));
  }

  get position(): Position {
    return this.positions[this.ply];
  }

  get lineIndex(): number {
    return this.lines.findIndex((moves) => moves.join() === this.line.moves.join());
  }

  /** Whether the board shows where the record's moves end. */
  get isAtEndOfRecord(): boolean {
    return this.record?.line?.moves.join() === this.line.moves.slice(0, this.ply).join();
  }

  /** Starts afresh, from a game of a record or from an empty board. */
  open(line: Line, record?: ReadGame): Outcome {
    return this.show(line, line.moves.length, { lines: [line.moves], record });
  }

  pick(ply: number): void {
    this.requests += 1;
    this.update({ ply, marked: {}, problem: '', reply: '' });
    if (this.signal.aborted) return;
    amendHistory({ workbench: { lines: this.lines, record: this.record } }, analysisPath(this.line, ply));
    this.engine.consider(this.line, ply);
  }

  /** Shows another line, at the move where it parts from this one. */
  pickLine(index: number): void {
    const moves = this.lines[index];
    this.show({ ...this.line, moves }, Math.min(sharedLength(moves, this.line.moves) + 1, moves.length));
  }

  press({ square, isOpen, needsAim }: Press): void {
    if (needsAim) return this.update({ marked: { aimed: square }, problem: '', reply: t('tap-again', { square }) });
    const choosesMark = variantOf(this.line.variant)?.chooses_mark;
    const mark = choosesMark ? this.chosenMark : this.position.turn;
    this.play(choosesMark ? `${square}=${this.chosenMark}` : square, isOpen && mark ? { square, mark } : undefined);
  }

  /** Follows a line that has this move. Otherwise the move lengthens the line, or begins another. */
  async play(move: string, pending?: Overlay['pending']): Promise<void> {
    const { line, ply, lineIndex } = this;
    if (this.marked.pending) return;
    if (line.moves[ply] === move) return this.pick(ply + 1);
    const start = [...line.moves.slice(0, ply), move];
    const known = this.lines.find((moves) => sharedLength(start, moves) === start.length);
    const lines = [...this.lines];
    if (!known) lines[ply === line.moves.length ? lineIndex : lines.length] = start;
    this.update({ marked: { pending } });
    const failure = await this.show({ ...line, moves: known ?? start }, ply + 1, { lines });
    if (failure) this.update({ marked: { refused: squareOf(move) } });
  }

  chooseMark(chosenMark: Seat): void {
    this.update({ chosenMark });
  }

  tell(reply: string): void {
    this.update({ problem: '', reply });
  }

  private async show(line: Line, ply: number, changes: Partial<Workbench> = {}): Outcome {
    const number = ++this.requests;
    const onDelay = (cause: Refusal) => this.update({ problem: explain(cause) });
    const answer = await request<Positions>('positions', { body: JSON.stringify(line), onDelay });
    if (number !== this.requests) return undefined;
    if (isRefusal(answer)) {
      this.update({ problem: explain(answer) });
      return answer;
    }
    this.update({ ...changes, line, positions: answer.positions });
    this.pick(ply);
  }
}
