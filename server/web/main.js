// Picks the screen that the address names. Home and the room come with the page; the rest load when opened.
import { ROOT, currentEntry, navigate, redirect } from './address.js';
import { showHome } from './home/screen.js';
import { showBadLink } from './home/join-form.js';
import { owner } from './identity/people.js';
import { identityAlerts } from './net/connection.js';
import { parseLink, pathOf } from './net/links.js';
import { RoomScreen } from './room/screen.js';
import { carryInHistory } from './storage.js';
import { setCaption, setUpSound } from './ui/attention.js';
import { ignoreStrayTaps, showPending } from './ui/controls.js';
import { closeDialogs, openMessage } from './ui/dialog.js';
import { find } from './ui/dom.js';
import { openRules, whenLoaded } from './ui/lazy.js';
import { show, showNotice } from './ui/screen.js';

/** Aborted when the screen is left, which closes its connections and listeners. */
let visit = new AbortController();
/** The device's owner when the screen was opened. */
let shownTo = owner();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  shownTo = owner();
  carryInHistory();
  closeDialogs();
  setCaption('');
  delete document.body.dataset.game;
  show('');
  scrollTo(0, 0);
  if (history.state) find('main').focus({ preventScroll: true });

  const path = location.pathname.slice(ROOT.pathname.length);
  const room = /^r\/([A-Z\d]{6})\/?$/.exec(path)?.[1];
  const event = /^e\/([A-Z\d]{6}|[a-f\d]{40})\/?$/.exec(path)?.[1];
  const game = /^g\/([a-z\d]+)\/?$/i.exec(path)?.[1];
  const player = /^#player=([\w-]+)$/.exec(location.hash)?.[1];
  if (room) return new RoomScreen(room, signal);
  if (event) return (await whenLoaded(import('./event/screen.js'), signal))?.showEvent(event, signal);
  if (game) return (await whenLoaded(import('./replay/screen.js'), signal))?.showReplay(game, signal);
  if (path.startsWith('link')) return (await whenLoaded(import('./identity/link-screen.js'), signal))?.showLink(signal);
  if (/^puzzle\/?$/.test(path)) return (await whenLoaded(import('./puzzle/screen.js'), signal))?.showPuzzle(signal);
  if (/^[a-z\d]{6}$/i.test(path)) return redirect(`r/${path.toUpperCase()}`);
  if (path) return mendLink(path, signal);
  if (currentEntry().seek) return new RoomScreen('', signal);
  if (player) return (await whenLoaded(import('./identity/record-screen.js'), signal))?.showRecord(player, signal);
  if (location.hash !== '#devices') return showHome(signal);
  return (await whenLoaded(import('./identity/devices-screen.js'), signal))?.showDevices(signal);
}

/** Chat apps add punctuation to links, and cut them short. @param {string} path @param {AbortSignal} signal */
async function mendLink(path, signal) {
  const link = await parseLink(ROOT.href + path + location.hash);
  if (signal.aborted) return;
  if ('error' in link) showBadLink('This link is damaged', link.message);
  else if (pathOf(link) === path) showBadLink('This link is damaged', 'Ask for it again, or type the code.');
  else redirect(pathOf(link));
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest('a');
  if (!link || link.hasAttribute('download') || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(link.href);
}

/** Another tab may change who plays here. A game or an event stays with the person who opened it. */
function followOwner() {
  const isAboutOwner = ['home', 'record', 'devices'].includes(document.body.dataset.screen ?? '');
  if (isAboutOwner && owner() !== shownTo) route();
}

identityAlerts.forgotten = route;
identityAlerts.signedOut = (name) =>
  openMessage(
    'You were signed out',
    `This browser is no longer ${name}: it was signed out from another device, or that player's data was deleted. ` +
      'You can go on as a new player, or link this device again.',
  );
identityAlerts.barred = (message) => {
  visit.abort();
  setCaption('');
  showNotice("You can't play here", message);
};
ignoreStrayTaps();
addEventListener('popstate', route);
addEventListener('storage', followOwner);
addEventListener('click', followLink);
find('#help').onclick = () => showPending(find('#help'), openRules());
setUpSound();
route();
