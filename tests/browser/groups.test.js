// A class or a club: its cards, its lessons and its page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Bot } from './support/bot.js';
import { DESKTOP, savedAs, setUp } from './support/browser.js';
import {
  CLASS,
  addPupils,
  cardsShown,
  finishWithCards,
  makeGroup,
  pasteList,
  playLesson,
  signInBots,
} from './support/groups.js';

const world = setUp();

/** A teacher at the page of a new group, with cards for these pupils. */
async function classOf(names = []) {
  const teacher = await world.visitor(undefined, { stored: savedAs('Ms Okafor'), ...DESKTOP });
  const group = await makeGroup(teacher, 'Class 7b');
  const cards = names.length ? await addPupils(teacher, names.join('\n')) : [];
  if (names.length) await finishWithCards(teacher);
  return { teacher, cards, ...group, link: teacher.page.url() };
}

/** A wiped computer, on which a card has been scanned. */
async function scan({ key }) {
  const computer = await world.visitor(`${world.server.url}link#${key}`);
  await computer.press('Only for this visit');
  return computer;
}

const openFromHome = (visitor, text) => visitor.tap(visitor.page.locator('.unfinished .row').filter({ hasText: text }));

/** Makes the page poll now, as it does when its tab comes into sight. */
const lookAgain = ({ page }) => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));

async function codeOfEvent({ page }) {
  await page.waitForURL(/\/e\//);
  return page.url().slice(-6);
}

test('a pasted list is shown before it is added, and its cards print ten to a page', async () => {
  const { teacher } = await classOf();
  await pasteList(teacher, '1\n2\n');
  await teacher.reads('That list has no names in it');
  await teacher.press('Close');
  const list = `No.\tName\n${CLASS.map((name, index) => `${index + 1}\t${name}`).join('\n\n')}`;
  const cards = await addPupils(teacher, list, async () => {
    await teacher.reads('30 names to add');
    await teacher.sees('mark', 'Sam Lee (2)');
    await teacher.sees('.skipped', 'a heading');
  });
  assert.equal(new Set(cards.map(({ key }) => key)).size, 30);

  await teacher.press('Done');
  await teacher.reads("These keys can't be shown again");
  await teacher.press('Cancel');
  await teacher.goHome();
  await openFromHome(teacher, 'Class 7b');
  assert.deepEqual(await cardsShown(teacher), cards, 'leaving the screen loses no card');
  const [warning] = await Promise.all([
    teacher.page.waitForEvent('dialog'),
    teacher.page.evaluate(() => void setTimeout(() => location.reload())),
  ]);
  assert.equal(warning.type(), 'beforeunload');
  await warning.dismiss();

  const margin = { top: '0.5in', right: '0.5in', bottom: '0.5in', left: '0.5in' };
  for (const format of ['A4', 'Letter']) {
    const pdf = await teacher.page.pdf({ format, margin });
    assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, 3, format);
  }
  await teacher.press('Done');
  await teacher.sees('.group-title', '30 members');
  await pasteList(teacher, `${CLASS[0]}\nNew Pupil`);
  await teacher.reads('1 name to add');
  await teacher.sees('.skipped', 'a member already');
});

test('a long list goes in several requests, and a lost answer gives each pupil one card that works', async () => {
  const teacher = await world.visitor(undefined, { stored: savedAs('Ms Okafor') });
  await makeGroup(teacher, 'School');
  const names = Array.from({ length: 90 }, (_, index) => `Александра Константинова ${index + 1}`);
  let hasLostOne = false;
  const additions = [];
  await teacher.page.routeWebSocket('**/ws', (page) => {
    const server = page.connectToServer();
    page.onMessage((message) => {
      if (JSON.parse(message).action === 'add') additions.push(JSON.parse(message).key);
      server.send(message);
    });
    server.onMessage((message) => {
      if (hasLostOne || JSON.parse(message).type !== 'group_keys') return page.send(message);
      hasLostOne = true;
      page.close();
    });
  });
  await teacher.page.reload();
  const cards = await addPupils(teacher, names.join('\n'));
  assert.deepEqual(
    cards.map(({ name }) => name),
    names,
  );
  assert.deepEqual([additions.length, new Set(additions).size], [3, 2]);
  await finishWithCards(teacher);
  await teacher.sees('.group-title', '90 members');
  await (await scan(cards[0])).isPlayingAs(names[0]);
});

test('two lessons: a card leads to the event, the ladder follows, and the next event is one press', async (context) => {
  const { teacher, cards, key, link } = await classOf(['Ada', 'Bo', 'Cy']);
  await teacher.press('Start an event');
  await teacher.page.getByLabel('Game', { exact: true }).selectOption('classic');
  await teacher.page.getByLabel('Length').selectOption({ label: '20 minutes' });
  await teacher.press('Create event');
  const first = await codeOfEvent(teacher);
  const cy = await scan(cards[2]);
  await openFromHome(cy, 'Classic arena');
  await cy.sees('.own', 'You are in');
  await cy.press('Pause');
  await cy.press('Back to the group');
  await cy.button('Go to the event').waitFor();

  const bots = await signInBots(world.server, cards.slice(0, 2));
  context.after(() => bots.forEach(({ socket }) => socket.terminate()));
  await playLesson(teacher, first, bots);
  await cy.sees('.ladder', /Ada.*\d{4}\?/);
  await cy.tap(cy.page.locator('.past-events .row').filter({ hasText: 'Won by' }));
  await cy.sees('.standings', 'Ada');
  await cy.press('Back to the group');
  const [download] = await Promise.all([cy.page.waitForEvent('download'), cy.press('Download CSV')]);
  assert.equal(download.suggestedFilename(), 'Class 7b.csv');
  assert.match(readFileSync(await download.path(), 'utf8'), /^\ufeffname,Classic rating,events,.*\r?\nAda,\d+,1,/);

  const nextWeek = await world.visitor(link, DESKTOP);
  await nextWeek.press('I have a card');
  await nextWeek.page.getByRole('textbox').fill(key);
  await nextWeek.press('This is my device');
  await nextWeek.press('Start an event');
  const second = await codeOfEvent(nextWeek);
  const { variant, duration_ms: lengthMs, members_only: isForMembers } = await world.server.api(`events/${second}`);
  assert.deepEqual([second === first, variant, lengthMs, isForMembers], [false, 'classic', 20 * 60_000, true]);
});

