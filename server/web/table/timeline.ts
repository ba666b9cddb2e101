// Every position of the round so far, for the move list.
import { Model } from '../app/model';
import { get } from '../session/api';
import type { Position, Positions, State } from '../session/protocol';
import { isRefusal } from '../session/refusals';
import { t } from '../text/catalogue';

export class Timeline extends Model<Timeline> {
  /** By ply. It has holes where this tab joined late or missed a state. */
  readonly positions: Position[] = [];
  /** The earlier ply that is on the board, if the player has stepped back. */
  readonly browsed?: number;
  private latest?: State;
  /** The state for which the holes were last asked about. */
  private askedAt?: State;

  get moves(): string[] {
    return Array.from(this.positions, (position) => position?.last ?? '…').slice(1);
  }

  get browsedPosition(): Position | undefined {
    return this.positions[this.browsed ?? -1];
  }

  get note(): string {
    return this.browsedPosition ? t('showing-move', { ply: this.browsed, count: this.latest?.ply }) : '';
  }

  browse(ply: number): void {
    this.update({ browsed: this.positions[ply] && ply !== this.latest?.ply ? ply : undefined });
  }

  record(state: State): void {
    const before = this.latest;
    const isSameLine =
      state.game === before?.game && state.takebacks === before?.takebacks && state.first === before.first;
    const positions = isSameLine ? this.positions.slice() : [];
    positions[state.ply] = state;
    // Whatever happens in the game is shown at once, since a clock may be running.
    const isSameMoment = isSameLine && state.ply === before?.ply && state.status === before.status;
    this.latest = state;
    this.update({ positions, browsed: isSameMoment ? this.browsed : undefined });
  }

  /** Asks the server for what is missing, at most once for each state. */
  async fillHoles(): Promise<void> {
    const state = this.latest;
    if (!state || state === this.askedAt || Array.from(this.positions).every(Boolean)) return;
    this.askedAt = state;
    const answer = await get<Positions>(`rooms/${state.code}/positions`);
    // The room may have gone on meanwhile, and then the next state asks again.
    if (isRefusal(answer) || state !== this.latest || answer.positions[state.ply]?.board.join() !== state.board.join())
      return;
    this.update({ positions: [...answer.positions.slice(0, state.ply), state] });
  }
}
