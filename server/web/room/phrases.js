// The fixed phrases: choosing one to say, hearing the other side's, and muting them.
import { SEATS } from '../games/seats.js';
import { load, save } from '../storage.js';
import { announce } from '../ui/attention.js';
import { button } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { element } from '../ui/dom.js';
import { PHRASES } from '../ui/words.js';
/** @import { Seat, State } from '../net/protocol.js' */
/** @import { Reader } from '../ui/words.js' */

const SHOWN_MS = 6000;

export class Speech {
  /** @type {Partial<Record<Seat, {text: string, until: number}>>} */
  #latest = {};

  /** Speaks what is newly said, and keeps it for the cards.
   * @param {State | undefined} before @param {State} state @param {Reader} reader */
  hear(before, state, { me, names }) {
    for (const seat of SEATS) {
      const said = state.said?.[seat];
      const text = said && PHRASES[said.phrase];
      // What was said before this tab arrived is old news.
      if (!before || !text || said.seq <= before.seq || (seat !== me && load().phrasesMuted)) continue;
      this.#latest[seat] = { text, until: performance.now() + SHOWN_MS };
      announce(`${names[seat]}: ${text}`);
    }
  }

  /** What a seat's card shows now. @param {Seat} seat */
  of(seat) {
    const latest = this.#latest[seat];
    return latest && performance.now() < latest.until ? latest.text : undefined;
  }
}

/** @param {(phrase: string) => void} say */
export function openPhrases(say) {
  const choices = Object.entries(PHRASES).map(([phrase, text]) =>
    button(text, () => {
      dialog.close();
      say(phrase);
    }),
  );
  const mute = element('input', { type: 'checkbox' });
  mute.checked = Boolean(load().phrasesMuted);
  mute.onchange = () => save({ phrasesMuted: mute.checked });
  const dialog = openDialog(
    'Say',
    element('div', { class: 'phrases' }, ...choices),
    element('label', { class: 'check' }, mute, 'Mute what others say'),
  );
}
