// A player on a bare WebSocket, to fill an event.
import { once } from 'node:events';
import WebSocket from 'ws';
import { until } from './server.js';

/** The free squares of a flat board, from a1. */
export function freeSquares({ board, locked }) {
  const rows = [...board].reverse();
  const squares = rows.flatMap((row, y) => [...row].map((mark, x) => mark === '.' && `${'abcdefgh'[x]}${y + 1}`));
  return squares.filter((square) => square && !locked.includes(square));
}

const resign = () => ({ type: 'resign' });

export class Bot {
  /** `turn(state)` gives the request for each of its turns, if any. It resigns unless told otherwise. */
  static async connect(context, server, name, turn = resign) {
    const bot = await Bot.greet(server, { name }, turn);
    context.after(() => bot.socket.terminate());
    return bot;
  }

  /** `who` is the fields of its `hello`. The caller closes its socket. */
  static async greet(server, who, turn = resign) {
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/ws`);
    await once(socket, 'open');
    const bot = new Bot(socket, turn);
    await bot.request({ type: 'hello', protocol: 1, ...who });
    return bot;
  }

  /** Set this for a bot that follows an event and never goes to its games. */
  staysOut = false;
  #replies = new Map();
  #lastRef = 0;
  #lastTurn;

  constructor(socket, turn) {
    this.socket = socket;
    this.turn = turn;
    socket.on('message', (data) => this.#receive(JSON.parse(data)));
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  async request(message) {
    const ref = ++this.#lastRef;
    this.send({ ...message, ref });
    const reply = await until(`an answer to ${message.type}`, () => this.#replies.get(ref));
    if (reply.type === 'error') throw new Error(reply.message);
    return reply;
  }

  #receive(message) {
    this.#replies.set(message.ref, message);
    if (message.type === 'event' && message.me?.room && message.me.room !== this.room && !this.staysOut) {
      ({ room: this.room, seat: this.seat } = message.me);
      this.send({ type: 'join', code: this.room, seat: this.seat });
    }
    if (message.type === 'state' && message.status === 'playing' && message.turn === this.seat) this.#play(message);
  }

  async #play(state) {
    const { game, round, ply } = state;
    if (this.#lastTurn === `${game} ${ply}`) return;
    this.#lastTurn = `${game} ${ply}`;
    const request = await this.turn(state);
    if (request) this.send({ ...request, round, ply });
  }
}
