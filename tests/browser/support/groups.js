// Keys, groups and their cards, as a teacher comes by them.
import { Bot } from './bot.js';

export const CLASS =
  `Amara Bashir, Ben Carter, Chloé Dubois, Dev Patel, Eleni Papadopoulou, Farid Haidari, Grace Okonkwo,
  Hana Kim, Isaac Levy, Jakub Wiśniewski, Kira Novak, Liam O'Brien, Maya Singh, Noah Jones, Olivia Rossi, Priya Nair,
  Quinn Murphy, Rosa García, Sam Lee, Sam Lee, Tariq Aziz, Uma Rao, Viktor Horvat, Wen Zhang, Ximena Flores, Yusuf Demir,
  Zoë Baker, Maximiliana Featherstonehaugh, ليلى حسن, Ava Stone`.split(/,\s+/);

/** The cards on screen, once their QR codes have come. */
export async function cardsShown({ page }) {
  await page.locator('.key-card').first().waitFor();
  await page.locator('.key-card .qr:not(:has(img))').first().waitFor({ state: 'detached' });
  return page.$$eval('.key-card', (cards) =>
    cards.map((card) => ({
      name: card.querySelector('strong').textContent,
      key: card.querySelector('.code span').textContent.replaceAll(' ', ''),
    })),
  );
}

/** From Home, for someone who has no key yet. `atKey` is called while their key is shown. */
export async function makeGroup(teacher, name, atKey) {
  await teacher.press('Make a class or club');
  await teacher.page.getByRole('textbox', { name: teacher.label("The group's name") }).fill(name);
  await teacher.press('Make it');
  const [{ key }] = await cardsShown(teacher);
  await atKey?.();
  await teacher.press('I have kept it');
  await teacher.sees('.group-title', name);
  return { code: teacher.page.url().slice(-6), key };
}

export async function pasteList(teacher, text) {
  await teacher.press('Paste a class list');
  await teacher.page.getByRole('textbox').fill(text);
  await teacher.press('Next');
}

/** From the group's page, as far as the sheet of cards. `atPreview` is called before they are added. */
export async function addPupils(teacher, text, atPreview) {
  await pasteList(teacher, text);
  await teacher.button('Add them, and make cards').waitFor();
  await atPreview?.();
  await teacher.press('Add them, and make cards');
  await teacher.page.locator('dialog').waitFor({ state: 'detached' });
  return cardsShown(teacher);
}

export async function finishWithCards(teacher) {
  await teacher.press('Done');
  await teacher.press('Discard the cards');
}

export const signInBots = (server, cards) => Promise.all(cards.map(({ key }) => Bot.greet(server, { link_code: key })));

/** From an arena's screen: the bots enter, and it is ended once each has finished a game. */
export async function playLesson(teacher, code, bots, whileRunning) {
  for (const bot of bots) await bot.request({ type: 'join_event', code });
  await teacher.press('Start');
  await teacher.page
    .locator('.standings li')
    .filter({ hasText: /[1-9]\u200f?–\d\u200f?–\d/ })
    .nth(bots.length / 2 - 1)
    .waitFor();
  await whileRunning?.();
  await teacher.press('End');
  await teacher.press('Yes, end it');
  await teacher.button('Share results').waitFor();
}
