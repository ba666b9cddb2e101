// A newcomer's name, so that nobody is asked for one and two newcomers can be told apart.
import { load } from '../app/storage';
import { t, withoutIsolates } from '../text/catalogue';

function allNames(): string[] {
  const [adjectives, animals] = [t('name-adjectives'), t('name-animals')].map((words) => words.split(/\s+/));
  return adjectives.flatMap((adjective) =>
    animals.map((animal) => withoutIsolates(t('default-name', { adjective, animal }))),
  );
}

export function defaultName(): string {
  const names = allNames();
  return names[Math.floor(Math.random() * names.length)];
}

/** Whether the page chose this name, in this language or another, rather than a person. */
export function isDefaultName(name: string): boolean {
  const wasGiven = Object.values(load()).some((kept) => kept?.givenName === name);
  // Release 1 stored "Player 2" for a device's second player.
  return wasGiven || name === 'Player 2' || allNames().includes(name);
}
