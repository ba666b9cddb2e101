// Draws a room, from waiting for a friend to the rematch. An event shows its pairings with this too.
import { useLayoutEffect } from 'preact/hooks';
import { useTicks } from '../app/model';
import { isSlow } from '../games/pace';
import { SEATS, levelOf } from '../games/seats';
import { gameName } from '../games/variants';
import { NotifyButton, canBeOffered } from '../notify/offer';
import type { Seat, State } from '../session/protocol';
import { explain } from '../session/refusals';
import { can } from '../session/seat-requests';
import { t } from '../text/catalogue';
import { facts, spaced, timeControl } from '../text/format';
import { ActionBar, type Actions } from '../ui/action-bar';
import { hasTouchOnly, useAnnouncement } from '../ui/attention';
import { Board } from '../ui/board';
import { Lazy, whenLoaded } from '../ui/lazy';
import { MoveList } from '../ui/move-list';
import { Page } from '../ui/page';
import { Note, Status } from '../ui/pieces';
import { PlayerCard } from '../ui/player-card';
import { actionsAt } from './actions';
import type { Table } from './model';
import { goalOf, pendingNote, practiceNote, reconnecting, statusOf } from './status';
import { type Step, stepAt } from './swap2';
import { Invitation } from './waiting';

/** What an event adds to the room of one of its pairings. */
export interface EventParts {
  caption(state: State): string;
  /** The time left to make a first move, and what follows this game. */
  notes(state: State): { deadline?: string; next?: string };
  actions(state: State, usual: Actions): Actions;
}

type SearchPanel = typeof import('./search').Search;
type Layout = 'seeking' | 'waiting' | 'room';

/** What gets the focus in each layout, when whatever had it has gone. */
const FOCUS = { seeking: '.actions button', waiting: '.link-card button', room: '.square[tabindex="0"]' };

export function TableView({ table, event }: { table: Table; event?: EventParts }) {
  const { state } = table;
  const draw = (state: State, Search?: SearchPanel) => (
    <Room table={table} state={state} event={event} Search={Search} />
  );
  // A link never leads to a search for a stranger, so that part is loaded later.
  if (state?.seeking) return <Lazy load={() => import('./search')} draw={({ Search }) => draw(state, Search)} />;
  if (state) return draw(state);
  return (
    <Page name="joining">
      <Status headline={t('joining')} detail={explain(table.place.own.trouble)} />
    </Page>
  );
}

function layoutOf({ viewer, place }: Table, { seeking, event, status, result, players }: State): Layout {
  if (!viewer.me || event) return 'room';
  if (seeking) return 'seeking';
  const isCalledOff = result?.reason === 'aborted' && !(players.x && players.o) && !place.entry.sought;
  return status === 'waiting' || isCalledOff ? 'waiting' : 'room';
}

function Room({
  table,
  state,
  event,
  Search,
}: {
  table: Table;
  state: State;
  event?: EventParts;
  Search?: SearchPanel;
}) {
  const { place, viewer, timeline } = table;
  const layout = layoutOf(table, state);
  const step = stepAt(table, state);
  const isMyTurn = place.isLive && state.status === 'playing' && state.turn === viewer.me;
  const status =
    table.lostAtMs === undefined
      ? statusOf(state, viewer, table.elapsedMs, step?.sentence)
      : reconnecting(state, viewer);
  const hasWon = Boolean(state.result?.winner && viewer.seats.includes(state.result.winner));
  const usual = [...(step?.choices ?? []), ...actionsAt(table, state)];

  useTicks();
  useAnnouncement(step?.sentence);
  useAnnouncement(place.isLive && can(place, 'claim') && t('claim-or-wait'));
  useLayoutEffect(() => {
    if (document.querySelector<HTMLElement>('.moves')?.offsetParent) timeline.fillHoles();
    if (hasTouchOnly() || !document.activeElement?.matches('body, main')) return;
    document.querySelector<HTMLElement>(FOCUS[layout])?.focus({ preventScroll: true });
  });

  return (
    <Page
      name={layout}
      game={state.variant}
      caption={event?.caption(state) ?? captionOf(state)}
      isMyTurn={isMyTurn}
      count={table.waitingElsewhere.length && table.waitingElsewhere.length + Number(isMyTurn)}
    >
      <div class="players">
        {SEATS.map((seat) => (
          <Seated key={seat} table={table} state={state} seat={seat} />
        ))}
      </div>
      <Status {...status} tone={isMyTurn || hasWon ? (state.turn ?? state.result?.winner ?? undefined) : undefined} />
      {layout === 'waiting' && <Invitation state={state} />}
      {layout === 'room' && <RoomBoard table={table} state={state} isChoosing={Boolean(step?.choices)} />}
      {layout === 'seeking' && Search ? (
        <Search table={table} state={state} />
      ) : (
        <>
          <NoteOrOffer table={table} state={state} notes={notesAt(table, state, layout, event, step)} />
          <ActionBar
            actions={table.question?.actions ?? event?.actions(state, usual) ?? usual}
            isAllowed={() => table.acceptsInput()}
          />
        </>
      )}
      {layout === 'room' && (
        <MoveList moves={timeline.moves} ply={timeline.browsed ?? state.ply} onPick={(ply) => table.browse(ply)} />
      )}
    </Page>
  );
}

