// A player's key: making it, and signing in with it for good or for a visit.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { savedAs, setUp } from './support/browser.js';
import { cardsShown } from './support/groups.js';
import { until } from './support/server.js';

const world = setUp();

const inStorage = ({ page }, name) => page.evaluate((name) => JSON.stringify({ ...window[name] }), name);

/** Ada, on the Devices screen, with her key still shown. */
async function adaWithKey(url) {
  const ada = await world.visitor(url, { stored: savedAs('Ada') });
  await ada.press('Devices');
  await ada.press('Keep my record');
  const [{ key }] = await cardsShown(ada);
  return { ada, key };
}

async function signIn(key, choice, options) {
  const device = await world.visitor(`${world.server.url}link#${key}`, options);
  await device.press(choice);
  return device;
}

test('a key is saved as a file, and in any spelling makes a second device the same player', async () => {
  const { ada, key } = await adaWithKey();
  const [download] = await Promise.all([ada.page.waitForEvent('download'), ada.press('Save a file')]);
  assert.ok(readFileSync(await download.path(), 'utf8').includes(`${world.server.url}link#${key}\n`));
  assert.ok(!(await inStorage(ada, 'localStorage')).includes(key));

  const tablet = await world.visitor();
  await tablet.join(key.toLowerCase().replace(/.{4}/g, '$&-'));
  await tablet.press('This is my device');
  await tablet.isPlayingAs('Ada');
  assert.equal(tablet.page.url(), world.server.url);
  await (await tablet.newTab()).isPlayingAs('Ada');
  const stored = await tablet.stored();
  assert.equal(stored[stored.owner].id, (await ada.stored()).first.id);
});

test('a visit to a shared computer changes nothing that it keeps, and signing out leaves nothing', async () => {
  const { key } = await adaWithKey();
  const computer = await world.visitor(undefined, { stored: savedAs('Library') });
  await until('a greeting', async () => (await computer.stored()).first?.token);
  const before = await inStorage(computer, 'localStorage');
  await computer.join(key);
  await computer.press('Only for this visit');
  await computer.isPlayingAs('Ada');
  await computer.pick('classic');
  await computer.create('Two on this device');
  await computer.play('b2');
  await computer.goHome();
  await computer.page.reload();
  await computer.isPlayingAs('Ada');
  assert.equal(await inStorage(computer, 'localStorage'), before);
  const visit = await computer.page.evaluate(() => JSON.parse(Object.values(sessionStorage)[0]));

  await computer.press('Sign out');
  await computer.reads('Ada needs their key or card');
  await computer.press('Yes, sign out');
  await computer.press('Close');
  await computer.isPlayingAs('Library');
  assert.deepEqual(
    [await inStorage(computer, 'localStorage'), await inStorage(computer, 'sessionStorage')],
    [before, '{}'],
  );
  const events = () =>
    fetch(`${world.server.url}api/players/${visit[visit.owner].id}/events`, {
      headers: { Authorization: `Bearer ${visit[visit.owner].token}` },
    });
  await until("the visit's token to stop", async () => !(await events()).ok);
});

test('a new key voids the old one, and so does signing out other devices, and each says so first', async () => {
  const { ada, key } = await adaWithKey();
  await ada.press('I have kept it');
  await ada.press('Keep my record');
  await ada.reads('the old key or card stops working');
  await ada.press('Make a new key');
  const [{ key: newer }] = await cardsShown(ada);
  await ada.press('I have kept it');

  const phone = await signIn(key, 'This is my device');
  await phone.reads("That key doesn't work");
  await phone.join(newer);
  await phone.press('This is my device');
  await phone.isPlayingAs('Ada');

  await ada.press('Sign out other devices');
  await ada.reads('Your key or card stops working too');
  await ada.press('Yes, sign them out');
  await ada.reads('Only this browser is Ada now');
  await (await signIn(newer, 'Only for this visit')).reads("That key doesn't work");
});

test('a mistyped key is told apart from a wrong one, and stays to be corrected', async () => {
  const { key } = await adaWithKey();
  const device = await world.visitor();
  await device.press('I am someone else');
  await device.press('I have a key');
  const field = device.page.getByRole('textbox', { name: 'Key' });
  for (const [typed, says] of [
    ['', 'Count them again'],
    [key.slice(1), 'Count them again'],
    [`A${key.slice(1)}`, 'A key has no vowels'],
  ]) {
    await field.fill(typed);
    await device.press('Only for this visit');
    await device.reads(says);
  }
  assert.equal(await inStorage(device, 'sessionStorage'), '{}');
  await field.fill(key);
  await device.press('Only for this visit');
  await device.isPlayingAs('Ada');
});

test("an erased player's key lets nobody in, and their visit elsewhere ends", async () => {
  const { ada, key } = await adaWithKey();
  const school = await signIn(key, 'Only for this visit');
  await school.isPlayingAs('Ada');
  await ada.press('I have kept it');
  await ada.press('Delete my data');
  await ada.press('Yes, delete it');
  await school.reads('This browser is no longer Ada');
  assert.doesNotMatch(await inStorage(school, 'sessionStorage'), /Ada/);
  await (await signIn(key, 'This is my device')).reads("That key doesn't work");
});
