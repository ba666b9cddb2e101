// Using a code from another device. The code follows the `#`, which a browser never sends to the server.
import { amendHistory } from '../address.js';
import { joinForm } from '../home/join-form.js';
import { openSocket } from '../net/connection.js';
import { CANCELLED, GAVE_UP, GIVE_UP_MS } from '../net/refusals.js';
import { button } from '../ui/controls.js';
import { element, setText } from '../ui/dom.js';
import { showNotice } from '../ui/screen.js';
import { sentences } from '../ui/words.js';
import { hasRecord } from './holdings.js';
import { identity, nameOf, newPerson, owner, personWithId, remember } from './people.js';
import { dropSuggestion } from './suggestion.js';
import { playAs } from './switching.js';
/** @import { Reply } from '../net/outbox.js' */
/** @import { Welcome } from '../net/protocol.js' */

/** @param {AbortSignal} signal */
export function showLink(signal) {
  const code = codeInAddress();
  // Whoever reads this browser's history later must not find a code that still works.
  amendHistory({}, 'link');
  if (!code) return askForCode('Link this device', 'On your other device, choose Devices, then Use on another device.');

  const problem = element('p', { class: 'problem', role: 'status' });
  const agree = button(
    'Link this device',
    async () => {
      const reply = await redeem(code, signal);
      if (reply.type === 'welcome') return adopt(reply, signal);
      if (reply.type !== 'error' || signal.aborted) return;
      if (reply.error === 'bad_link_code') askForCode("That code doesn't work", reply.message);
      else setText(problem, reply.message);
    },
    'primary',
  );
  const warning =
    'This browser will play as whoever made this code, with their name and record. Go on only if that was you.';
  const kept = identity(owner()).id && `Any record of ${nameOf(owner())}'s stays on this device too.`;
  showNotice('Link this device?', sentences(warning, kept), agree, problem);
}

/** A chat app may have added punctuation to it. */
function codeInAddress() {
  return location.hash.replace(/%[\da-f]{2}/gi, '').replace(/[^a-z\d]/gi, '');
}

/** @param {string} title @param {string} text */
function askForCode(title, text) {
  showNotice(title, text, joinForm({ label: 'Code or link', verb: 'Next' }));
}

/** A code works once, so this is never sent again by itself. Leaving the screen leaves the device unlinked.
 * @param {string} code @param {AbortSignal} signal @returns {Promise<Reply>} */
async function redeem(code, signal) {
  const socket = openSocket();
  const reply = await new Promise((resolve) => {
    setTimeout(() => resolve(GAVE_UP), GIVE_UP_MS);
    signal.addEventListener('abort', () => resolve(CANCELLED));
    socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', protocol: 1, link_code: code }));
    socket.onmessage = ({ data }) => resolve(JSON.parse(data));
    socket.onclose = () => resolve(GAVE_UP);
  });
  socket.close();
  return reply;
}

/** @param {Welcome} welcome @param {AbortSignal} signal */
async function adopt({ token, player }, signal) {
  const former = owner();
  const who = personWithId(player.id) ?? newPerson();
  remember(who, { token, ...player });
  const hasFormer = who !== former && identity(former).id;
  playAs(who);
  dropSuggestion();
  const formerName = identity(former).name;
  const isWorthReturning = hasFormer && (await hasRecord(former));
  if (signal.aborted) return;
  const wayBack =
    isWorthReturning &&
    `To return to ${formerName}'s record, choose "I am someone else", then "Play as ${formerName}".`;
  const advice = 'If this device is not yours, sign out under Devices before you go.';
  const text = sentences('Your games and your record are on both devices.', advice, wayBack);
  showNotice(`You are ${player.name} here too`, text);
}
