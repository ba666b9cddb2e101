#!/usr/bin/env node
// Measures game servers side by side on loopback. See docs/performance.md.

import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { callgrind } from './lib/counts.js';

const HERE = path.dirname(fileURLToPath(import.meta.url));
const CACHE = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'noughts-bench');
const HOST = '127.0.0.1';

// Colyseus 0.18 expects the global WebSocket of Node 22, which Node 20 keeps behind a flag.
const nodeFlags = (client) => (client === 'colyseus' && !('WebSocket' in globalThis) ? ['--experimental-websocket'] : []);
const node = (client, script, ...args) => ({
  client,
  validates: true,
  command: (port, dir) => [process.execPath, ...nodeFlags(client), path.join(CACHE, 'peers', script), String(port), ...args, dir],
});
const floor = (...args) => ({
  client: 'wire',
  validates: false,
  command: (port) => [path.join(CACHE, 'floor/target/release/floor'), '--listen', `${HOST}:${port}`, ...args],
});
const noughts = (option) => ({
  client: 'wire',
  validates: true,
  command: (port, dir) => [path.resolve(options[option]), '--listen', `${HOST}:${port}`, '--data-dir', dir, '--no-rate-limits'],
});
const SERVERS = {
  product: noughts('product'),
  baseline: noughts('baseline'),
  floor: floor(),
  'floor-default-buffers': floor('--default-buffers'),
  ws: node('wire', 'ws.js'),
  colyseus: node('colyseus', 'colyseus.js', 'patch'),
  'colyseus-synced': node('colyseus', 'colyseus.js', 'synced'),
  'colyseus-messages': node('colyseus', 'colyseus.js', 'messages'),
  'colyseus-stock': node('colyseus', 'colyseus.js', 'stock'),
  'boardgame.io': node('boardgame', 'boardgame.js'),
};

const FULL = { runs: 3, rooms: 1000, rate: 2000, warmup: 4, seconds: 8, 'memory-rooms': 5000, port: 21000 };
const QUICK = { ...FULL, runs: 1, warmup: 3, seconds: 5, 'memory-rooms': 1000 };
// A server is slow under callgrind, so moves come in bursts, each of about as many as a commit takes at full speed.
const COUNTED = { isCounted: true, rooms: 48, rate: 300, tickMs: 40, warmup: 3, seconds: 10 };
const USAGE = `usage: compare.js [--product PATH] [--baseline PATH] [--quick] [--counts] [--json FILE] [--SETTING N]... [SERVER]...
servers:  ${Object.keys(SERVERS).join(' ')}
settings: ${Object.entries(FULL).map(([name, value]) => `--${name} ${value}`).join(' ')}`;

// [key, heading, decimals]
const COLUMNS = [
  ['cpuMicrosPerMove', 'CPU us/move', 1],
  ['systemMicrosPerMove', 'of it kernel', 1],
  ['p50Ms', 'p50 ms', 2],
  ['p99Ms', 'p99 ms', 2],
  ['movesPerSecond', 'moves/s', 0],
  ['rssPerConnectionKiB', 'KiB/conn', 1],
  ['idleRssMiB', 'idle MiB', 1],
];
const COUNT_COLUMNS = [
  ['instructionsPerMove', 'instructions', 0],
  ['allocationsPerMove', 'allocations', 1],
  ['syscallsPerMove', 'syscalls', 1],
  ['wakeUpsPerMove', 'wake-ups', 2],
  ['writtenKiBPerMove', 'KiB written', 2],
];

function quit(message, status = 1) {
  console.error(message);
  process.exit(status);
}

function parseCommandLine() {
  const valued = ['product', 'baseline', 'json', ...Object.keys(FULL)].map((name) => [name, { type: 'string' }]);
  const switches = ['quick', 'counts', 'help'].map((name) => [name, { type: 'boolean' }]);
  try {
    return parseArgs({
      allowPositionals: true,
      options: { ...Object.fromEntries(switches), ...Object.fromEntries(valued) },
    });
  } catch (error) {
    quit(`${error.message}\n${USAGE}`, 2);
  }
}

// Copies the sources to the cache and builds there, so that this directory stays clean.
function build(servers) {
  const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: ['ignore', 2, 2] });
  const changed = (from, to) => !fs.existsSync(to) || !fs.readFileSync(from).equals(fs.readFileSync(to));
  for (const entry of ['package.json', 'lib', 'peers', 'floor']) {
    const filter = (from, to) => fs.statSync(from).isDirectory() || changed(from, to);
    fs.cpSync(path.join(HERE, entry), path.join(CACHE, entry), { recursive: true, filter });
  }
  const [manifest, installed] = [path.join(CACHE, 'package.json'), path.join(CACHE, 'node_modules/.installed')];
  if (changed(manifest, installed)) {
    run(CACHE, 'npm', 'install', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
    fs.copyFileSync(manifest, installed);
  }
  const hasSqlite = fs.existsSync(path.join(CACHE, 'node_modules/better-sqlite3/build'));
  if (servers.includes('colyseus-synced') && !hasSqlite) run(CACHE, 'npm', 'rebuild', 'better-sqlite3');
  if (servers.some((name) => name.startsWith('floor'))) run(path.join(CACHE, 'floor'), 'cargo', 'build', '--release', '--quiet', '--target-dir', 'target');
}

