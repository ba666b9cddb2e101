// A pairing's room, shown within its event: the usual board, with the event's caption, countdowns and ways out.
import { type Entry, amendHistory } from '../../app/address';
import { childOf } from '../../app/model';
import type { State } from '../../session/protocol';
import type { Refusal } from '../../session/refusals';
import { Table } from '../../table/model';
import type { EventParts } from '../../table/view';
import { t } from '../../text/catalogue';
import { countdown, facts } from '../../text/format';
import { about } from '../../text/game';
import type { Actions } from '../../ui/action-bar';
import type { Following } from './following';
import { lastGameFor, ownRank, stageOf } from './words';

/** How long the last position stays, before the standings return. */
const LINGER_MS = 3000;

const isDone = (state: State) => state.status === 'over' && typeof state.next_game_in_ms !== 'number';

export class PairingRoom implements EventParts {
  readonly table: Table;
  private lifetime: AbortController;
  private lingering = 0;

  /** `goBack` returns to the standings. */
  constructor(
    entry: Entry,
    private following: Following,
    signal: AbortSignal,
    private goBack: (cause?: Refusal) => void,
  ) {
    this.lifetime = childOf(signal);
    this.lifetime.signal.addEventListener('abort', () => clearTimeout(this.lingering));
    this.table = new Table(entry.code ?? '', entry, this.lifetime.signal, {
      entryChanged: (entry) => amendHistory({ entry }),
      changed: (state) => isDone(state) && this.goBackSoon(),
      ended: goBack,
    });
  }

  get isWatched(): boolean {
    return Boolean(this.table.place.entry.watch);
  }

  /** How the player's latest game here ended. */
  get lastGame(): string {
    const { state, viewer } = this.table;
    return state?.result && viewer.me ? lastGameFor(state.result, viewer.me) : '';
  }

  /** It only disconnects, since `leave` would forfeit. */
  close(): void {
    this.lifetime.abort();
  }

  goBackSoon(): void {
    this.lingering ||= setTimeout(() => this.goBack(), LINGER_MS);
  }

  caption({ round: game }: State): string {
    const { eventAgeMs } = this.following;
    const event = this.following.event!;
    const which =
      game > event.games ? t('deciding-game') : event.games > 1 && t('game-of', { game, count: event.games });
    return facts(event.me ? ownRank(event, event.me) : event.name, stageOf(event, eventAgeMs), which);
  }

  notes(state: State) {
    const { show_up_in_ms: showUpMs, next_game_in_ms: nextGameMs, turn } = state;
    const { viewer, elapsedMs } = this.table;
    if (typeof showUpMs === 'number' && turn) {
      const note = t('first-move-within', { ...about(turn, viewer), time: countdown(showUpMs - elapsedMs) });
      return turn === viewer.me ? { deadline: note } : { next: note };
    }
    if (typeof nextGameMs === 'number') return { next: t('next-game-in', { time: countdown(nextGameMs - elapsedMs) }) };
    return { next: isDone(state) ? t('back-to-standings') : '' };
  }

  actions(state: State, usual: Actions): Actions {
    const { table, following } = this;
    const standings = { label: t('standings'), isLocal: true, run: () => this.goBack() };
    if (this.isWatched || isDone(state)) return [standings];
    const rest = following.event?.me?.paused
      ? { label: t('stay-in'), run: () => table.perform(following.enter()) }
      : { label: t('pause-after-this'), run: () => table.perform(following.pause()) };
    const question = {
      text: t('leave-pairing-question'),
      yes: t('leave-yes'),
      no: t('keep-playing'),
      run: () => table.leave(this.goBack),
    };
    return [
      ...(state.status === 'playing' ? usual : []),
      following.isOrganiser && standings,
      rest,
      { label: t('leave'), run: () => table.ask(question) },
    ];
  }
}
