// Getting a friend into the room.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { LAN_HOST, clockOf, savedAs, setUp } from './support/browser.js';
import { Server, freePort, onPath, stopProcess, temporaryFolder, until, untilItAnswers } from './support/server.js';
import { startTerminal } from './support/terminal.js';
import { playOut } from './support/visitor.js';

const world = setUp('--ping-interval', '250ms');
const lanUrl = () => `http://${LAN_HOST}:${world.server.port}/`;
const qrHasLoaded = () => document.querySelector('.qr img')?.naturalWidth > 0;

/** nginx in front of the server, at /games/ttt/, closing any connection that is quiet for three seconds. */
async function startProxy(context) {
  const folder = temporaryFolder();
  const port = await freePort();
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${folder};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log off; ${scratch.join(' ')}
      server { listen 127.0.0.1:${port};
        location /games/ttt/ { proxy_pass ${world.server.url}; proxy_http_version 1.1; proxy_read_timeout 3s;
          proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade; } } }`,
  );
  const nginx = spawn(onPath('nginx'), ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  context.after(() => stopProcess(nginx));
  const url = `http://127.0.0.1:${port}/games/ttt/`;
  await untilItAnswers(url);
  return url;
}

test('on plain HTTP one press gives a code, a QR code and a link that can be copied and played', async () => {
  const ada = await world.visitor(lanUrl());
  assert.equal(await ada.page.evaluate(() => isSecureContext), false);
  const code = await ada.create();
  const link = `${lanUrl()}r/${code}`;
  assert.equal(ada.page.url(), link);
  await ada.sees('.code', `${code.slice(0, 3)} ${code.slice(3)}`);
  await ada.sees('.code', `Room code ${[...code].join(' ')}`);
  await ada.sees('main', `noughts join ${link}`);
  await ada.page.waitForFunction(qrHasLoaded);
  await ada.press('Copy link');
  await ada.sees('.feedback', 'Link copied.');

  const home = await ada.newTab(lanUrl());
  await home.page.getByLabel('Code or link').press('ControlOrMeta+v');
  assert.equal((await home.page.getByLabel('Code or link').inputValue()).trim(), link);
  const bo = await world.visitor(link);
  await playOut([ada, bo], 'b2 a1');
});

test('the share sheet gets the public link', async (context) => {
  const server = await Server.start('--public-url', 'https://example.org/noughts');
  context.after(() => server.stop());
  const prepare = (profile) =>
    profile.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  const ada = await world.visitor(server.url, { prepare });
  const code = await ada.create();
  await ada.press('Share link');
  assert.equal(await ada.page.evaluate(() => window.shared), `https://example.org/noughts/r/${code}`);
});

test('a loopback link has no QR code, and names the flag that mends it', async () => {
  const ada = await world.visitor();
  await ada.create();
  await ada.sees('main', /Only this computer can open this link.*--lan.*--tunnel/);
  assert.equal(await ada.page.locator('.qr img').count(), 0);
});

