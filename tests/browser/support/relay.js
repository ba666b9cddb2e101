// A network between the browser and the server that a test can break.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export class Relay {
  /** What has crossed the wire, headers and all. */
  bytesDown = 0;
  requests = [];
  #links = new Set();
  #isDown = false;
  #onLoss = () => {};

  static async start(serverPort) {
    const relay = new Relay();
    relay.listener = createServer((browser) => relay.#link(browser, connect(serverPort, '127.0.0.1')));
    await once(relay.listener.listen(0, '127.0.0.1'), 'listening');
    relay.url = `http://127.0.0.1:${relay.listener.address().port}/`;
    return relay;
  }

  /** Open WebSockets lose whatever goes `up` to the server or `down` from it, their closing included.
   * Resolves once something has been lost. */
  swallow(...directions) {
    for (const link of this.#links) if (link.isWebSocket) link.deadWays = directions;
    return new Promise((resolve) => (this.#onLoss = resolve));
  }

  /** Closes every connection and turns new ones away, until `mend`. */
  cut() {
    this.#isDown = true;
    for (const link of this.#links) link.sockets.forEach((socket) => socket.destroy());
  }

  mend() {
    this.#isDown = false;
  }

  /** Lets the server see, late, that the swallowed connections have closed. */
  closeDeadLinks() {
    const dead = [...this.#links].filter((link) => link.deadWays.length);
    return Promise.all(dead.map(({ sockets: [, server] }) => server.closed || once(server.end(), 'close')));
  }

  resetCounts() {
    this.bytesDown = 0;
    this.requests = [];
  }

  stop() {
    this.cut();
    this.listener.close();
  }

  #link(browser, server) {
    const link = { sockets: [browser, server], deadWays: [], isWebSocket: false };
    this.#links.add(link);
    browser.on('data', (chunk) => {
      const path = /^[A-Z]+ (\S+) HTTP/.exec(chunk)?.[1];
      if (path) this.requests.push(path);
      link.isWebSocket ||= path === '/ws';
    });
    server.on('data', (chunk) => (this.bytesDown += chunk.length));
    for (const [way, from, to] of [
      ['up', browser, server],
      ['down', server, browser],
    ]) {
      from.on('data', (chunk) => (link.deadWays.includes(way) ? this.#onLoss() : to.write(chunk)));
      from.on('close', () => link.deadWays.includes(way) || to.end());
      from.on('error', () => from.destroy());
    }
    if (this.#isDown) link.sockets.forEach((socket) => socket.destroy());
  }
}
