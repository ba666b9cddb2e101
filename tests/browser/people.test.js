// Several people use one browser, and nobody is taken for another.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { savedAs, setUp } from './support/browser.js';
import { until } from './support/server.js';
import { playOut } from './support/visitor.js';

const world = setUp();

const X_WINS = 'a1 b1 a2 b2 a3';

const seated = async (code) => (await world.server.api(`rooms/${code}`)).players;
const everythingStored = ({ page }) => page.evaluate(() => JSON.stringify([{ ...localStorage }, history.state]));

async function signOut(visitor, name, warning) {
  await visitor.press('I am someone else');
  await visitor.press(`Sign ${name} out of this device`);
  await visitor.reads(warning);
  await visitor.press('Yes, sign out');
  await visitor.reads(`This browser keeps nothing of ${name}.`);
  await visitor.press('Close');
}

/** Sam's laptop, on which Tom is kept too, and Tom's own phone. */
async function laptopAndPhone() {
  const phone = await world.visitor(undefined, { stored: savedAs('Tom') });
  const tom = await until("Tom's token", async () => {
    const { first } = await phone.stored();
    return first?.token && first;
  });
  const laptop = await world.visitor(undefined, { stored: { ...savedAs('Sam'), second: tom } });
  return { laptop, phone };
}

test('Home says who I am, and someone else gets a record and games of their own', async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], X_WINS);
  await ada.goHome();
  await ada.isPlayingAs('Ada');
  const otherTab = await ada.newTab();
  await ada.startAs('Sam');
  await otherTab.isPlayingAs('Sam');
  await ada.press('Your record');
  await ada.reads('No games yet');
  await ada.press('Home');

  await ada.press('I am someone else');
  await ada.page.getByRole('textbox', { name: 'Name' }).fill('ada');
  await ada.press('Start');
  await ada.reads('Ada already plays here.');
  await ada.press('Play as Ada');
  await ada.press('Your record');
  await ada.reads('Beat Bo');
});

test('a name that the page made up, and nobody played as, is not kept', async () => {
  const sam = await world.visitor();
  const { name } = await until('the welcome', async () => {
    const { first } = await sam.stored();
    return first?.token && first;
  });
  await sam.startAs('Sam');
  await until('it to be forgotten', async () => !(await everythingStored(sam)).includes(name));
});

test("a new person who types over a name gets neither that player's record nor their open game", async () => {
  const { ada, bo, code } = await world.pair();
  await playOut([ada, bo], 'b2 a1');
  await ada.tryName('Sam');
  await ada.reads('Is Sam a new person, or a new name for Ada?');
  await ada.press('A new person');
  await ada.isPlayingAs('Sam');
  assert.equal((await seated(code)).x.name, 'Ada');
  await ada.switchTo('Ada');
  await ada.tap(ada.page.getByRole('button', { name: 'Against Bo' }));
  await ada.play('c3');
});

test("after a game, a new person takes the seat, and the opponent's record keeps the former name", async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], X_WINS);
  await ada.tryName('Sam');
  await ada.press('A new person');
  await bo.hears('Sam joined.');
  await bo.goHome();
  await bo.press('Your record');
  await bo.reads('Lost to Ada');
});

test('a new name keeps the record', async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], X_WINS);
  await ada.tryName('Adele');
  await ada.press('A new name');
  await bo.reads('Adele wins');
  await ada.goHome();
  await ada.isPlayingAs('Adele');
  await ada.press('Your record');
  await ada.reads('Beat Bo');
});

test('a link puts a newcomer at the board with no form, and their first name asks nothing', async () => {
  const ada = await world.visitor();
  await ada.create();
  const bo = await world.visitor(ada.page.url());
  await playOut([ada, bo], 'b2 a1');
  await bo.tryName('Bo');
  await ada.reads('Bo played a1.');
});

test("on one device, a guest who types over the owner's made-up name doesn't take the record", async () => {
  const both = await world.visitor(undefined, { stored: savedAs('Brave Otter') });
  await both.create('Two on this device');
  await playOut([both], X_WINS);
  await both.tryName('Gus', 'X');
  await both.press('A new person');
  await both.reads("Gus's turn (X)");
  await both.goHome();
  await both.isPlayingAs('Brave Otter');
  assert.equal((await world.server.recordOf((await both.stored()).first)).wins, 1);
});

