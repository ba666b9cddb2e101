// A browser and a terminal play over the HTTPS that --domain sets up, with pebble as the authority.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { savedAs, setUp } from './support/browser.js';
import { binary, freePort, onPath, stopProcess, temporaryFolder, until } from './support/server.js';
import { startTerminal } from './support/terminal.js';

const world = setUp();

/** The body, or nothing if the server isn't ready or its certificate isn't from `ca`. */
const read = (url, ca) =>
  once(get(url, { ca: readFileSync(ca) }), 'response').then(
    ([response]) => text(response),
    () => undefined,
  );

/** Gives the flags that make a server use it, and the file of the root that its certificates come from. */
async function startPebble(context, httpPort) {
  const [cwd, port, management] = [temporaryFolder(), await freePort(), await freePort()];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost';
  const files = '-addext subjectAltName=DNS:localhost -keyout key.pem -out cert.pem';
  execFileSync(onPath('openssl'), `${request} ${files}`.split(' '), { cwd, stdio: 'ignore' });
  const addresses = { listenAddress: `127.0.0.1:${port}`, managementListenAddress: `127.0.0.1:${management}` };
  const pebble = { ...addresses, certificate: 'cert.pem', privateKey: 'key.pem', httpPort };
  writeFileSync(join(cwd, 'pebble.json'), JSON.stringify({ pebble }));
  const env = { PEBBLE_VA_NOSLEEP: '1', PEBBLE_WFE_NONCEREJECT: '0' };
  const child = spawn(onPath('pebble'), ['-config', 'pebble.json'], { cwd, env, stdio: 'ignore' });
  context.after(() => stopProcess(child));
  const [ca, root, directory] = [join(cwd, 'cert.pem'), join(cwd, 'root.pem'), `https://localhost:${port}/dir`];
  writeFileSync(root, await until("pebble's root", () => read(`https://localhost:${management}/roots/0`, ca)));
  await until("pebble's directory", () => read(directory, ca));
  return { flags: ['--acme-directory', directory, '--acme-ca', ca], root };
}

test('a plain address leads to HTTPS, where a browser plays a terminal across a restart', async (context) => {
  const [http, https] = [await freePort(), await freePort()];
  const { flags, root } = await startPebble(context, http);
  flags.push('--domain', 'localhost', '--listen', `127.0.0.1:${http}`, '--https-listen', `127.0.0.1:${https}`);
  flags.push('--data-dir', temporaryFolder());
  const url = `https://localhost:${https}/`;
  const launch = async () => {
    const server = spawn(binary('noughts-server'), flags, { stdio: 'ignore' });
    context.after(() => stopProcess(server));
    await until('a certificate', () => read(`${url}healthz`, root));
    return server;
  };
  const server = await launch();

  // Chromium can't be given one more root. The terminal, and the wait above, check the chain.
  const ada = await world.visitor(`http://localhost:${http}/`, { stored: savedAs('Ada'), ignoreHTTPSErrors: true });
  assert.equal(ada.page.url(), url);
  const link = `${url}r/${await ada.create()}`;
  await ada.sees('main', `noughts join ${link}`);
  const bo = startTerminal(context, ['join', link, '--name', 'Bo', '--ca-cert', root], 'a2 b2');
  await ada.play('a1');
  await bo.message(({ ply }) => ply === 2);

  await stopProcess(server);
  await launch();
  await ada.play('b1');
  await bo.message(({ ply }) => ply === 4);
  await ada.play('c1');
  await bo.message(({ status }) => status === 'over');
  assert.equal(await bo.exitCode, 0);
});
