// A newcomer's name, so that nobody is asked for one and two newcomers can be told apart.

// The words are short enough for a player's card on the narrowest phone.
const ADJECTIVES = 'Bold Brave Brisk Calm Cosy Deft Fair Glad Jolly Keen Kind Lucky Merry Neat Noble Swift Wise Witty';
const ANIMALS =
  'Bee Crane Deer Dove Elk Finch Fox Hare Heron Ibis Koala Lark Lynx Orca Otter Owl Robin Seal Tiger Wren';

/** @param {string} words */
function oneOf(words) {
  const choices = words.split(' ');
  return choices[Math.floor(Math.random() * choices.length)];
}

export const defaultName = () => `${oneOf(ADJECTIVES)} ${oneOf(ANIMALS)}`;

/** Whether the page chose this name, rather than a person. @param {string} name */
export function isDefaultName(name) {
  const [adjective, animal] = name.split(' ');
  return name === 'Player 2' || (ADJECTIVES.split(' ').includes(adjective) && ANIMALS.split(' ').includes(animal));
}
