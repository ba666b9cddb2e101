// One field for a code or a link, however it was pasted.
import { navigate } from '../address.js';
import { request } from '../net/api.js';
import { addressElsewhere, parseLink, pathOf } from '../net/links.js';
import { button, oneFieldForm } from '../ui/controls.js';
import { element } from '../ui/dom.js';
import { showNotice } from '../ui/screen.js';

/** @param {{typed?: string, label?: string, verb?: string, problem?: HTMLParagraphElement}} [options] */
export function joinForm({ typed = '', label = 'Code or link', verb = 'Join', problem } = {}) {
  const field = element('input', {
    value: typed,
    placeholder: label,
    'aria-label': label,
    required: '',
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
    enterkeyhint: 'go',
  });
  return oneFieldForm(field, verb, (text) => follow(text, field), problem);
}

/** Resolves to the failure, if any. @param {string} text @param {HTMLElement} field */
async function follow(text, field) {
  const link = await parseLink(text);
  if ('error' in link) return link;
  const elsewhere = addressElsewhere(link);
  // A wrong code is found out here, where it can be corrected.
  const room = link.kind === 'room' && !elsewhere ? await request(`rooms/${link.id}`) : {};
  const isEvent = room.error === 'room_not_found' && !(await request(`events/${link.id}`)).error;
  if (room.error && !isEvent) return room;
  // The player may have gone on to something else meanwhile.
  if (!field.isConnected) return;
  if (elsewhere) location.assign(elsewhere);
  else navigate(pathOf(isEvent ? { ...link, kind: 'event' } : link));
}

export const newGameButton = () => button('New game', () => navigate('./', { create: true }));

/** @param {string} title @param {string} message @param {string} [typed] */
export function showBadLink(title, message, typed) {
  showNotice(title, message, joinForm({ typed }), newGameButton());
}
