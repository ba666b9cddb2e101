// Keeps notifications and the count on the app's icon true to what the page learns, and follows a tapped notification.
import { ROOT, currentEntry } from '../app/address';
import { outlastsTab } from '../app/storage';
import { callingCodes } from '../games/pace';
import { levelOf, other } from '../games/seats';
import { departures, identity, owner, personWithId } from '../people/people';
import type { Connection } from '../session/connection';
import { goToRoom } from '../session/create';
import type { Place } from '../session/place';
import type { Welcome } from '../session/protocol';
import { type Summons, amendSubscribers, showBadge } from './subscribers';
import { closeNotifications, followLanguage, inTurn, keepInStep, tidy } from './subscription';

/** What waits for each player, by id, as far as this tab knows. The icon counts the owner's even if they aren't notified. */
const waitingFor = new Map<string | undefined, string[]>();

/** Nobody asked for this work, so a failure is left for the next `welcome` to mend. */
const quietly = (work: () => Promise<unknown>) => inTurn(work).catch(() => {});

async function recount(player?: string, amend?: (codes: string[]) => string[]): Promise<void> {
  let subscribers = await tidy();
  if (player && amend) {
    waitingFor.set(player, amend(waitingFor.get(player) ?? []));
    if (subscribers[player]) {
      subscribers = await amendSubscribers(ROOT.href, (all) => {
        const subscriber = all[player];
        return subscriber ? { ...all, [player]: { ...subscriber, waiting: amend(subscriber.waiting) } } : all;
      });
    }
  }
  const { id = '' } = identity(owner());
  await showBadge(subscribers, subscribers[id] ? [] : waitingFor.get(id));
}

export function noteWelcome(connection: Connection, welcome: Welcome): void {
  const { id } = welcome.player;
  const codes = callingCodes(welcome);
  quietly(async () => identity(connection.who).token === welcome.token && keepInStep(connection, welcome));
  quietly(async () => {
    await recount(id, () => codes);
    // The player has answered these on another device. A friend's arrival and a game's end ask for no answer.
    await closeNotifications(
      ({ player, code, about }) => player === id && !['joined', 'game_over'].includes(about) && !codes.includes(code),
    );
  });
}

export function noteRoom({ state, entry: { who, seat, code } }: Place): void {
  if (!state || !seat) return;
  const { id } = identity(who);
  const isToMove = state.status === 'playing' && state.turn === seat && !levelOf(state.players[other(seat)]);
  const isCalling = isToMove || state.rematch.includes(other(seat));
  const isSeen = !document.hidden;
  quietly(async () => {
    if (isSeen) await closeNotifications((alert) => alert.player === id && alert.code === code);
    await recount(id, (codes) => [...codes.filter((each) => each !== code), ...(isCalling ? [code] : [])]);
  });
}

function obey({ data: { alert, expiresAt }, ports }: MessageEvent<Summons>): void {
  const who = personWithId(alert.player);
  if (!who || !outlastsTab() || Date.now() > expiresAt) return;
  ports[0].postMessage(true);
  // The entry is a deliberate one, so it takes the seat back from any other tab or device.
  const { code, who: present, seat } = currentEntry();
  goToRoom({ code: alert.code, who, seat: code === alert.code && present === who ? seat : undefined });
}

departures.listener = () => quietly(recount);
// Someone may have been signed out while this was loading.
quietly(tidy);
quietly(followLanguage);
if ('serviceWorker' in navigator) navigator.serviceWorker.onmessage = obey;
