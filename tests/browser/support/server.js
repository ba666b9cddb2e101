// The real programs, each on a free loopback port or in a folder of its own.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));
export const PATIENCE_MS = 30_000;
const POLL_MS = 25;

export function binary(name) {
  const path = resolve(process.env.NOUGHTS_BIN ?? join(REPOSITORY, 'target/release'), name);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run cargo build --release, or set NOUGHTS_BIN.`);
  return path;
}

export function onPath(...names) {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`These tests need ${names.join(' or ')} on the PATH.`);
  return path;
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'noughts-browser-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** Polls until `check` gives something truthy, and returns that. */
export async function until(what, check) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(POLL_MS)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Timed out waiting for ${what}.`);
}

export const untilItAnswers = (url) =>
  until(url, () =>
    fetch(url).then(
      ({ ok }) => ok,
      () => false,
    ),
  );

export async function stopProcess(child, signal = 'SIGTERM') {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

export class Server {
  static async start(...flags) {
    const server = new Server(await freePort(), flags);
    await server.launch();
    return server;
  }

  constructor(port, flags) {
    this.port = port;
    this.url = `http://127.0.0.1:${port}/`;
    this.dataDir = temporaryFolder();
    this.flags = ['--listen', `127.0.0.1:${port}`, '--data-dir', this.dataDir, '--no-rate-limits', ...flags];
  }

  /** Also starts it again after `stop`, with the same port and data. */
  async launch() {
    let log = '';
    this.process = spawn(binary('noughts-server'), this.flags, { stdio: ['ignore', 'ignore', 'pipe'] });
    this.process.stderr.on('data', (chunk) => (log += chunk));
    await untilItAnswers(`${this.url}readyz`).catch((cause) => Promise.reject(new Error(log, { cause })));
  }

  stop(signal) {
    return stopProcess(this.process, signal);
  }

  admin(...words) {
    return promisify(execFile)(binary('noughts-server'), ['admin', ...words, '--data-dir', this.dataDir]);
  }

  async api(path) {
    return (await fetch(`${this.url}api/${path}`)).json();
  }

  /** A player's totals, which only their own token may ask for. */
  async recordOf({ id, token }) {
    return (await fetch(`${this.url}api/players/${id}`, { headers: { Authorization: `Bearer ${token}` } })).json();
  }
}