test("an outsider at a group's event is told so, and enters after signing in with a card", async () => {
  const { teacher, cards } = await classOf(['Ada']);
  await teacher.press('Start an event');
  await teacher.press('Create event');
  const stranger = await world.visitor();
  await stranger.join(await codeOfEvent(teacher));
  await stranger.reads("This event is for a group's members");
  assert.deepEqual(await stranger.actions(), ['Sign in with your key']);
  assert.equal(await stranger.button('Back to the group').count(), 0);
  await stranger.press('Sign in with your key');
  await stranger.page.getByRole('textbox').fill(cards[0].key);
  await stranger.press('Only for this visit');
  await stranger.sees('.own', 'You are in');
  await teacher.sees('.standings', 'Ada');
});

test('people join by the code, challenge each other and leave; closed entry and a wrong code say why', async () => {
  const { teacher, code, link } = await classOf();
  const ada = await world.visitor(undefined, { stored: savedAs('Ada') });
  await ada.join(code.toLowerCase());
  await ada.button('Join as Ada').waitFor();
  assert.doesNotMatch(await ada.page.innerText('body'), /Class 7b|Okafor/);
  await ada.press('Join as Ada');
  await ada.button('Keep my record').waitFor();
  const bo = await world.visitor(`${world.server.url}r/${code}`);
  await bo.press('Join');
  await bo.page.getByRole('textbox').fill('Bo');
  await bo.press('Join');
  await bo.press('Ada');
  await bo.press('Challenge');
  await bo.reads('Ada will find your challenge');
  await ada.goHome();
  await openFromHome(ada, 'Against Bo');
  await Promise.all([ada.sees('.players', 'Bo'), bo.sees('.players', 'Ada')]);

  await teacher.press('Close entry');
  await teacher.sees('.group-title', '2 members');
  await ada.page.goto(link);
  await ada.press('Leave the group');
  await ada.press('Yes, leave');
  await ada.isPlayingAs('Ada');
  await ada.page.goto(`${world.server.url}e/${code}`);
  await ada.press('Join as Ada');
  await ada.reads('This group takes no new members');
  await ada.page.goto(`${world.server.url}c/ZZZZZZ`);
  await ada.press('Join as Ada');
  await ada.reads('There is no group with this code');
});

test('a lost card is replaced, a pupil is renamed and removed, and the group is deleted', async () => {
  const { teacher, cards, link } = await classOf(['Ada', 'Bo']);
  const finder = await scan(cards[0]);
  await finder.isPlayingAs('Ada');
  await teacher.press('Ada');
  await teacher.press('Replace lost card');
  const [card] = await cardsShown(teacher);
  await finishWithCards(teacher);
  await finder.reads('This browser is no longer Ada');

  await teacher.press('Ada');
  await teacher.press('Rename');
  await teacher.page.getByRole('textbox').fill('Ada L');
  await teacher.press('Save');
  await teacher.press('Bo');
  await teacher.press('Remove');
  await teacher.press('Yes, remove');
  await teacher.sees('.group-title', '1 member');
  await (await scan(card)).isPlayingAs('Ada L');
  await (await scan(cards[1])).reads("That key doesn't work");

  const cy = await world.visitor(link, { stored: savedAs('Cy') });
  await cy.press('Join as Cy');
  await cy.sees('.members', 'Ada L');
  await teacher.press('Delete the group');
  await teacher.press('Yes, delete it');
  await teacher.isPlayingAs('Ms Okafor');
  await lookAgain(cy);
  await cy.reads('You are no longer in this group');
});

test('past events go on beyond the first hundred', async (context) => {
  const organiser = await Bot.connect(context, world.server, 'Organiser');
  const { code } = await organiser.request({ type: 'create_group', name: 'Club' });
  for (let number = 1; number <= 102; number++) {
    await organiser.request({ type: 'create_event', group: code, name: `Evening ${number}` });
    await organiser.request({ type: 'manage_event', action: 'end' });
  }
  const ada = await world.visitor(`${world.server.url}c/${code}`, { stored: savedAs('Ada') });
  await ada.press('Join as Ada');
  const rows = ada.page.locator('.past-events .row');
  for (const count of [25, 45, 65, 85, 102]) {
    await ada.press('Older events');
    await rows.nth(count - 1).waitFor();
  }
  assert.equal(new Set(await rows.locator('strong').allTextContents()).size, 102);
  assert.equal(await ada.button('Older events').count(), 0);
});
