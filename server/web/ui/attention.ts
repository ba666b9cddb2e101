// Reaching a player who isn't looking, by speech and by a chime.
import { useLayoutEffect } from 'preact/hooks';
import { noteChange } from '../app/model';
import { load, save } from '../app/storage';

const ANNOUNCEMENTS_KEPT = 4;

let audio: AudioContext | undefined;

export const hasTouchOnly = (): boolean => matchMedia('(hover: none)').matches;

/** Speaks a sentence through the page's one live region. */
export function announce(sentence: string | false | undefined): void {
  if (!sentence) return;
  const region = document.getElementById('announcer')!;
  region.appendChild(document.createElement('p')).textContent = sentence;
  if (region.children.length > ANNOUNCEMENTS_KEPT) region.children[0].remove();
}

/** Speaks a sentence whenever it changes. */
export function useAnnouncement(sentence: string | false | undefined): void {
  useLayoutEffect(() => announce(sentence), [sentence]);
}

export function chime(): void {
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
export const isSoundLocked = (): boolean => Boolean(window.AudioContext) && !audio && !load().muted;

export const isSoundOn = (): boolean => !load().muted && !isSoundLocked();

/** While sound is locked the bell shows it as off, so that press is meant to turn it on, and any press does. */
export function toggleSound(): void {
  if (!isSoundLocked()) save({ muted: !load().muted });
}

export function unlockSoundOnFirstPress(): void {
  function unlock(): void {
    if (window.AudioContext && !audio) {
      audio = new AudioContext();
      noteChange();
    }
    // A phone suspends sound again while it sleeps.
    audio?.resume();
  }
  addEventListener('click', unlock);
  // A key on the bell becomes a click, which must still find the sound locked.
  addEventListener('keydown', ({ target }) => (target as Element).matches?.('header [aria-pressed]') || unlock());
}
