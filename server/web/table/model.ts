// A room as this tab plays it: turns taps into requests, and each state into what is said.
import type { Entry } from '../app/address';
import { Model } from '../app/model';
import { callingRooms, isSlow } from '../games/pace';
import { SEATS, squareOf } from '../games/seats';
import { variantOf } from '../games/variants';
import { considerSuggestion } from '../people/suggestion';
import { get } from '../session/api';
import { Place } from '../session/place';
import type { GameRecord, HeldSeat, Player, Seat, State } from '../session/protocol';
import { type Outcome, type Refusal, explain, explainOnceLoaded, isRefusal } from '../session/refusals';
import { act, leave } from '../session/seat-requests';
import { t } from '../text/catalogue';
import { sentences } from '../text/format';
import { coloursIn, markOf, namesOf } from '../text/game';
import { announce, chime } from '../ui/attention';
import type { Overlay, Press } from '../ui/board';
import { share } from '../ui/share';
import { newsIn } from './news';
import { countWin } from './next-level';
import { OpenQuestion, type Question } from './question';
import { Speech } from './speech';
import { type Viewer, reconnecting } from './status';
import { Timeline } from './timeline';

/** What the line under the board has been told. Each kind has its own slot, so that a lesser never replaces a greater. */
interface Notes {
  /** Why a tap did nothing while the connection was away. */
  blocked?: string;
  /** A request that was refused or lost. */
  problem?: string;
  /** What came of the player's own tap. */
  reply?: string;
  /** A hint, or the next level to try. */
  advice?: string;
  /** What happened meanwhile. */
  news?: string;
}

interface Listener {
  entryChanged: (entry: Entry) => void;
  changed?: (state: State) => void;
  ended?: (cause: Refusal) => void;
}

export class Table extends Model<Table> {
  readonly place: Place;
  readonly timeline = new Timeline();
  readonly speech = new Speech();
  /** The state on screen. When two share the device, it waits for both connections. */
  readonly state?: State;
  readonly notes: Notes = {};
  readonly marked: Pick<Overlay, 'pending' | 'aimed' | 'refused'> = {};
  /** The mark to place, where the player chooses. */
  readonly chosenMark: Seat = 'x';
  /** The latest question that was asked. */
  readonly question?: OpenQuestion;
  /** How old the state was when the connection was lost. The clocks stop there. */
  readonly lostAtMs?: number;
  readonly isSaying: boolean = false;
  /** A player is kept here after they leave, to name them in the result. */
  readonly players: Partial<Record<Seat, Player>> = {};

  constructor(
    code: string,
    entry: Entry,
    readonly signal: AbortSignal,
    private listener: Listener,
  ) {
    super();
    this.place = new Place(code, entry, signal, {
      ...listener,
      changed: (state) => this.adopt(state),
      lost: (cause) => this.lose(cause),
    });
    addEventListener('keydown', (event) => this.onKey(event), { signal });
  }

  get viewer(): Viewer {
    const { seats } = this.place;
    const ownsMarks = !variantOf(this.state?.variant ?? '')?.chooses_mark;
    const colours = this.state && coloursIn(this.state);
    return {
      names: namesOf(this.players, colours),
      colours,
      seats,
      me: seats.length === 1 ? seats[0] : undefined,
      ownsMarks,
      hasSought: Boolean(this.place.entry.sought),
    };
  }

  /** How long ago the state on screen was true. */
  get elapsedMs(): number {
    return this.lostAtMs ?? this.place.stateAgeMs;
  }

  /** In a slow game, the player's other rooms that wait for them. */
  get waitingElsewhere(): HeldSeat[] {
    const { own, entry } = this.place;
    return isSlow(this.state?.clock) && this.viewer.me
      ? callingRooms(own.welcome).filter(({ code }) => code !== entry.code)
      : [];
  }

  /** Waits for a request, and says why if it fails. */
  async perform(request: Outcome): Outcome {
    this.note({ problem: '', reply: '', news: '' });
    const failure = await request;
    const problem = await explainOnceLoaded(failure);
    if (problem) this.tell({ blocked: '', problem });
    return failure;
  }

  acceptsInput(): boolean {
    if (!this.place.isLive) this.tell({ blocked: t('nothing-can-be-sent') });
    return this.place.isLive;
  }

  /** Any square is sent, even one that looks wrong, since the server says why. */
  press({ square, isOpen, needsAim }: Press): void {
    if (this.timeline.browsedPosition) return this.browse(Infinity);
    if (!this.acceptsInput() || this.marked.pending) return;
    this.question?.dismiss();
    if (needsAim) {
      this.update({ marked: { aimed: square } });
      return this.tell({ problem: '', reply: t('tap-again', { square }) });
    }
    const { ownsMarks } = this.viewer;
    const pending = isOpen ? { square, mark: ownsMarks ? this.place.actor : this.chosenMark } : undefined;
    this.play(ownsMarks ? square : `${square}=${this.chosenMark}`, pending);
  }

