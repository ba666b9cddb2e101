// What a room's state says above the board and beneath it.
import { isSlow } from '../games/pace';
import { presentationOf } from '../games/presentation';
import { SEATS, other } from '../games/seats';
import { variantOf } from '../games/variants';
import type { GameResult, Seat, State } from '../session/protocol';
import { t } from '../text/catalogue';
import { countdown, roughly, sentences } from '../text/format';
import {
  type Lines,
  type Reader,
  SWAP2_STONES,
  about,
  isUnsettled,
  lastMove,
  offerSentence,
  outcome,
  sideOf,
} from '../text/game';

export interface Viewer extends Reader {
  /** The seats that are played from this tab. */
  seats: Seat[];
  /** False where either player places either mark. */
  ownsMarks: boolean;
  /** Whether this tab came by "Play anyone", and so was never given a link to share. */
  hasSought: boolean;
}

/** A claim that is further off than this is not counted down, since nobody is being hurried. */
const COUNTDOWN_MS = 5 * 60_000;

/** In a slow game, being away is usual and is no news. */
export function awaySeat({ players, clock }: State, { seats }: Viewer): Seat | undefined {
  if (isSlow(clock)) return undefined;
  return SEATS.find((seat) => !seats.includes(seat) && players[seat]?.connected === false);
}

export const myMark = (state: State, { me, ownsMarks }: Viewer): string =>
  me && ownsMarks && !isUnsettled(state) ? t('you-are', { mark: sideOf(me, state) }) : '';

/** Nobody in this room played the moves that a game starts from. */
export function latestMove(state: State, viewer: Viewer): string {
  const { happened, opening, ply } = state;
  if (happened?.what.startsWith('chose'))
    return t('took-colour', { ...about(happened.by, viewer), mark: sideOf(happened.by, state) });
  if (opening === 'swap2' && ply <= SWAP2_STONES)
    return lastMove(state, { names: { x: sideOf('x', state), o: sideOf('o', state) } });
  return ply > state.start_ply ? lastMove(state, viewer) : '';
}

/** In an event a seat is emptied by leaving or by removal, and the server counts either as resigning. */
export function resultOf({ event, players }: State, result: GameResult, viewer: Viewer): Required<Lines> {
  const isForfeit = event && result.reason === 'resign' && !(players.x && players.o);
  return { ...outcome(result, viewer), ...(isForfeit && { detail: t('won-by-forfeit') }) };
}

/** `step` says what a swap2 opening waits for. */
export function statusOf(state: State, viewer: Viewer, elapsedMs: number, step?: string): Lines {
  const { names, me, ownsMarks } = viewer;
  const { turn, claim_in_ms: claimInMs } = state;
  if (state.result) return resultOf(state, state.result, viewer);
  if (state.seeking && me) return { headline: t('seeking'), detail: t('seeking-detail') };
  if (!turn || state.status === 'waiting')
    return { headline: me ? t('waiting-for-friend') : t('waiting-for-player'), detail: myMark(state, viewer) };

  const away = awaySeat(state, viewer);
  if (away && me && me !== turn && typeof claimInMs === 'number') {
    return { headline: t('away-headline', { name: names[away] }), detail: claimAdvice(claimInMs - elapsedMs) };
  }
  const headline =
    ownsMarks && !step
      ? t('turn-with-mark', { ...about(turn, viewer), mark: sideOf(turn, state) })
      : t('turn', about(turn, viewer));
  const news = away ? t('is-away', { name: names[away] }) : latestMove({ ...state, vacated: null }, viewer);
  if (step) return { headline, detail: away && turn === away ? news : step };
  const clockNote = isSlow(state.clock) && !state.clock?.running && t('clock-starts-later');
  return { headline, detail: sentences(news, reminder(state, viewer), clockNote) };
}

function reminder(state: State, viewer: Viewer): string {
  const { variant, first, turn, leaving } = state;
  const { me, ownsMarks } = viewer;
  if (me && presentationOf(variant).hasRoles) return t('your-role', { wantsLine: me === first });
  if (!me || turn !== me) return myMark(state, viewer);
  if (leaving[me]) return t('leaves-next', { square: leaving[me] });
  return ownsMarks ? '' : t('place-either');
}

function claimAdvice(claimInMs: number): string {
  if (claimInMs > COUNTDOWN_MS) return t('no-hurry', { time: roughly(claimInMs) });
  return claimInMs > 0 ? t('claim-in', { time: countdown(claimInMs) }) : t('claim-or-wait');
}

/** Whether a clock is running can't be known from here, since it stops while the server is down. */
export function reconnecting({ clock }: State, { seats }: Viewer): Lines {
  return {
    headline: t('reconnecting'),
    detail: seats.length ? t('seat-is-kept', { hasClock: Boolean(clock?.running) }) : '',
  };
}

/** Says so if the game under way is only practice. */
export function practiceNote({ counted, status, event, start_ply: startPly }: State, { seats }: Viewer): string {
  if (event || counted || status === 'over' || !seats.length) return '';
  return startPly ? t('from-a-position') : t('not-counted');
}

/** What the players are trying to do. */
export function goalOf({ variant: game, first }: State, viewer: Viewer): string {
  if (presentationOf(game).hasRoles) {
    return sentences(
      t('wants-a-line', { ...about(first, viewer), game }),
      t('wants-no-line', about(other(first), viewer)),
    );
  }
  return variantOf(game)?.passes ? t('has-the-limits', about(first, viewer)) : t('game-goal', { game });
}

/** An offer that awaits an answer, or a seat that awaits a player. */
export function pendingNote(state: State, viewer: Viewer): string {
  const { players, rematch, first, status, offer, event } = state;
  // Two on one device ask and agree in one tap.
  if (viewer.seats.length === 2) return '';
  if (offer) return offerSentence(offer, viewer);
  if (status !== 'over' || event) return '';
  const gone = SEATS.find((seat) => !players[seat]);
  if (gone) return t('left-the-room', { name: viewer.names[gone], wasStranger: viewer.hasSought });
  if (!rematch.length) return '';
  // From given moves, every round has the same starter.
  return sentences(
    t('rematch-asked', about(rematch[0], viewer)),
    !state.start_ply && t('would-start', about(other(first), viewer)),
  );
}
