// Who is playing: names, a shared phone, several devices, and being signed out or deleted.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LAN_HOST, savedAs, setUp } from './support/browser.js';
import { until } from './support/server.js';
import { playOut } from './support/visitor.js';

const world = setUp();

const X_WINS = 'a1 b1 a2 b2 a3';

async function linkFrom(visitor) {
  await visitor.goHome();
  await visitor.press('Devices');
  await visitor.press('Use on another device');
  const link = await visitor.page.innerText('.link');
  await visitor.press('Close');
  return link;
}

async function linkedDevice(link, options) {
  const device = await world.visitor(link, options);
  await device.press('Link this device');
  await device.sees('h1', 'here too');
  return device;
}

test('a newcomer gets a name of their own, which is kept; two of one name are told apart', async () => {
  const ada = await world.visitor();
  await ada.create();
  const name = await ada.page.innerText('[data-seat=x] bdi');
  assert.match(name, /^[A-Z][a-z]+ [A-Z][a-z]+$/);
  await ada.page.reload();
  await ada.sees('[data-seat=x] bdi', name);
  const twin = await world.visitor(ada.page.url(), { stored: savedAs(name) });
  await twin.sees('.status', `${name} X's turn`);
});

test("a name is only ever text, and a refused one's reason is in sight until it is edited", async () => {
  const { ada, bo } = await world.pair();
  const markup = '<img src=x><b>';
  await bo.rename(markup);
  await playOut([ada, bo], 'b2 a1');
  await ada.sees('.status', `${markup} played a1.`);
  assert.equal(await ada.page.locator('main img, b').count(), 0);

  await bo.tryName('Computer (perfect)');
  await bo.press('A new name');
  await bo.sees('dialog .problem', /computer/i);
  assert.ok((await bo.page.locator('dialog .problem').boundingBox()).y < 280, 'above a keyboard');
  await bo.page.getByRole('textbox').fill('W'.repeat(32));
  assert.equal(await bo.page.innerText('dialog .problem'), '');
  await bo.press('Save');
  await ada.sees('.players', 'WWWW');
  assert.deepEqual(await ada.pageSize(), [360, 560]);
});

test('on a shared phone a record follows the name, whichever seat it takes', async () => {
  const { both } = await world.sharedDevice();
  for (const name of ['Bo', 'Cy']) {
    await playOut([both], X_WINS);
    await both.tryName(name, 'X');
    if (name === 'Cy') await both.press('A new person');
    await both.sees('.status', `${name}'s turn (X)`);
  }
  await playOut([both], X_WINS);
  await both.goHome();
  await both.press('Your record');
  await both.sees('h1', 'Ada');
  for (const row of ['Bo110', 'Cy010']) await both.sees('tr', row);
  await both.goHome();
  await both.switchTo('Cy');
  await both.press('Your record');
  await both.sees('tr', 'Ada100');
});

test('a linked device is the same player, carries on the game, and keeps its former record', async () => {
  const { ada, bo, code } = await world.pair();
  await playOut([ada, bo], 'b2 a1');
  const { both: laptop } = await world.sharedDevice();
  await playOut([laptop], X_WINS);
  await laptop.rename('Old', 'X');
  const stored = await laptop.stored();

  const link = await linkFrom(ada);
  const addresses = [];
  const prepare = (profile) => profile.on('request', (request) => addresses.push(request.url()));
  const device = await linkedDevice(link, { stored, prepare });
  await device.sees('main', /You are Ada here too.*"Play as Old"/s);
  const secret = new URL(link).hash.slice(1);
  assert.deepEqual(
    [...addresses, device.page.url()].filter((address) => address.includes(secret)),
    [],
  );

  await device.press('Home');
  await device.tap(device.page.getByRole('button', { name: 'Against Bo' }));
  await device.play('c3');
  assert.ok(device.page.url().endsWith(code));
  await device.goHome();
  await device.press('Devices');
  await device.press('Play as Old');
  await device.press('Your record');
  await device.sees('tr', 'Bo100');

  await device.page.goto(link);
  await device.press('Link this device');
  await device.sees('h1', "That code doesn't work");
});

