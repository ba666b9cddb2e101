// A visit to a group: its page, kept fresh, and what a member or the organiser asks of it.
import { amendHistory, currentEntry, redirect } from '../../app/address';
import { Model, repeat } from '../../app/model';
import { load } from '../../app/storage';
import { createEvent } from '../../events/setup';
import { chosen } from '../../games/choice';
import { openKeepRecord } from '../../people/keep-record';
import { owner } from '../../people/people';
import { dropSuggestion } from '../../people/suggestion';
import { get, request } from '../../session/api';
import { Connection } from '../../session/connection';
import { goToRoom } from '../../session/create';
import { type Outbox, type Reply, newKey } from '../../session/outbox';
import type { EventSettings, GroupChange, GroupEvent, GroupPage, Player, Welcome } from '../../session/protocol';
import { type Outcome, type Refusal, failureIn, isRefusal } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { downloadText, spreadsheetQuery } from '../../ui/download';
import { addCards } from './unprinted';

const REFRESH_MS = 10_000;
/** A spreadsheet takes a file for UTF-8 only if it starts with this, which reading it as text has dropped. */
const BYTE_ORDER_MARK = '\ufeff';

export type Change = Omit<GroupChange, 'code'>;

export class GroupVisit extends Model<GroupVisit> {
  readonly connection: Connection;
  readonly page?: GroupPage;
  /** Why the page is late, or out of date. */
  readonly delay?: Refusal;
  /** Set for a player who has just joined, and so has something to lose. */
  readonly suggestsKey: boolean = false;
  /** The events that were on hand when older ones were last asked for, with those. */
  readonly older?: Pick<GroupPage, 'events' | 'next'>;
  private latestFetch = 0;
  /** One key serves every try, so that pressing again after a lost answer makes no second event. */
  private eventKey = newKey();

  constructor(
    readonly code: string,
    signal: AbortSignal,
  ) {
    super();
    this.connection = new Connection(owner(), signal, {
      enter: (welcome) => this.arrive(welcome),
      received: ({ type }) => type === 'welcome' && this.fetchPage(),
    });
    const refresh = () => document.hidden || this.connection.refresh();
    repeat(REFRESH_MS, signal, refresh);
    addEventListener('visibilitychange', refresh, { signal });
  }

  get outbox(): Outbox {
    return this.connection.outbox;
  }

  get ownId(): string | undefined {
    return this.connection.welcome?.player.id;
  }

  /** Whether the player organises the group or belongs to it. */
  get isInside(): boolean {
    return Boolean(this.connection.welcome?.groups.some(({ code }) => code === this.code));
  }

  get isOrganiser(): boolean {
    return this.page?.organiser.id === this.ownId;
  }

  /** Newest first. */
  get events(): GroupEvent[] {
    const fresh = this.page?.events ?? [];
    return [...fresh, ...(this.older?.events.filter((event) => !fresh.some(({ id }) => id === event.id)) ?? [])];
  }

  /** Where the events that haven't been fetched begin, if there are any. */
  get next(): string | null | undefined {
    return (this.older ?? this.page)?.next;
  }

  async fetchOlder(): Outcome {
    const page = await request<GroupPage>(`groups/${this.code}?before=${this.next}`);
    if (isRefusal(page)) return page;
    this.update({ older: { events: [...this.events, ...page.events], next: page.next } });
  }

  async join(): Outcome {
    const failure = await this.outbox.perform({ type: 'join_group', code: this.code });
    if (failure) return failure;
    this.update({ suggestsKey: load().linkSuggestion !== 'made' });
    dropSuggestion();
    await this.catchUp();
  }

  async leave(): Outcome {
    const failure = await this.outbox.perform({ type: 'leave_group', code: this.code });
    if (!failure) redirect('./');
    return failure;
  }

  async delete(): Outcome {
    const failure = failureIn(await this.send({ action: 'delete' }));
    // If only the answer was lost, the second copy of the request finds no group.
    if (failure && failure.cause !== 'no_such_group') return failure;
    redirect('./');
  }

  /** Makes the changes in order, and stops at a refusal. Any keys that they give become cards to print. */
  async manage(...changes: Change[]): Outcome {
    let failure: Refusal | undefined;
    for (const change of changes) {
      const reply = await this.send(change);
      if (reply.type === 'group_keys') addCards(this.code, this.ownId!, reply.keys);
      failure = failureIn(reply);
      if (failure) break;
    }
    await this.fetchPage();
    return failure;
  }

  repeatEvent(settings: EventSettings): Outcome {
    return createEvent(this.outbox, { ...settings, group: this.code, key: this.eventKey });
  }

  /** Opens a room, invites the member to it, and goes there. */
  async challenge({ id, name }: Player, variant: string): Outcome {
    const key = newKey();
    const room = await this.openRoom(variant, key);
    if (room.type !== 'joined') return failureIn(room);
    const invite = () => this.outbox.perform({ type: 'challenge', code: this.code, player: id });
    let failure = await invite();
    // A new connection is in no room, until it has asked for the same one again.
    if (failure?.error === 'not_in_room') failure = failureIn(await this.openRoom(variant, key)) ?? (await invite());
    if (failure) this.connection.send({ type: 'leave' });
    else goToRoom({ code: room.code, seat: 'x', who: this.connection.who, key, challenged: name });
    return failure;
  }

  /** The route needs the token, which a plain link couldn't carry. */
  async downloadRegister(): Outcome {
    const text = await request<string>(`groups/${this.code}/ladder.csv${spreadsheetQuery()}`);
    if (isRefusal(text)) return text;
    downloadText(BYTE_ORDER_MARK + text, t('register-file-name', { group: this.page?.name }), 'text/csv');
  }

  private openRoom(variant: string, key: number): Promise<Reply> {
    return this.outbox.request({ type: 'create', variant, clock: chosen().clock, key });
  }

  private send(change: Change): Promise<Reply> {
    return this.outbox.request({ type: 'manage_group', code: this.code, ...change });
  }

  private arrive({ has_key: hasKey }: Welcome): void {
    this.outbox.open();
    this.fetchPage();
    if (currentEntry().isNewGroup && !hasKey)
      openKeepRecord({ reason: t('organiser-needs-key'), onIssued: () => this.connection.refresh() });
    amendHistory({ entry: {} });
  }

  private async catchUp(): Promise<void> {
    await this.outbox.request({ type: 'refresh' });
    await this.fetchPage();
  }

  private async fetchPage(): Promise<void> {
    if (!this.isInside) return;
    const fetch = ++this.latestFetch;
    const page = await get<GroupPage>(`groups/${this.code}`);
    if (fetch !== this.latestFetch) return;
    // A player who has just been removed is told so by the next `welcome`.
    if (isRefusal(page)) this.update({ delay: page.error === 'not_found' ? undefined : page });
    else this.update({ page, delay: undefined });
  }
}