  async play(move: string, pending?: Overlay['pending']): Promise<void> {
    const marked = { pending };
    this.update({ marked });
    const failure = await this.perform(act(this.place, { type: 'move', move }));
    // On success the new state has cleared the mark, and the next move may have been marked since.
    if (failure && this.marked === marked) this.update({ marked: explain(failure) ? { refused: squareOf(move) } : {} });
  }

  chooseMark(chosenMark: Seat): void {
    this.update({ chosenMark });
    announce(t('placing', { mark: markOf(chosenMark) }));
  }

  /** Gives advice, and points at its move. */
  advise(advice: string, move = ''): void {
    const chosenMark = SEATS.find((mark) => move.endsWith(`=${mark}`)) ?? this.chosenMark;
    this.update({ chosenMark, marked: this.marked.pending ? this.marked : { aimed: squareOf(move) } });
    this.tell({ problem: '', reply: '', advice });
  }

  async say(phrase: string): Promise<void> {
    this.update({ isSaying: true });
    await this.perform(act(this.place, { type: 'say', phrase }));
    this.update({ isSaying: false });
  }

  async share(link: string): Promise<void> {
    this.note({ problem: '', reply: await share(link) });
  }

  /** Frees this tab's seats, and then goes on. */
  async leave(goOn: () => void): Promise<void> {
    if (!(await this.perform(leave(this.place))) && !this.signal.aborted) goOn();
  }

  ask(question: Question): void {
    this.update({ question: new OpenQuestion(question, () => this.perform(this.place.own.outbox.reachServer())) });
    announce(question.text);
  }

  browse(ply: number): void {
    this.timeline.browse(ply);
    this.note({ problem: '' });
    announce(this.timeline.note);
  }

  private note(notes: Notes): void {
    this.update({ notes: { ...this.notes, ...notes } });
  }

  /** Shows notes, and speaks them too. */
  private tell(notes: Notes): void {
    this.note(notes);
    if (!this.signal.aborted) announce(sentences(...Object.values(notes)));
  }

  private onKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey) return;
    if (key === 'Escape') {
      this.timeline.browse(Infinity);
      this.question?.dismiss();
    }
    const mark = SEATS.find((each) => each === key?.toLowerCase());
    if (mark && !this.viewer.ownsMarks) this.chooseMark(mark);
  }

  private adopt(state: State): void {
    const before = this.state;
    if (before && !this.place.isLive) return;
    const isBack = this.lostAtMs !== undefined;
    const players = { x: state.players.x ?? this.players.x, o: state.players.o ?? this.players.o };
    this.update({ state, players, lostAtMs: undefined });
    this.timeline.record(state);
    this.nameThoseWhoLeft(state);
    this.tellNews(before, state, isBack);
    this.speech.hear(before, state, this.viewer);
    // Other games may have come to wait since this one was opened.
    if (before && state.ply !== before.ply && isSlow(state.clock)) this.place.own.refresh();
    if (state.result && !before?.result) {
      considerSuggestion();
      const advice = countWin(state, this.viewer.me);
      if (advice) this.advise(advice);
    }
    this.listener.changed?.(state);
  }

  private tellNews(before: State | undefined, state: State, isBack: boolean): void {
    const { spoken, written, hasMovedOn, isAsked, deservesChime } = newsIn(before, state, this.viewer);
    // A question named its cost as the game stood then.
    const isOpponentBack = typeof before?.claim_in_ms === 'number' && typeof state.claim_in_ms !== 'number';
    if (hasMovedOn || isOpponentBack) this.question?.close();
    if (hasMovedOn) this.update({ marked: {} });
    if (hasMovedOn || isAsked) this.update({ notes: {} });
    if (isBack) this.note({ blocked: '', news: sentences(t('back'), spoken) });
    else if (written) this.note({ reply: '', news: written });
    else if (state.seq !== before?.seq) this.note({ news: '' });
    announce(sentences(isBack && t('back'), spoken));
    if (deservesChime) chime();
  }

  /** If a player left before this tab came, only the game's record has their name. */
  private async nameThoseWhoLeft({ result, game }: State): Promise<void> {
    if (!result || result.reason === 'aborted' || (this.players.x && this.players.o)) return;
    const record = await get<GameRecord>(`games/${game}`);
    if (!isRefusal(record))
      this.update({ players: { x: this.players.x ?? record.players.x, o: this.players.o ?? record.players.o } });
  }

  private async lose(cause: Refusal): Promise<void> {
    if (!this.state) return;
    const { headline, detail } = reconnecting(this.state, this.viewer);
    if (this.lostAtMs === undefined) announce(sentences(headline, detail));
    this.update({ lostAtMs: this.elapsedMs });
    const news = cause.error === 'offline' ? '' : await explainOnceLoaded(cause);
    if (this.lostAtMs !== undefined) this.note({ news });
  }
}