test('a link code has a QR code that is asked for in no address, and can be typed instead', async () => {
  const root = `http://${LAN_HOST}:${world.server.port}/`;
  const addresses = [];
  const prepare = (profile) => profile.on('request', (request) => addresses.push(request.url()));
  const ada = await world.visitor(`${root}#devices`, { stored: savedAs('Ada'), prepare });
  await ada.press('Use on another device');
  await ada.page.waitForFunction(() => document.querySelector('.qr img')?.naturalWidth > 0);
  const code = await ada.page.innerText('.code [aria-hidden]');
  assert.deepEqual(
    addresses.filter((address) => address.includes(code.replace(' ', ''))),
    [],
  );

  const device = await world.visitor(`${root}link`);
  await device.join(code.toLowerCase());
  await device.press('Link this device');
  await device.sees('h1', 'You are Ada here too');
});

test('signing out other devices asks first; they say so, and forget the token', async () => {
  const ada = await world.visitor(undefined, { stored: savedAs('Ada') });
  await ada.create();
  const device = await linkedDevice(await linkFrom(ada));
  const { owner, [owner]: linked } = await device.stored();
  await device.press('Home');
  await ada.press('Sign out other devices');
  await ada.sees('dialog', 'Every other browser and terminal that plays as Ada is signed out');
  await ada.press('Yes, sign them out');
  await ada.sees('dialog', 'Only this browser is Ada now.');

  await device.sees('dialog', 'This browser is no longer Ada');
  await device.press('Close');
  await device.create();
  const now = (await device.stored())[owner];
  assert.ok(now.token !== linked.token && now.id !== linked.id && now.name !== 'Ada');
});

test('deleting my data asks first, and the opponent keeps the game', async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], X_WINS);
  const { first } = await ada.stored();
  await ada.goHome();
  await ada.press('Devices');
  await ada.press('Delete my data');
  await ada.press('Cancel');
  assert.equal((await world.server.recordOf(first)).wins, 1);
  await ada.press('Delete my data');
  await ada.press('Yes, delete it');
  await ada.sees('h1', 'Your data is deleted');
  assert.equal((await ada.stored()).first, undefined);
  assert.ok((await world.server.recordOf(first)).error);
  await bo.goHome();
  await bo.press('Your record');
  await bo.sees('.games', 'Lost to Deleted player');
});

test('a key is suggested once, to someone with a record worth keeping', async () => {
  const { both } = await world.sharedDevice();
  for (const round of [1, 2, 3]) {
    assert.equal((await both.stored()).linkSuggestion, undefined);
    if (round > 1) await both.act('Rematch');
    await playOut([both], X_WINS);
  }
  await until('the suggestion to fall due', async () => (await both.stored()).linkSuggestion);
  await both.goHome();
  await both.button('Keep my record').waitFor();
  await both.page.reload();
  await both.button('Play a friend').waitFor();
  assert.equal(await both.button('Keep my record').count(), 0);
});

test('a banned player is told, and keeps the token for when the ban is lifted', async () => {
  const { ada } = await world.pair();
  const { id } = (await ada.stored()).first;
  await world.server.admin('ban', id);
  await ada.sees('h1', "You can't play here");
  await world.server.admin('unban', id);
  await ada.page.reload();
  await ada.play('b2');
});

test("Copy link works inside a dialog on plain HTTP, and doesn't claim a copy that failed", async () => {
  const ada = await world.visitor(`http://${LAN_HOST}:${world.server.port}/#devices`);
  await ada.press('Use on another device');
  const link = await ada.page.getByText(/^http\S+$/).innerText();
  await ada.press('Copy link');
  await ada.reads('Link copied.');
  await ada.press('Close');
  await ada.goHome();
  await ada.page.getByRole('textbox').press('ControlOrMeta+V');
  assert.equal(await ada.page.getByRole('textbox').inputValue(), link);

  await ada.page.evaluate(() => (document.execCommand = () => false));
  await ada.press('Devices');
  await ada.press('Use on another device');
  await ada.press('Copy link');
  await ada.reads('Copy this link: http');
});

test("a record is its own player's alone, and a game that expired is no draw in it", async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], X_WINS);
  // A room takes days to expire, so the server's answer is rewritten.
  await ada.page.route('**/players/*/games*', async (route) => {
    const page = await (await route.fetch()).json();
    page.games[0].result = { winner: null, reason: 'expired', line: [] };
    await route.fulfill({ json: page });
  });
  await ada.goHome();
  await ada.press('Your record');
  await ada.reads('No result against Bo');
  await bo.page.goto(`${world.server.url}#player=${(await ada.stored()).first.id}`);
  await bo.reads('This record is private');
});
