// Walks through every screen, for the tests of accessibility and fit, and for screenshots.
import { LAN_HOST, clockOf, savedAs } from './browser.js';
import { CLASS, addPupils, finishWithCards, makeGroup, playLesson, signInBots } from './groups.js';
import { playOut } from './visitor.js';

const OTHER_GAMES = {
  cube: '2b2 1a1 1c3 1b1 3a1',
  'silverman-one-diagonal': 'a1 b3 c2',
  crazy: 'a1 b2 c2',
  renju: 'h8 h9 i8 g7 j9 k10 j10 g10',
};

/** Calls `look(name, page)` at each screen. `visitor(url, {stored})` opens a fresh browser profile. */
export async function tour(server, visitor, look) {
  const root = `http://${LAN_HOST}:${server.port}/`;
  // The names are as long as a newcomer's can be.
  const stored = { ...savedAs('Merry Heron', { clock: clockOf(30, 5) }), second: { name: 'Noble Robin' } };
  const host = await visitor(root, { stored });
  const stop = (name, at = host) => look(name, at.page);
  const stopAtDialog = async (name) => {
    await host.page.locator('dialog').waitFor();
    await stop(name);
    await host.press('Close');
  };

  await host.sees('.chosen-game', 'Infinite');
  await stop('home');
  await host.tap(host.page.locator('.chosen-game'));
  await stopAtDialog('picker');
  await host.press('I am someone else');
  await stopAtDialog('someone-else');
  await host.press('Rules');
  await stopAtDialog('rules');

  const code = await host.create();
  await host.page.locator('.qr img').waitFor();
  await stop('waiting');
  await host.tryName('W'.repeat(33));
  await host.sees('dialog .problem', 'too long');
  await stopAtDialog('rename');

  const guest = await visitor(`${root}r/${code}`, { stored: savedAs('Noble Crane') });
  await host.sees('.status', 'Your turn');
  await stop('start');
  await playOut([host, guest], 'b2 a1 c3 a3 a2 c2');
  await host.sees('.status', 'Your turn');
  await stop('playing');
  await host.tryToPlay('b2');
  await host.sees('.note', 'leaving');
  await stop('refused');
  await host.act('Say');
  await stopAtDialog('phrases');
  await guest.act('Take back');
  await guest.act('Say');
  await guest.press('Well played!');
  await host.hears('Well played!');
  await stop('offer');
  await host.act('Decline');

  const stranger = await visitor(`${root}r/${code}`, {});
  await stranger.sees('h1', 'full');
  await stop('full', stranger);
  await stranger.page.goto(`${root}r/ZZZZZZ`);
  await stranger.sees('h1', 'No such room');
  await stop('unknown', stranger);
  await stranger.page.goto(`${root}link#BCDFGHJKMN`);
  await stranger.sees('h1', 'Link this device?');
  await stop('link', stranger);

  await playOut([host, guest], 'b1 b2 a1 c1 b3 a3');
  await guest.act('Rematch');
  await host.sees('.note', 'wants a rematch');
  await stop('over');
  await host.tryName('Lucky Robin');
  await host.button('A new person').waitFor();
  await stopAtDialog('name-or-person');
  await host.act('Review');
  await host.sees('.note', 'can now win');
  await stop('replay');
  await host.act('Try again');
  await stopAtDialog('try-again');
  await host.act('Download');
  await stopAtDialog('download');
  await host.page.goto(`${root}puzzle?seed=7`);
  await host.sees('.status', 'win in 3');
  await stop('puzzle');
  await host.page.goto(`${root}analysis`);
  await host.square('b2').waitFor();
  await stop('analysis');
  await host.goHome();
  await host.press('Your record');
  await host.sees('.games', 'Noble Crane');
  await stop('record');
  await host.goHome();
  await host.press('Devices');
  await host.sees('h2', 'Your data');
  await stop('devices');
  await host.press('Use on another device');
  await host.page.locator('.qr img').waitFor();
  await stopAtDialog('link-code');
  await host.press('Sign out of this device');
  await stopAtDialog('sign-out');
  await host.press('Delete my data');
  await stopAtDialog('delete');

  await host.page.goto(root);
  await host.playComputer('perfect');
  await host.sees('.status', 'Your turn');
  await stop('computer');
  for (const [variant, moves] of Object.entries(OTHER_GAMES)) {
    await host.page.goto(root);
    await host.pick(variant);
    await host.create('Two on this device');
    await playOut([host], moves);
    await stop(variant);
  }
  await host.act('Resign');
  await stop('confirm');
  await host.page.goto(root);
  await host.sees('.unfinished', 'Against');
  await stop('resume');
  await tourOfGroups(server, visitor, look);
}

/** Keys, and a class from its making to the end of its first lesson. */
export async function tourOfGroups(server, visitor, look) {
  const root = `http://${LAN_HOST}:${server.port}/`;
  const teacher = await visitor(root, { stored: savedAs('Ms Okafor') });
  const stop = (name, at = teacher) => look(name, at.page);
  const stopAtDialog = async (name, at = teacher) => {
    await at.page.locator('dialog').waitFor();
    await stop(name, at);
    await at.press('Close');
  };

  await teacher.press('Make a class or club');
  await stopAtDialog('make-group');
  const { code } = await makeGroup(teacher, 'Class 7b', () => stop('own-key'));
  await stop('group-empty');
  await teacher.press('Paste a class list');
  await stopAtDialog('class-list');
  const cards = await addPupils(
    teacher,
    `No.\tName\n${CLASS.map((name, index) => `${index + 1}\t${name}`).join('\n')}`,
    () => stop('class-list-understood'),
  );
  await stop('cards');
  await finishWithCards(teacher);
  await teacher.press('Start an event');
  await teacher.button('Create event').waitFor();
  await stop('event-setup');
  await teacher.press('Create event');
  await teacher.page.waitForURL(/\/e\//);
  const event = teacher.page.url();

  const pupil = await visitor(`${root}c/${code}`, {});
  await pupil.button('I have a card').waitFor();
  await stop('group-outside', pupil);
  await pupil.page.goto(event);
  await pupil.reads("for a group's members");
  await stop('event-outside', pupil);
  await pupil.press('Sign in with your key');
  await stopAtDialog('key-form', pupil);
  await pupil.page.goto(`${root}link#${cards[0].key}`);
  await pupil.reads('Whose device is this?');
  await stop('key-link', pupil);
  await pupil.press('Only for this visit');
  await pupil.sees('.unfinished', 'Class 7b');
  await stop('home-pupil', pupil);

  const players = await signInBots(server, cards.slice(0, 6));
  await stop('event-lobby');
  await playLesson(teacher, event.slice(-6), players, () => stop('event-running'));
  await stop('event-results');
  for (const { socket } of players) socket.terminate();
  await teacher.press('Back to the group');
  await teacher.sees('.ladder', CLASS[0]);
  await stop('group');
  await teacher.press(CLASS[1]);
  await stopAtDialog('group-member');
  await teacher.press('Start an event');
  await teacher.page.waitForURL(/\/e\//);
  await pupil.page.goto(`${root}c/${code}`);
  await pupil.button('Go to the event').waitFor();
  await stop('group-pupil', pupil);
}

export const SIZES = [
  { width: 320, height: 560 },
  { width: 360, height: 560 },
  { width: 568, height: 320 },
  { width: 740, height: 360 },
  { width: 1440, height: 900 },
];
