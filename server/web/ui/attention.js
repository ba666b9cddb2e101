// Reaching a player who isn't looking: speech, the tab's title and icon, and a chime.
import { assetUrl } from '../assets.js';
import { load, save } from '../storage.js';
import { element, find, setText } from './dom.js';
import { facts } from './words.js';

const ANNOUNCEMENTS_KEPT = 4;

/** @type {AudioContext | undefined} */
let audio;

/** Speaks a sentence through the one live region. @param {string} sentence */
export function announce(sentence) {
  if (!sentence) return;
  const region = find('#announcer');
  region.append(element('p', {}, sentence));
  if (region.children.length > ANNOUNCEMENTS_KEPT) region.children[0].remove();
}

/** @param {string} caption Shown in the header, and in the tab unless it is the player's turn. */
export function setCaption(caption, isMyTurn = false) {
  setText(find('#caption'), caption);
  flagTurn(isMyTurn);
}

/** @param {boolean} isMyTurn */
export function flagTurn(isMyTurn) {
  setText(find('title'), facts(isMyTurn ? 'Your turn' : find('#caption').textContent, 'noughts'));
  const icon = /** @type {HTMLLinkElement} */ (find('#icon'));
  const wanted = assetUrl(isMyTurn ? 'icon-turn.svg' : 'icon.svg');
  if (icon.href !== wanted) icon.href = wanted;
}

export function chime() {
  if (!audio || load().muted) return;
  audio.resume();
  const now = audio.currentTime;
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.15, now).exponentialRampToValueAtTime(0.001, now + 0.6);
  const tone = new OscillatorNode(audio, { frequency: 660 });
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.6);
}

/** Whether the player wants sound and would get none, since browsers allow it only after a tap or a key. */
export const isSoundLocked = () => Boolean(window.AudioContext) && !audio && !load().muted;

export function setUpSound() {
  const toggle = find('#sound');
  const draw = () => toggle.setAttribute('aria-pressed', String(!load().muted && !isSoundLocked()));
  toggle.onclick = () => {
    // While sound is locked the bell shows it as off, so this press is meant to turn it on.
    if (!isSoundLocked()) save({ muted: !load().muted });
  };
  const unlock = () => {
    if (window.AudioContext) audio ??= new AudioContext();
    // A phone suspends sound again while it sleeps.
    audio?.resume();
    draw();
  };
  addEventListener('click', unlock);
  addEventListener('keydown', ({ target }) => target !== toggle && unlock());
  draw();
}
