// --tunnel, with a script in place of cloudflared, and a proxy on loopback in place of Cloudflare.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { FULL_CHROMIUM, savedAs, setUp, storageWith } from './support/browser.js';
import { binary, freePort, onPath, stopProcess, temporaryFolder, untilItAnswers } from './support/server.js';
import { Visitor, playOut } from './support/visitor.js';

const HOST = 'four-plain-words-here.trycloudflare.com';
const VISITOR = '203.0.113.1';
const world = setUp();

/** The server's PATH holds the script and nothing else, so no real tunnel can start. */
async function startServer(context) {
  const [folder, port] = [temporaryFolder(), await freePort()];
  const script = `#!/bin/sh
    [ "$*" = "tunnel --no-autoupdate --url http://127.0.0.1:${port}" ] || exit 1
    echo 'INF |  https://${HOST}  |' >&2
    exec /bin/sleep 600`;
  writeFileSync(join(folder, 'cloudflared'), script, { mode: 0o700 });
  const flags = ['--tunnel', '--listen', `127.0.0.1:${port}`, '--data-dir', join(folder, 'data')];
  const server = spawn(binary('noughts-server'), flags, { env: { PATH: folder }, stdio: 'ignore' });
  context.after(() => stopProcess(server));
  await untilItAnswers(`http://127.0.0.1:${port}/readyz`);
  return port;
}

/** As "Cloudflare HTTP headers" has it: the visitor's own are passed on, and X-Forwarded-For is added to. */
const forwarded = (headers) => ({
  ...headers,
  'accept-encoding': 'br, gzip',
  'cf-connecting-ip': VISITOR,
  'x-forwarded-for': [headers['x-forwarded-for'], VISITOR].filter(Boolean).join(','),
  'x-forwarded-proto': 'https',
});

async function startEdge(context, port) {
  const cwd = temporaryFolder();
  const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${HOST} -keyout key -out cert`;
  execFileSync(onPath('openssl'), words.split(' '), { cwd, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name)));
  const edge = createServer({ key, cert }, (asked, answer) => {
    const { method, url: path } = asked;
    const onward = request({ host: '127.0.0.1', port, method, path, headers: forwarded(asked.headers) }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(onward.on('error', () => answer.destroy()));
  });
  edge.on('upgrade', (asked, socket) => {
    const lines = Object.entries(forwarded(asked.headers)).map(([name, value]) => `${name}: ${value}\r\n`);
    const onward = connect(port, '127.0.0.1');
    onward.write(`GET ${asked.url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(socket, onward, socket, () => onward.destroy());
  });
  await once(edge.listen(0, '127.0.0.1'), 'listening');
  context.after(() => edge.close().closeAllConnections());
  return edge.address().port;
}

/** In this browser, every name leads to the proxy. */
async function visitThrough(context, edgePort, url, extraHTTPHeaders) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath('chromium-headless-shell', ...FULL_CHROMIUM),
    args: ['--disable-gpu', '--disable-quic', '--no-proxy-server', `--host-resolver-rules=MAP * 127.0.0.1:${edgePort}`],
  });
  context.after(() => browser.close());
  const storageState = storageWith(url, savedAs('Bo'));
  const options = { storageState, extraHTTPHeaders, ignoreHTTPSErrors: true, reducedMotion: 'reduce' };
  return Visitor.open(await browser.newContext(options), url);
}

test("a host on localhost invites by the tunnel's address, whatever a visitor says that it is", async (context) => {
  const port = await startServer(context);
  const planted = { 'X-Forwarded-Host': 'planted.example', Forwarded: 'host=planted.example;proto=https' };
  const bo = await visitThrough(context, await startEdge(context, port), 'https://planted.trycloudflare.com/', planted);

  const ada = await world.visitor(`http://localhost:${port}/`, { stored: savedAs('Ada') });
  const link = `https://${HOST}/r/${await ada.create()}`;
  await ada.sees('main', `noughts join ${link}`);
  assert.doesNotMatch(await ada.page.locator('main').innerText(), /planted|Only this computer/);

  await bo.page.goto(link);
  await playOut([ada, bo], 'b2 a1');
  await ada.sees('.status', 'Your turn');
});
