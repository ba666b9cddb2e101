// The page in the languages other than English.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { savedAs, setUp } from './support/browser.js';
import { eventsIn, stall } from './support/events.js';
import { sentencesOf } from './support/page-source.js';

const world = setUp();
const NARROW = { width: 320, height: 560 };

const languageOf = ({ page }) => page.evaluate(() => [document.documentElement.lang, document.dir].join(' '));
const leftOf = async (target) => (await target.boundingBox()).x;

/** Where each of some words ends on the right, in an element that holds only text. */
const edgesOf = (target, words) =>
  target.evaluate(({ firstChild: text }, words) => {
    return words.map((word) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + word.length);
      return Math.round(range.getBoundingClientRect().right);
    });
  }, words);

/** Someone whose browser is set to a language, at an address. */
const reader = (locale, path = '') =>
  world.visitor(world.server.url + path, { locale, viewport: NARROW, stored: savedAs('Bo') });

async function joinedIn(locale) {
  const ada = await world.visitor(undefined, { stored: savedAs('Ada') });
  const code = await ada.create();
  const bo = await reader(locale, `r/${code}`);
  await ada.play('b2');
  await bo.square('b2', '[data-mark]').waitFor();
  return { ada, bo, code };
}

test("the page follows the browser's language, and loads no other", async () => {
  for (const [locale, tag] of Object.entries({ 'es-MX': 'es', 'zh-SG': 'zh-Hans', zh: 'zh-Hans', 'fi-FI': 'en' })) {
    const bo = await reader(locale);
    await bo.sees('.start', sentencesOf(tag)['play-a-friend']);
    assert.equal(await languageOf(bo), `${tag} ltr`);
    const loaded = await bo.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    assert.deepEqual([...new Set(loaded.flatMap((name) => /(?:main|more)-(.+)\.js$/.exec(name)?.[1] ?? []))], [tag]);
  }
});

test('in each language, a newcomer is given a name that the server accepts', async () => {
  for (const locale of ['es', 'de', 'pl', 'zh-CN', 'ar']) {
    const ada = await world.visitor();
    const code = await ada.create();
    const bo = await world.visitor(`${world.server.url}r/${code}`, { locale });
    await bo.square('b2').waitFor();
    await ada.sees('.players', (await bo.stored()).first.givenName);
  }
});

test('the menu on Home changes the language, which is remembered', async () => {
  const bo = await reader('en-GB');
  await bo.page.getByLabel('Language').selectOption('Polski');
  await bo.sees('.start', sentencesOf('pl')['play-a-friend']);
  await (await bo.newTab()).sees('.start', sentencesOf('pl')['play-a-friend']);
});

test('each player in a room reads their own language, refusals included', async () => {
  const { ada, bo } = await joinedIn('de-AT');
  const german = sentencesOf('de');
  await ada.sees('.status', "Bo's turn");
  await bo.sees('.players', german.you);
  await bo.tryToPlay('b2');
  const [[, { occupied }]] = german['refusal-kind'];
  await bo.sees('.note', occupied.map((part) => (typeof part === 'string' ? part : 'b2')).join(''));
});

test('Arabic is mirrored, and its board and its code are not', async () => {
  const { bo, code } = await joinedIn('ar-EG');
  assert.equal(await languageOf(bo), 'ar rtl');
  const card = (seat) => bo.page.locator(`.player[data-seat="${seat}"]`);
  assert.ok((await leftOf(card('o'))) < (await leftOf(card('x'))));
  assert.ok((await leftOf(bo.square('a1'))) < (await leftOf(bo.square('c1'))));
  await bo.sees('#caption', `\u2066${code.slice(0, 3)} ${code.slice(3)}\u2069`);
  assert.doesNotMatch(await bo.page.innerText('body'), /[٠-٩]/);
});

test("an Arabic card's facts run from the right, and a name in either script stays beside its rank", async (context) => {
  const { bo } = await joinedIn('ar');
  const [you, wins] = await edgesOf(bo.page.locator('[data-mine] small'), [sentencesOf('ar').you, '0']);
  assert.ok(you > wins);

  const { eventWith, enterBots } = eventsIn(world);
  const { code } = await eventWith(context, {});
  await enterBots(context, code, ['Bob', 'ليلى']);
  await bo.page.goto(`${world.server.url}e/${code}`);
  const rightOf = async (name) => (await edgesOf(bo.page.locator('.standings bdi', { hasText: name }), [name]))[0];
  assert.equal(await rightOf('Bob'), await rightOf('ليلى'));
});

test("on a phone, the organiser's table has room for names beside byes and tiebreaks", async (context) => {
  const { organise, enterBots } = eventsIn(world);
  const { organiser, code } = await organise({ Format: 'swiss', 'Games in a pairing': '1' });
  await organiser.page.setViewportSize(NARROW);
  await enterBots(context, code, ['Merry Heron', 'Noble Crane', 'Lucky Robin'], stall);
  await organiser.press('Start');
  await organiser.sees('.standings', '1 bye');
  const isCut = (names) => names.map((name) => name.scrollWidth > name.clientWidth);
  assert.deepEqual(await organiser.page.locator('.standings bdi').evaluateAll(isCut), [false, false, false]);
});

test('nothing scrolls sideways on a narrow phone', async () => {
  const screens = { '': '.start', '#devices': 'h2', 'puzzle?seed=7': '.square', analysis: '.square' };
  for (const locale of ['de', 'ar', 'pl']) {
    const { bo } = await joinedIn(locale);
    assert.equal((await bo.pageSize())[0], NARROW.width, `${locale}: a room`);
    for (const [path, part] of Object.entries(screens)) {
      await bo.page.goto(world.server.url + path);
      await bo.page.locator(part).first().waitFor();
      assert.equal((await bo.pageSize())[0], NARROW.width, `${locale}: /${path}`);
    }
  }
});
