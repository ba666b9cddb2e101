// What a seated player asks of their room. Each request names the state on screen, and applies to no later one.
import { other } from '../games/seats';
import type { Request } from './outbox';
import type { Place } from './place';
import type { OfferKind, Seat, SeatAction } from './protocol';
import type { Outcome } from './refusals';

type Fields = { type: Request['type'] } & Record<string, unknown>;

/** The server says what each seat may do. */
export function can(place: Place, action: SeatAction, seat = place.actor): boolean {
  return place.seats.includes(seat) && Boolean(place.state?.can[seat].includes(action));
}

export function act(place: Place, fields: Fields, seat: Seat = place.actor): Outcome {
  const { round, ply, takebacks } = place.state!;
  return place.outboxOf(seat).perform({ ...fields, round, ply, takebacks } as Request);
}

/** A request that is sent again after a lost connection must not free the seat of whoever has come since. */
export function unseat(place: Place): Outcome {
  const opponent = () => place.state?.players[other(place.actor)]?.id;
  const meant = opponent();
  return place.own.outbox.perform({ type: 'unseat', round: place.state?.round }, () => opponent() === meant);
}

export async function rematch(place: Place, want: boolean): Outcome {
  const seats = place.seats.filter((seat) => !want || !place.state?.rematch.includes(seat));
  const failures = await Promise.all(seats.map((seat) => act(place, { type: 'rematch', want }, seat)));
  return failures.find(Boolean);
}

/** When two share the device, whoever moved last makes the offer, and the other accepts it. */
export const offeringSeat = (place: Place): Seat => (place.partner ? other(place.actor) : place.actor);

export async function offer(place: Place, what: OfferKind): Outcome {
  const asker = offeringSeat(place);
  const failure = await act(place, { type: 'offer', what }, asker);
  return failure ?? (place.partner && act(place, { type: 'offer', what }, other(asker)));
}

/** Frees this tab's seats. A game that has barely begun is called off first, so that nobody loses it. */
export async function leave(place: Place): Outcome {
  const seats = place.partner ? [place.actor, other(place.actor)] : place.seats;
  const failureToAbort = can(place, 'abort') ? await act(place, { type: 'abort' }) : undefined;
  if (failureToAbort && place.state?.status === 'playing') return failureToAbort;
  place.isLeaving = true;
  for (const seat of seats) {
    const failure = await place.outboxOf(seat).perform({ type: 'leave' });
    // If only the answer was lost, the reconnection finds the seat gone, which is what was wanted.
    if (place.isClosed) return undefined;
    if (failure) {
      place.isLeaving = false;
      return failure;
    }
  }
}
