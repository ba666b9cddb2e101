// Reaching a player who isn't looking: speech, the tab's title and icon, and a chime.
import { load, save } from '../storage.js';
import { element, find, setAttribute, setText } from './dom.js';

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

/** @param {string} caption Shown in the header and the tab. */
export function setCaption(caption, isMyTurn = false) {
  setText(find('#caption'), caption);
  setText(find('title'), [isMyTurn ? 'Your turn' : caption, 'noughts'].filter(Boolean).join(' · '));
  setAttribute(find('#icon'), 'href', isMyTurn ? 'assets/icon-turn.svg' : 'assets/icon.svg');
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

export function setUpSound() {
  const toggle = find('#sound');
  const draw = () => toggle.setAttribute('aria-pressed', String(!load().muted));
  toggle.onclick = () => {
    save({ muted: !load().muted });
    draw();
  };
  draw();
  // Browsers allow sound only after a gesture.
  addEventListener('click', () => window.AudioContext && (audio ??= new AudioContext()), { once: true });
}