function captionOf({ code, variant, opening, clock, round, spectators, counted, status }: State): string {
  return facts(
    spaced(code),
    gameName(variant),
    opening === 'swap2' && t('swap2'),
    clock && timeControl(clock),
    round > 1 && t('round', { round }),
    !counted && status !== 'waiting' && t('uncounted'),
    spectators && t('watching', { count: spectators }),
  );
}

/** They are in order of importance. */
function notesAt(table: Table, state: State, layout: Layout, event?: EventParts, step?: Step) {
  const { blocked, problem, reply, advice, news } = table.notes;
  const { deadline, next } = event?.notes(state) ?? {};
  const { viewer } = table;
  const [question, browsing] = [table.question?.text, table.timeline.note];
  const [pending, practice] = [pendingNote(state, viewer), practiceNote(state, viewer)];
  const goal = layout === 'room' && !state.result && (step?.explanation ?? goalOf(state, viewer));
  return { question, blocked, problem, browsing, deadline, reply, advice, pending, next, news, practice, goal };
}

/** While the player waits for someone who may be long, the offer to notify them takes the place of the game's goal. */
function NoteOrOffer({
  table: { place, viewer },
  state,
  notes,
}: {
  table: Table;
  state: State;
  notes: ReturnType<typeof notesAt>;
}) {
  const { status, turn, ply, start_ply: startPly, clock, event, players } = state;
  const hasMoved = status === 'playing' && turn && turn !== viewer.me && ply > startPly && !levelOf(players[turn]);
  const isWaiting = viewer.me && !event && (status === 'waiting' || (hasMoved && isSlow(clock)));
  const hasNote = Object.values({ ...notes, goal: '', practice: '' }).some(Boolean);
  if (!isWaiting || hasNote || !canBeOffered(place.entry.who)) return <Note notes={notes} />;
  return (
    <p class="note">
      <NotifyButton look="link" connection={place.own} />
    </p>
  );
}

function RoomBoard({ table, state, isChoosing }: { table: Table; state: State; isChoosing: boolean }) {
  const { place, viewer, chosenMark } = table;
  const earlier = table.timeline.browsedPosition;
  const mark = viewer.ownsMarks ? place.actor : chosenMark;
  const live = { ...table.marked, preview: place.isLive && !isChoosing && can(place, 'move') ? mark : undefined };
  const owner = viewer.ownsMarks && !state.opening_step ? viewer.me : undefined;
  return (
    <Board
      game={state.variant}
      position={earlier ?? state}
      owner={owner}
      {...(!earlier && live)}
      onPress={(press) => table.press(press)}
    />
  );
}

function Seated({ table, state, seat }: { table: Table; state: State; seat: Seat }) {
  const { clock, players } = state;
  const { me, seats } = table.viewer;
  const player = players[seat];
  const isMine = seats.includes(seat);
  const presence = isMine ? seat === me && t('you') : !player?.connected && !isSlow(clock) && t('away');

  async function rename(): Promise<void> {
    if (table.acceptsInput()) (await whenLoaded(import('./rename')))?.openRename(table.place, seat, table.signal);
  }

  return (
    <PlayerCard
      game={state.variant}
      seat={seat}
      sides={state}
      player={player}
      details={player ? facts(presence, t('wins', { count: player.wins })) : ''}
      isToMove={state.status === 'playing' && seat === state.turn}
      leftMs={clock ? clock[`${seat}_ms`] - (clock.running === seat ? table.elapsedMs : 0) : undefined}
      isSlow={isSlow(clock)}
      saying={table.speech.of(seat)}
      onRename={isMine ? rename : undefined}
    />
  );
}
