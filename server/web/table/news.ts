// What each new state of a room brings.
import { SEATS, other } from '../games/seats';
import type { Seat, State } from '../session/protocol';
import { t } from '../text/catalogue';
import { sentences } from '../text/format';
import { about } from '../text/game';
import { type Viewer, awaySeat, latestMove, myMark, pendingNote, practiceNote, resultOf } from './status';

interface News {
  /** All of it, for a screen reader. */
  spoken: string;
  /** The part that the screen shows nowhere else. */
  written: string;
  /** Whether the position, the game or its status has changed. */
  hasMovedOn: boolean;
  /** Whether the other side has just asked this player something. */
  isAsked: boolean;
  deservesChime: boolean;
}

export function newsIn(before: State | undefined, state: State, viewer: Viewer): News {
  const { me, names, seats } = viewer;
  const isNewGame = !before || state.game !== before.game;
  const isTakenBack = !isNewGame && state.takebacks !== before.takebacks;
  const hasMoved = isNewGame || isTakenBack || state.ply !== before.ply || state.opening_step !== before.opening_step;
  const [wasAway, away] = [before, state].map((each) => each?.status === 'playing' && awaySeat(each, viewer));
  const newcomer =
    before && SEATS.find((seat) => state.players[seat] && !before.players[seat] && !seats.includes(seat));
  const pending = pendingNote(state, viewer);

  const written = sentences(
    wasAway && state.players[wasAway]?.connected && t('is-back', { name: names[wasAway] }),
    before && state.seq !== before.seq && answerTo(before, state, viewer),
    isTakenBack && t('taken-back'),
    !isNewGame && hasMoved && lapsedDraw(before, state, viewer),
  );
  const spoken = sentences(
    newcomer && t('joined', { name: names[newcomer] }),
    before && away && away !== wasAway && t('is-away', { name: names[away] }),
    written,
    (isNewGame || before.counted) && practiceNote(state, viewer),
    isNewGame &&
      (state.game
        ? sentences(t('round-begins', { round: state.round, isEvent: Boolean(state.event) }), myMark(state, viewer))
        : t('waiting-spoken')),
    hasMoved && !isTakenBack && latestMove(state, viewer),
    hasMoved && state.status === 'playing' && state.turn && t('turn-spoken', about(state.turn, viewer)),
    state.result && (isNewGame || !before.result) && t('ending', resultOf(state, state.result, viewer)),
    (!before || pending !== pendingNote(before, viewer)) && pending,
  );

  const isAsked = Boolean(before && awaitsAnswerOf(me, state) && !awaitsAnswerOf(me, before));
  const hasFriendArrived = before?.status === 'waiting' && state.game;
  const hasNextGameBegun = state.event && before && isNewGame;
  const isUnseenTurn = hasMoved && state.turn === me && document.hidden;
  const deservesChime = Boolean(me && (hasFriendArrived || hasNextGameBegun || isAsked || isUnseenTurn));
  return { spoken, written, hasMovedOn: hasMoved || state.status !== before?.status, isAsked, deservesChime };
}

function awaitsAnswerOf(me: Seat | undefined, { offer, rematch }: State): boolean {
  const asker = offer?.by ?? rematch[0];
  return Boolean(me && asker && asker !== me);
}

/** Says that the opponent has declined or withdrawn something. */
function answerTo({ offer }: State, { happened }: State, { me, names }: Viewer): string {
  if (!me || !happened || happened.by === me) return '';
  const what = happened.what.startsWith('rematch') ? 'rematch' : offer?.what;
  const values = { name: names[happened.by], what };
  if (happened.what.endsWith('declined')) return t('declined', values);
  return happened.what.endsWith('withdrawn') ? t('withdrew', values) : '';
}

/** A draw offer lapses when the other side moves. */
function lapsedDraw({ offer }: State, state: State, { me, names }: Viewer): string {
  const hasLapsed = offer?.what === 'draw' && !state.offer && state.status === 'playing';
  return me && hasLapsed && offer.by === me ? t('draw-lapsed', { name: names[other(me)] }) : '';
}
