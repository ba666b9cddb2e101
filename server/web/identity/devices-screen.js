// Being one player on several devices, and ceasing to be one.
import { navigate } from '../address.js';
import { Connection } from '../net/connection.js';
import { publicLink } from '../net/server-info.js';
import { announce } from '../ui/attention.js';
import { confirmRequest } from '../ui/confirm.js';
import { button } from '../ui/controls.js';
import { openDialog, openMessage } from '../ui/dialog.js';
import { element, setText } from '../ui/dom.js';
import { show, showNotice } from '../ui/screen.js';
import { linkCard } from '../ui/share.js';
import { count } from '../ui/words.js';
import { everyone, forget, identity, nameOf, owner } from './people.js';
import { askToSignOut } from './sign-out.js';
import { dropSuggestion } from './suggestion.js';
import { playAs } from './switching.js';

/** @param {AbortSignal} signal */
export function showDevices(signal) {
  const closer = new AbortController();
  signal.addEventListener('abort', () => closer.abort());
  /** @type {string | undefined} */
  let shownFor;
  let trouble = '';
  // Only signing out is offered until the server has answered.
  const connection = Connection.readyOnWelcome(owner(), closer.signal, {
    greeted({ player }) {
      if (player.id !== shownFor) new DevicesScreen(connection, () => closer.abort()).show();
      shownFor = player.id;
    },
    lost({ message }) {
      if (shownFor || message === trouble) return;
      trouble = message;
      showNotice('Loading…', message, signOutButton());
    },
  });
}

function signOutButton() {
  const made = button('Sign out of this device', () => askToSignOut(made));
  return made;
}

/** @type {(title: string, text: string, ...controls: HTMLElement[]) => HTMLElement} */
const section = (title, text, ...controls) =>
  element('section', {}, element('h2', {}, title), element('p', { class: 'aside' }, text), ...controls);

class DevicesScreen {
  #problem = element('p', { class: 'problem', role: 'status' });

  /** @param {Connection} connection @param {() => void} hangUp */
  constructor(connection, hangUp) {
    this.outbox = connection.outbox;
    this.who = connection.who;
    this.name = nameOf(connection.who);
    this.hangUp = hangUp;
  }

  show() {
    const parts = [this.#linking(), this.#housemates(), this.#leaving(), this.#erasing()];
    const intro = `You are ${this.name}. There is no account: this browser holds the key to your games.`;
    show('devices', element('h1', {}, 'Devices'), element('p', {}, intro), ...parts.flatMap((part) => part || []));
  }

  #linking() {
    return section(
      'One player, several devices',
      'Keep one record, and begin a game on one device and finish on another.',
      button('Use on another device', () => this.#showCode(), 'primary'),
      this.#problem,
      element('a', { class: 'button', href: 'link' }, 'I have a code'),
      button('Sign out other devices', () => this.#askToUnlink()),
    );
  }

  #housemates() {
    const switches = everyone()
      .filter((who) => who !== this.who)
      .map((who) =>
        button(`Play as ${nameOf(who)}`, () => {
          playAs(who);
          navigate('./');
        }),
      );
    return switches.length > 0 && section('Also on this device', 'Each has a record of their own.', ...switches);
  }

  #leaving() {
    return section('Not your device?', `Sign out, and this browser keeps nothing of ${this.name}.`, signOutButton());
  }

  #erasing() {
    const stored = 'The server keeps your name, your totals and your finished games.';
    return section(
      'Your data',
      stored,
      button('Delete my data', () => this.#askToErase(), 'danger'),
    );
  }

  async #showCode() {
    const reply = await this.outbox.request({ type: 'link' });
    setText(this.#problem, reply.type === 'error' ? reply.message : '');
    if (reply.type !== 'link_code') return;
    dropSuggestion();
    const { code } = reply;
    const life = count(Math.round(reply.expires_in_ms / 60_000), 'minute');
    const remark = `It works once, within ${life}. Whoever uses it becomes you, so give it to nobody else.`;
    const link = publicLink(`link#${code}`);
    const command = element('p', { class: 'aside' }, 'In a terminal: ', element('code', {}, `noughts link '${link}'`));
    openDialog('On your other device', linkCard({ kind: 'Link code', code, link, remark }), command);
  }

  #askToUnlink() {
    const cost =
      `Every other browser and terminal that plays as ${this.name} is signed out, and any unused code stops working. ` +
      'This one stays, with your record and your seats.';
    this.#confirm('Sign out other devices?', cost, 'Yes, sign them out', 'unlink', () => {
      openMessage('Signed out', `Only this browser is ${this.name} now.`);
    });
  }

  #askToErase() {
    const cost =
      `${this.name}'s name and record are deleted from this server, for good. ` +
      'You leave every seat, which resigns any game under way, and all your devices are signed out. ' +
      'Your opponents keep their games, against "Deleted player".';
    const { id } = identity(this.who);
    this.#confirm('Delete your data?', cost, 'Yes, delete it', 'erase', () => {
      // The server closes the connection, and coming back would make a new player at once.
      this.hangUp();
      if (identity(this.who).id === id) forget(this.who);
      showNotice('Your data is deleted', 'If you play again, it will be as a new player.');
      announce('Your data is deleted.');
    });
  }

  /**
   * @param {string} title @param {string} cost @param {string} yes
   * @param {'unlink' | 'erase'} type @param {() => void} onDone
   */
  #confirm(title, cost, yes, type, onDone) {
    const { outbox } = this;
    const send = async () => {
      const reply = await outbox.request({ type });
      return reply.type === 'error' ? reply : undefined;
    };
    confirmRequest({ title, cost, yes, outbox, send, onDone });
  }
}
