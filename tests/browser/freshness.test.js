// What a screen says follows the server, and is never left over from an earlier moment or another device.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { savedAs, setUp } from './support/browser.js';
import { eventsIn, stall } from './support/events.js';
import { playOut } from './support/visitor.js';

const world = setUp();
const { eventWith, enterBots, entrant, organise } = eventsIn(world);

const X_WINS = 'a1 b1 a2 b2 a3';

test("a rename on one device is not undone by the player's other one, and a record knows them by one name", async () => {
  const { ada, bo, room } = await world.pair();
  await playOut([ada, bo], X_WINS);
  const stored = await bo.stored();
  await bo.rename('Bob');
  const otherDevice = await world.visitor(undefined, { stored });
  await otherDevice.isPlayingAs('Bob');
  assert.equal((await room()).players.o.name, 'Bob');

  await ada.act('Rematch');
  await bo.act('Rematch');
  await playOut([bo, ada], X_WINS);
  await ada.goHome();
  await ada.press('Your record');
  await ada.reads('Beat Bob');
  await ada.reads('Lost to Bob');
});

test('a full room says when a seat is freed, and whoever lost it is first offered something else', async () => {
  const { ada, bo: stranger } = await world.pair({ first: 'o' });
  const friend = await world.visitor(ada.page.url(), { stored: savedAs('Cy') });
  await friend.sees('h1', 'This room is full');
  await ada.act('Free seat');
  await ada.press('Yes, free it');
  await stranger.sees('.primary', 'New game');
  await friend.press('Take the seat');
  await friend.sees('.status', 'Your turn (O)');
  assert.doesNotMatch(await friend.page.innerText('#caption'), /Round/);
});

test('a seat that was freed while its player was away is explained in plain words', async () => {
  const { ada, bo } = await world.pair();
  await bo.page.goto('about:blank');
  await ada.sees('.status', 'Bo is away');
  assert.doesNotMatch(await ada.page.innerText('.note'), /away/, 'it is said once');
  await ada.act('Free seat');
  await ada.press('Yes, free it');
  await ada.sees('.status', 'Waiting for a friend');
  await bo.page.goBack();
  await bo.reads('Your seat was freed');
});

test('a link code gives way to "Linked" once it is used', async () => {
  const ada = await world.visitor(`${world.server.url}#devices`, { stored: savedAs('Ada') });
  await ada.press('Use on another device');
  const device = await world.visitor(await ada.page.innerText('p.link'));
  await device.press('Link this device');
  await ada.sees('dialog h1', 'Linked');
  assert.equal(await ada.page.locator('.code').count(), 0);
});

test('"No answer from" goes when the connection is back', async (context) => {
  const relay = await world.relay(context);
  const ada = await world.visitor(relay.url);
  await ada.isPlayingAs('.+');
  relay.cut();
  await ada.sees('.problem', 'No answer from');
  relay.mend();
  await ada.page.locator('.problem:empty').waitFor();
});

test('a deletion whose answer is lost ends as one that was answered', async (context) => {
  const relay = await world.relay(context);
  const prepare = (profile) =>
    profile.routeWebSocket('**/ws', (socket) =>
      socket.connectToServer().onMessage((text) => (text.includes('"erased"') ? socket.close() : socket.send(text))),
    );
  const ada = await world.visitor(`${relay.url}#devices`, { stored: savedAs('Ada'), prepare });
  await ada.press('Delete my data');
  await ada.press('Yes, delete it');
  await ada.sees('h1', 'Your data is deleted');
  assert.equal(await ada.page.locator('dialog').count(), 0);
  assert.equal((await ada.stored()).first, undefined);
});

test('a blank name is refused, and so are those that the server keeps for itself', async () => {
  const ada = await world.visitor(undefined, { stored: savedAs('Ada') });
  await ada.press('I am someone else');
  for (const [name, reason] of [
    [' \u200b\u3164', 'Type a name'],
    ['computer', 'kept for'],
    ['Deleted player', 'kept for'],
  ]) {
    await ada.page.getByRole('textbox', { name: 'Name' }).fill(name);
    await ada.press('Start');
    await ada.sees('dialog .problem', reason);
  }
});

test("an event's refusal goes once its cause has, and a game to watch follows a rename", async (context) => {
  const { organiser, code } = await organise();
  await organiser.press('Start');
  await organiser.sees('.problem', 'needs two players');
  const [bot] = await enterBots(context, code, ['Ada', 'Bo'], stall);
  await organiser.page.getByText('needs two players').waitFor({ state: 'detached' });
  await organiser.press('Start');
  await organiser.sees('.live-games', 'Ada');
  await bot.request({ type: 'rename', name: 'Adele' });
  await organiser.sees('.live-games', 'Adele');
});

test('an organiser moves their play from the projector to a phone, for good', async (context) => {
  const { organiser, code } = await organise();
  const phone = await world.visitor(`${world.server.url}e/${code}`, { stored: await organiser.stored() });
  await phone.button('Play too').waitFor();
  await organiser.press('Play too');
  await organiser.reads('You play from this device');
  await phone.reads('Your games open on another of your devices');
  await phone.press('Play here');
  await organiser.reads('Your games open on another of your devices');
  await organiser.page.reload();
  await enterBots(context, code, ['Bo'], stall);
  await organiser.press('Start');
  await phone.sees('.players', 'Bo');
  await organiser.sees('.own', 'Your game is on');
});

test('a removed entrant is not offered entry, even after a reload', async (context) => {
  const { code, manage } = await eventWith(context, {});
  const ada = await entrant('Ada', code);
  await manage('remove', (await ada.stored()).first.id);
  await ada.reads('no longer in this event');
  await ada.page.reload();
  await ada.reads('no longer in this event');
  assert.deepEqual(await ada.actions(), []);
});

test("the day's puzzle keeps its misses across a reload, and says when the network is down", async (context) => {
  const relay = await world.relay(context);
  const puzzle = await world.server.api('puzzle');
  const query = `variant=infinite&first=${puzzle.first}&moves=${puzzle.moves.join('+')}&wins_in=3`;
  const ada = await world.visitor(`${relay.url}puzzle`);
  await ada.sees('.status', 'win in 3');
  const open = await ada.squares(':not([aria-disabled])');
  const tries = await Promise.all(open.map((move) => world.server.api(`puzzle/try?${query}&move=${move}`)));
  relay.cut();
  await ada.tryToPlay(tries.find((tried) => !tried.is_right).position.last);
  await ada.sees('.note', 'No answer from');
  relay.mend();
  await ada.sees('.status', 'Not ');
  await ada.page.reload();
  await ada.sees('.status', 'win in 3');
  assert.equal((await ada.stored()).dayPuzzles.infinite.misses, 1);
});

test('a second Bo is told their name in the event, and an opponent who is removed is not said to resign', async (context) => {
  const { code, manage } = await eventWith(context, {});
  await enterBots(context, code, ['Bo'], stall);
  const bo = await entrant('Bo', code);
  await bo.sees('.own', 'Here you are Bo (2)');
  await manage('start');
  await bo.sees('.status', 'turn');
  const { standings } = await world.server.api(`events/${code}`);
  await manage('remove', standings.find(({ name }) => name === 'Bo').id);
  await bo.hears('You win: the other side forfeited.');
});