async function freePort() {
  for (const last = nextPort + 100; nextPort < last; ) {
    const port = nextPort++;
    const probe = net.createServer().listen(port, HOST);
    if (await once(probe, 'listening').catch(() => false)) {
      await once(probe.close(), 'close');
      return port;
    }
  }
  throw new Error('no free port');
}

// Starts a fresh server, measures it, and stops it.
async function trial(name, load) {
  const { client, validates, command } = SERVERS[name];
  const port = await freePort();
  const address = `${HOST}:${port}`;
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'noughts-bench-'));
  const [program, ...args] = [...(load.isCounted ? callgrind(dir) : []), ...command(port, dir)];
  const server = spawn(program, args, { cwd: dir, env: { ...process.env, NODE_ENV: 'production' }, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  server.stderr.on('data', (chunk) => (log = (log + chunk).slice(-2000)));
  const stopped = once(server, 'exit').catch((error) => (log += error.message));
  const stop = () => {
    server.kill('SIGKILL');
    fs.rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  };
  process.on('exit', stop);
  try {
    for (const deadline = Date.now() + 15_000; ; await sleep(50)) {
      if (server.exitCode !== null || Date.now() > deadline) throw new Error('did not become ready');
      const response = await fetch(`http://${address}/healthz`, { signal: AbortSignal.timeout(1000) }).catch(() => null);
      // The frameworks have no /healthz; any answer shows that they are up.
      if (response && (response.ok || client !== 'wire')) break;
    }
    const job = JSON.stringify({ address, pid: server.pid, dir, client, validates, ...settings, ...load });
    const timeout = (300 + settings.warmup + settings.seconds) * 1000;
    const { stdout } = await promisify(execFile)(process.execPath, [path.join(CACHE, 'lib/trial.js'), job], { timeout });
    return JSON.parse(stdout);
  } catch (error) {
    quit(`${name}: ${error.killed ? 'timed out' : error.stderr || error.message}\n${log}`);
  } finally {
    process.off('exit', stop);
    stop();
    await stopped;
  }
}

async function measure(name) {
  const result = await trial(name, {});
  if (options.counts) return { ...(await trial(name, COUNTED)), ...result };
  if (settings['memory-rooms'] === settings.rooms) return result;
  return { ...result, ...(await trial(name, { rooms: settings['memory-rooms'], seconds: 0 })) };
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const toJson = (data) => JSON.stringify(data, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value));

function printTable(servers) {
  const rows = [
    ['server', ...columns.map(([, heading]) => heading)],
    ...Object.entries(servers).map(([name, { medians }]) => [
      name,
      ...columns.map(([key, , decimals]) => (Number.isFinite(medians[key]) ? medians[key].toFixed(decimals) : '-')),
    ]),
  ];
  const width = (column) => Math.max(...rows.map((row) => row[column].length));
  for (const row of rows) console.log(row.map((cell, i) => (i ? cell.padStart(width(i)) : cell.padEnd(width(i)))).join('  '));
}

const { values: options, positionals } = parseCommandLine();
const settings = Object.fromEntries(Object.entries(options.quick ? QUICK : FULL).map(([name, value]) => [name, Number(options[name] ?? value)]));
const defaults = options.quick ? ['floor', 'colyseus'] : ['floor', 'ws', 'colyseus', 'boardgame.io'];
const names = [...new Set([...(options.product ? ['product'] : []), ...(positionals.length ? positionals : defaults)])];
if (options.help) quit(USAGE, 0);
if (!names.every((name) => name in SERVERS) || !Object.values(settings).every((value) => value >= 0)) quit(USAGE, 2);
if (['product', 'baseline'].some((name) => names.includes(name) && !options[name])) quit(USAGE, 2);
const columns = options.counts ? COUNT_COLUMNS : COLUMNS;
let nextPort = settings.port;
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

build(names);

// Runs are interleaved so that a busy spell on the machine does not fall on one server alone.
const servers = Object.fromEntries(names.map((name) => [name, { runs: [] }]));
for (let run = 1; run <= settings.runs; run++) {
  for (const name of names) {
    const result = { ...(await measure(name)), loadAverage: os.loadavg()[0] };
    servers[name].runs.push(result);
    console.error(`run ${run}/${settings.runs} ${name}: ${toJson(result)}`);
  }
}
for (const server of Object.values(servers)) {
  server.medians = Object.fromEntries(columns.map(([key]) => [key, median(server.runs.map((run) => run[key]))]));
}

printTable(servers);
const json = toJson({ node: process.version, cores: os.availableParallelism(), settings, servers });
if (options.json) fs.writeFileSync(options.json, `${json}\n`);
else console.log(json);
