// What an `event` message is too small to hold: every row of the standings, and the pairings.
import { Model, pause } from '../../app/model';
import { get } from '../../session/api';
import type { EventState, Pairing, PairingPage, Player, Standing } from '../../session/protocol';
import { isRefusal } from '../../session/refusals';

const ORGANISER_PAUSE_MS = 700;
const SHORTEST_PAUSE_MS = 2000;
/** A class shares one address's allowance of requests, so the more players there are, the less often each asks. */
const PAUSE_PER_ENTRANT_MS = 100;

/** A bracket and a cross-table need every pairing. */
export const hasChart = ({ format, round }: EventState): boolean =>
  Boolean(round) && (format === 'knockout' || format === 'round_robin');

export class Details extends Model<Details> {
  readonly standings: Standing[] = [];
  /** The oldest comes first. Without a chart, only the latest are kept. */
  readonly pairings: Pairing[] = [];
  /** The `seq` of the event that these are at least as new as. */
  private seq = -1;
  private wanted?: EventState;
  private isBusy = false;

  constructor(
    private codeOrId: string,
    private signal: AbortSignal,
  ) {
    super();
  }

  /** Every row. The message's own are the newest, so they are used whenever they are all. */
  rowsOf({ standings, entrants }: EventState): Standing[] {
    return entrants > standings.length && this.standings.length > standings.length ? this.standings : standings;
  }

  /** The pairings, with each player under the newest name that is known for them. */
  pairingsOf(event: EventState): Pairing[] {
    const names = new Map([...this.standings, ...event.standings].map(({ id, name }) => [id, name]));
    const renamed = ({ id, name }: Player) => ({ id, name: names.get(id) ?? name });
    return this.pairings.map((pairing) => ({ ...pairing, x: renamed(pairing.x), o: pairing.o && renamed(pairing.o) }));
  }

  /** Catches up with an event, at a limited rate. */
  async refresh(event: EventState, isOrganiser: boolean): Promise<void> {
    this.wanted = event;
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.wanted.seq > this.seq && !this.signal.aborted) {
      await this.load(this.wanted);
      await pause(
        isOrganiser ? ORGANISER_PAUSE_MS : Math.max(SHORTEST_PAUSE_MS, this.wanted.entrants * PAUSE_PER_ENTRANT_MS),
      );
    }
    this.isBusy = false;
  }

  private async load(event: EventState): Promise<void> {
    const isOpen = event.status === 'open';
    const pairings = isOpen ? [] : await this.loadPairings(event);
    const whole =
      isOpen && event.entrants === event.standings.length ? event : await get<EventState>(`events/${this.codeOrId}`);
    if (!pairings || isRefusal(whole)) return;
    this.seq = event.seq;
    this.update({ pairings, standings: whole.standings });
  }

  /** Rounds that were over last time have the same results, and are kept, unless a removal has reached back into them. */
  private async loadPairings(event: EventState): Promise<Pairing[] | undefined> {
    const from = (hasChart(event) && event.entrants === this.standings.length && this.pairings.at(-1)?.round) || 1;
    const isWanted = ({ round }: Pairing) => (round ?? from) >= from;
    const newestFirst = [];
    let before = '';
    do {
      const page = await get<PairingPage>(`events/${this.codeOrId}/pairings?limit=100${before}`);
      if (isRefusal(page)) return undefined;
      newestFirst.push(...page.pairings.filter(isWanted));
      before = hasChart(event) && page.next && page.pairings.every(isWanted) ? `&before=${page.next}` : '';
    } while (before);
    return [...this.pairings.filter((pairing) => !isWanted(pairing)), ...newestFirst.reverse()];
  }
}
