// Using a code from another device. The code follows the `#`, which a browser never sends to the server.
import { amendHistory } from '../address.js';
import { joinForm } from '../home/join-form.js';
import { get } from '../net/api.js';
import { openSocket } from '../net/connection.js';
import { GAVE_UP, GIVE_UP_MS } from '../net/refusals.js';
import { button } from '../ui/controls.js';
import { element, setText } from '../ui/dom.js';
import { showNotice } from '../ui/screen.js';
import { sentences } from '../ui/words.js';
import { identity, makeOwner, nameOf, newPerson, owner, personWithId, remember } from './people.js';
import { dropSuggestion } from './suggestion.js';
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
      const reply = await redeem(code);
      if (reply.type === 'welcome') return adopt(reply, signal);
      if (reply.type !== 'error' || signal.aborted) return;
      if (reply.error === 'bad_link_code') askForCode("That code doesn't work", reply.message);
      else setText(problem, reply.message);
    },
    'primary',
  );
  const warning =
    'This browser will play as whoever made this code, with their name and record. Go on only if that was you.';
  const kept = identity(owner()).id && `${nameOf(owner())} stays on this device too, under Devices.`;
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

/** A code works once, so this is never sent again by itself. @param {string} code @returns {Promise<Reply>} */
async function redeem(code) {
  const socket = openSocket();
  const reply = await new Promise((resolve) => {
    setTimeout(() => resolve(GAVE_UP), GIVE_UP_MS);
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
  makeOwner(who);
  dropSuggestion();
  const formerId = identity(former).id;
  const hasRecord = who !== former && formerId && !(await get(`players/${formerId}`)).error;
  if (signal.aborted) return;
  const wayBack =
    hasRecord && `To return to ${nameOf(former)}'s record, choose Devices, then "Play as ${nameOf(former)}".`;
  showNotice(`You are ${player.name} here too`, sentences('Your games and your record are on both devices.', wayBack));
}
