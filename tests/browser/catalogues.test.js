// The build's check of each translation against the English catalogue.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { faultsInTranslation } from '../../server/web/tools/translation.js';

const choice = (variable, ...variants) => `{ $${variable} ->\n ${variants.join('\n ')}\n }`;
const ENGLISH = {
  wins: choice('count', '[one] { $count } win', '*[other] { $count } wins'),
  turn: choice('isMe', '[true] Your turn', "*[false] { $name }'s turn"),
};
const POLISH = {
  wins: choice('count', '[one] { $count } wygrana', '[few] { $count } wygrane', '*[many] { $count } wygranych'),
  turn: 'Ruch: { $name }',
};

const fileOf = (messages) =>
  Object.entries(messages)
    .map(([key, pattern]) => (pattern ? `${key} = ${pattern}\n` : ''))
    .join('');
const faultsWith = (changes) => faultsInTranslation(fileOf({ ...POLISH, ...changes }), 'pl', fileOf(ENGLISH));

test('a translation may have its own plural categories, and leave out a variable that only selects', () => {
  assert.deepEqual(faultsWith({}), []);
});

test('a missing or unused key, a wrong placeholder and a wrong variant are each named', () => {
  assert.deepEqual(faultsWith({ turn: undefined, extra: 'Tak' }), ['turn is missing.', 'Nothing uses extra.']);
  assert.deepEqual(faultsWith({ turn: 'Ruch: { $imie }' }), ['turn leaves out $name.', "turn can't show $imie."]);
  assert.deepEqual(faultsWith({ turn: choice('isMe', '[tak] Twój ruch', '*[false] { $name }') }), [
    'turn lacks the variant [true] of $isMe.',
    'turn has a variant [tak] that $isMe never takes.',
  ]);
});
