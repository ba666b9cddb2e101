// Taking the device's owner off it, while their record stays on the server.
import { redirect } from '../address.js';
import { isServerUp } from '../net/api.js';
import { openSocket } from '../net/connection.js';
import { GIVE_UP_MS, isTemporary } from '../net/refusals.js';
import { lastRoom } from '../room/last-room.js';
import { button } from '../ui/controls.js';
import { cancelButton, openMessage } from '../ui/dialog.js';
import { count, sentences } from '../ui/words.js';
import { greetingOf } from './holdings.js';
import { forget, identity, makeOwner, nameOf, newPerson, owner } from './people.js';
/** @import { Welcome } from '../net/protocol.js' */
/** @import { Who } from './people.js' */

const RETRY_MS = 2000;

/** @param {HTMLElement} origin The dialog or screen that asked. Nothing opens if it goes while the server is asked. */
export async function askToSignOut(origin) {
  const who = owner();
  const welcome = await greetingOf(who);
  if (!origin.isConnected) return;
  if (origin instanceof HTMLDialogElement) origin.close();
  const name = nameOf(who);
  const cost = sentences(wayBack(name, welcome), 'This browser will keep nothing of them.');
  const yes = button('Yes, sign out', () => signOut(who), 'danger');
  openMessage(`Sign ${name} out?`, cost, yes, cancelButton());
}

/** @param {string} name @param {Welcome | undefined} welcome */
function wayBack(name, welcome) {
  const loss = 'signing out loses their record and games for good';
  const advice = 'To avoid that, first choose Devices, then Use on another device.';
  if (!welcome) return `The server isn't answering, and this may be ${name}'s only device. If it is, ${loss}.`;
  const run = welcome.events?.find(({ is_organiser: isOrganiser }) => isOrganiser);
  const stranded = run && `Nobody could then hold, continue or end ${run.name}.`;
  if (!welcome.other_devices) return sentences(`This is ${name}'s only device, so ${loss}.`, stranded, advice);
  const elsewhere = count(welcome.other_devices, 'other device');
  return `${name} was also signed in on ${elsewhere}, and needs one that still works to get back to their record.`;
}

/** The browser forgets first, so that it keeps nothing even if the server never hears. @param {Who} who */
function signOut(who) {
  const name = nameOf(who);
  const { token } = identity(who);
  // The next person starts as a newcomer, and not as someone else who is kept here.
  makeOwner(newPerson());
  forget(who);
  lastRoom.entry = undefined;
  redirect('./');
  openMessage('Signed out', `This browser keeps nothing of ${name}.`);
  if (token) revoke(token, name);
}

/** Tells the server to stop the token, and keeps trying while the page is open.
 * @param {string} token @param {string} name */
async function revoke(token, name) {
  const isDone = (await isServerUp(GIVE_UP_MS)) && (await tryToRevoke(token, name));
  if (!isDone) setTimeout(() => revoke(token, name), RETRY_MS);
}

/** Resolves to whether the server gave a final answer. @param {string} token @param {string} name */
async function tryToRevoke(token, name) {
  const socket = openSocket();
  /** @type {boolean} */
  const isFinal = await new Promise((resolve) => {
    setTimeout(() => resolve(false), GIVE_UP_MS);
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', protocol: 1, token, name }));
    socket.onclose = () => resolve(false);
    socket.onmessage = ({ data }) => {
      const reply = JSON.parse(data);
      if (reply.type === 'welcome') socket.send(JSON.stringify({ type: 'sign_out' }));
      if (reply.type === 'signed_out') resolve(true);
      if (reply.type === 'error') resolve(!isTemporary(reply));
    };
  });
  socket.close();
  return isFinal;
}
