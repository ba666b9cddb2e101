// What a player cancels never happens, and what can no longer be stopped offers no Cancel.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setUp } from './support/browser.js';
import { until } from './support/server.js';
import { playOut } from './support/visitor.js';

const world = setUp();

/** A link that can stall without closing, and then deliver everything that was written to it. */
class StallingLink {
  /** The types of the messages that have reached the server. */
  delivered = [];
  waiting = [];
  #stallsAt = () => false;

  prepare = (profile) =>
    profile.routeWebSocket('**/ws', (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) => {
        const { type } = JSON.parse(text);
        const deliver = () => this.delivered.push(type) && server.send(text);
        if (this.waiting.length || this.#stallsAt(type)) this.waiting.push(deliver);
        else deliver();
      });
    });

  /** It stalls at the next message, or at the next of that type. */
  stall(type) {
    this.#stallsAt = (each) => !type || each === type;
  }

  recover() {
    this.#stallsAt = () => false;
    for (const deliver of this.waiting.splice(0)) deliver();
  }
}

async function gameOverStallingLink() {
  const link = new StallingLink();
  const game = await world.pair({ hostOptions: { prepare: link.prepare } });
  await playOut([game.ada, game.bo], 'b2 a1');
  return { link, ...game };
}

/** Requests are taken in order, so once this one is answered, any that was waiting has been sent too. */
async function askForLinkCode(visitor) {
  await visitor.press('Use on another device');
  await visitor.reads('It works once');
  await visitor.press('Close');
}

const ON_DEVICES = [
  { action: 'Delete my data', yes: 'Yes, delete it', type: 'erase' },
  { action: 'Sign out other devices', yes: 'Yes, sign them out', type: 'unlink' },
];

for (const { action, yes, type } of ON_DEVICES) {
  test(`"${action}", cancelled while the link is stalled, doesn't happen when it recovers`, async () => {
    const link = new StallingLink();
    const ada = await world.visitor(`${world.server.url}#devices`, { prepare: link.prepare });
    await ada.press(action);
    link.stall();
    await ada.press(yes);
    await ada.press('Cancel');
    link.recover();
    await askForLinkCode(ada);
    await askForLinkCode(ada);
    assert.ok(!link.delivered.includes(type));
  });
}

test('deleting my data, dismissed with Escape while offline, leaves the record whole', async (context) => {
  const { relay, ada } = await world.gameThroughRelay(context);
  await ada.resign();
  const { first } = await ada.stored();
  await ada.goHome();
  await ada.press('Devices');
  await ada.press('Delete my data');
  relay.cut();
  await ada.press('Yes, delete it');
  await ada.page.keyboard.press('Escape');
  relay.mend();
  await askForLinkCode(ada);
  await askForLinkCode(ada);
  assert.equal((await world.server.recordOf(first)).losses, 1);
});

for (const [action, yes] of Object.entries({ Resign: 'Yes, resign', Leave: 'Yes, leave' })) {
  test(`"Keep playing" after "${yes}" keeps playing, on a stalled link`, async () => {
    const { link, ada, bo, room } = await gameOverStallingLink();
    await ada.act(action);
    link.stall();
    await ada.press(yes);
    await ada.press('Keep playing');
    link.recover();
    await playOut([ada, bo], 'c3 a3');
    assert.equal((await room()).status, 'playing');
  });
}

test('"Keep playing" works while the page is reconnecting, and Resign still works afterwards', async (context) => {
  const { relay, ada, bo } = await world.gameThroughRelay(context);
  await ada.act('Resign');
  relay.swallow('up');
  await ada.press('Yes, resign');
  relay.cut();
  await ada.reads('Reconnecting');
  await ada.press('Keep playing');
  relay.mend();
  await playOut([ada, bo], 'c3 a3');
  await ada.reads('Your turn');
  await ada.resign();
});

test('a new name whose dialog was closed is not taken later', async () => {
  const { link, ada, bo, room } = await gameOverStallingLink();
  await ada.tryName('Adele');
  await ada.button('A new name').waitFor();
  link.stall();
  await ada.press('A new name');
  await ada.press('Close');
  link.recover();
  await playOut([ada, bo], 'c3 a3');
  assert.equal((await room()).players.x.name, 'Ada');
});

test('once a request has left, nothing offers to cancel it', async () => {
  const { link, ada } = await gameOverStallingLink();
  link.stall('resign');
  await ada.act('Resign');
  await ada.press('Yes, resign');
  await until('the resignation to leave', () => link.waiting.length);
  assert.ok(await ada.button('Keep playing').isDisabled());
  link.recover();
  await ada.reads('you resigned');

  await ada.goHome();
  await ada.press('Devices');
  link.stall('erase');
  await ada.press('Delete my data');
  await ada.press('Yes, delete it');
  await until('the request to leave', () => link.waiting.length);
  await ada.page.keyboard.press('Escape');
  assert.deepEqual([await ada.button('Cancel').isDisabled(), await ada.button('Close').isDisabled()], [true, true]);
  link.recover();
  await ada.reads('Your data is deleted');
});