test('someone who is known here types their name in a computer game, and plays as themselves', async () => {
  const { laptop, phone } = await laptopAndPhone();
  const samsRoom = await laptop.playComputer();
  await laptop.play('b2');
  await laptop.tryName('tom');
  await laptop.press('Play as Tom');
  await until("Tom's room", () => !laptop.page.url().endsWith(samsRoom));
  await laptop.play('b2');
  const { x, o } = await seated(laptop.page.url().slice(-6));
  assert.deepEqual([x.id, o.id], [(await phone.stored()).first.id, 'computer-easy']);
  assert.equal((await seated(samsRoom)).x.name, 'Sam');
});

test("signing out of a linked computer leaves nothing there, and stops only that computer's token", async () => {
  const { ada, bo } = await world.pair();
  await playOut([ada, bo], X_WINS);
  await ada.goHome();
  await ada.press('Devices');
  await ada.press('Use on another device');
  const school = await world.visitor(await ada.page.getByText(/^http\S+$/).innerText());
  await school.press('Link this device');
  await school.reads('You are Ada here too');
  const stored = await school.stored();
  const linked = stored[stored.owner];
  assert.equal((await world.server.recordOf(linked)).wins, 1);
  await school.press('Home');
  const otherTab = await school.newTab();
  await otherTab.press('Devices');
  await otherTab.reads('You are Ada.');

  await signOut(school, 'Ada', 'Ada was also signed in on 1 other device');
  await otherTab.reads(/You are (?!Ada)/);
  assert.doesNotMatch(await everythingStored(school), new RegExp(`Ada|${linked.id}|${linked.token}`));
  await until('the token to stop', async () => (await world.server.recordOf(linked)).error);
  assert.equal((await world.server.recordOf((await ada.stored()).first)).wins, 1);
});

test("signing out of a player's only device warns of the loss", async () => {
  const kim = await world.visitor(undefined, { stored: savedAs('Kim') });
  await signOut(kim, 'Kim', "This is Kim's only device");
});

test('signing out works with no network, and the server is told when it returns', async (context) => {
  const { relay, ada } = await world.gameThroughRelay(context);
  await ada.resign();
  const { first } = await ada.stored();
  await ada.goHome();
  await ada.press('I am someone else');
  await ada.press('Close');
  relay.cut();
  await signOut(ada, 'Ada', "this may be Ada's only device");
  assert.doesNotMatch(await everythingStored(ada), new RegExp(`Ada|${first.id}|${first.token}`));
  assert.equal((await world.server.recordOf(first)).losses, 1);
  relay.mend();
  await until('the token to stop', async () => (await world.server.recordOf(first)).error);
});

test('a laptop that knows both players never takes the seat of the one who is on their phone', async () => {
  const { laptop, phone } = await laptopAndPhone();
  const code = await laptop.create();
  await phone.join(code);
  await playOut([laptop, phone], 'b2 a1 c3');
  await phone.page.goto('about:blank');
  await laptop.reads('Tom is away');
  await laptop.page.reload();
  await laptop.reads('Tom is away');
  await laptop.tryToPlay('a3');
  await laptop.sees('.note[data-kind=problem]', /turn/);
  await phone.page.goBack();
  await phone.play('a2');

  await phone.page.close();
  await laptop.act('Play both sides');
  await laptop.press('Yes, both here');
  await playOut([laptop], 'b1 c1');
});

test('a game begun on one device resumes there with both seats, until one player moves to their phone', async () => {
  const { laptop, phone } = await laptopAndPhone();
  const code = await laptop.create('Two on this device');
  await playOut([laptop], 'b2 a1');
  await laptop.goHome();
  await laptop.tap(laptop.page.getByRole('button', { name: 'Against Tom' }));
  await playOut([laptop], 'c3 a3');

  await phone.join(code);
  await laptop.reads('Your turn (X)');
  await laptop.play('a2');
  await phone.page.goto('about:blank');
  await laptop.page.reload();
  await laptop.reads('Tom is away');
});

test('a host who opens their link again after a guest has left is not seated against themselves', async () => {
  const { ada, bo, code } = await world.pair();
  await playOut([ada, bo], X_WINS);
  await bo.act('Leave');
  await bo.press('Yes, leave');
  await ada.reads('Bo left.');
  const second = await ada.newTab();
  await second.reads('This is your room');
  assert.equal((await seated(code)).o, null);
  await world.visitor(ada.page.url(), { stored: savedAs('Cy') });
  await ada.hears('Cy joined.');
});

test('a full room offers its seat to the person on this device who holds it', async () => {
  const { ada, code } = await world.pair();
  await ada.goHome();
  await ada.startAs('Sam');
  await ada.join(code);
  await ada.press('Play as Ada');
  await ada.play('b2');
});