test('a code is accepted however it is pasted, and a wrong one stays in the field', async () => {
  const ada = await world.visitor();
  const code = await ada.create();
  const link = ada.page.url();
  const bo = await world.visitor();
  const field = bo.page.getByLabel('Code or link');
  const mistakes = { 'ZZZ ZZZ': 'There is no room', K7M2Q0: 'never contains', K7M: 'six characters' };
  for (const [wrong, reason] of Object.entries(mistakes)) {
    await bo.join(wrong);
    await bo.sees('.problem', reason);
    assert.equal(await field.inputValue(), wrong);
  }
  await field.fill('K7M2');
  assert.equal(await bo.page.innerText('.problem'), '');

  const wide = String.fromCharCode(...[...code].map((letter) => letter.charCodeAt(0) + 0xfee0));
  const halves = `${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase();
  for (const pasted of [halves, wide, `Join me: (${link}).`, `[play](${link}/?from=chat)`, `\ufeff${link}\u200d`]) {
    await bo.join(pasted);
    await bo.sees('.status', 'You are O.');
    await bo.page.goBack();
  }
  await bo.page.goto(`${world.server.url}r/ZZZZZZ`);
  await bo.sees('main', 'There is no room');
  assert.equal(await field.inputValue(), 'ZZZZZZ');
});

test('a pasted link to another server goes to that server', async (context) => {
  const elsewhere = await Server.start();
  context.after(() => elsewhere.stop());
  const ada = await world.visitor(elsewhere.url);
  await ada.create();
  const bo = await world.visitor();
  await bo.join(`Join me at ${ada.page.url()}.`);
  await bo.sees('.status', 'You are O.');
  assert.equal(bo.page.url(), ada.page.url());
});

test('a mangled link is mended, and one that was cut short says so', async () => {
  const ada = await world.visitor();
  const code = await ada.create();
  const bo = await world.visitor(`${world.server.url}r/${code.toLowerCase()}).`);
  await bo.sees('.status', 'You are O.');
  assert.equal(bo.page.url(), ada.page.url());
  for (const path of ['r/', 'g/', 'r', `r/${code}7.`]) {
    await bo.page.goto(world.server.url + path);
    await bo.sees('h1', 'This link is damaged');
  }
});

test('a host who is asked about their own link is told when the friend arrives', async () => {
  const ada = await world.visitor();
  await ada.create();
  const second = await ada.newTab();
  await second.sees('h1', 'This is your room');
  await world.visitor(ada.page.url(), { stored: savedAs('Bo') });
  await second.sees('h1', 'Bo has joined');
  await second.press('Play here');
  await second.play('b2');
});

test('a host who opens their own link may wait, or play both sides', async () => {
  const ada = await world.visitor();
  const code = await ada.create();
  const second = await ada.newTab();
  await second.sees('main', 'Wait here, or play both sides?');
  await second.press('Wait here');
  await second.sees('.status', 'Waiting for a friend');
  assert.equal((await world.server.api(`rooms/${code}`)).players.o, null);
  const third = await ada.newTab();
  await third.press('Play both sides');
  await playOut([third], 'b2 a1');
});

test('the invitation outlasts a reload and a closed tab, and no clock runs meanwhile', async () => {
  const ada = await world.visitor(undefined, { stored: savedAs('Ada', { clock: clockOf(1, 0) }) });
  const code = await ada.create();
  await ada.page.reload();
  await ada.sees('.link', code);
  await ada.page.close();
  const bo = await world.visitor(`${world.server.url}r/${code}`);
  await bo.rename('Bo');
  await bo.sees('[data-seat=x]', 'away');

  const back = await ada.newTab(world.server.url);
  await back.tap(back.page.getByRole('button', { name: 'Against Bo' }));
  await back.sees('.status', 'Your turn (X)');
  assert.deepEqual(await back.page.locator('.clock').allInnerTexts(), ['1:00', '1:00']);
});

test("under a proxy's sub-path the page, link, terminal and replay work, and a quiet socket stays open", async (context) => {
  const root = await startProxy(context);
  const requests = [];
  const prepare = (profile) => profile.on('request', (request) => requests.push(request.url()));
  const ada = await world.visitor(root, { prepare });
  const code = await ada.create();
  assert.equal(await ada.page.innerText('.link'), `${root}r/${code}`);

  let [sockets, pongs] = [0, 0];
  ada.page.on('websocket', (socket) => {
    sockets++;
    socket.on('framereceived', ({ payload }) => payload.includes('"pong"') && pongs++);
  });
  await ada.page.goto(`${root}r/${code}/`);
  await ada.press('Wait here');
  await ada.sees('.status', 'Waiting');
  const socketsBefore = sockets;
  await until("two of the page's pings, which is over three of the proxy's time-outs", () => pongs >= 2);
  assert.equal(sockets, socketsBefore);

  startTerminal(context, ['join', `${root}r/${code}`], 'b1 b2');
  await playOut([ada], 'a1 a2 a3');
  await ada.act('Review');
  await ada.sees('#caption', 'Replay');
  await ada.page.reload();
  await ada.sees('.note', /This move|With best play/);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(root)),
    [],
  );
});
