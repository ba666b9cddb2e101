// Loading the sentences of the reader's language.
import { assetUrl } from '../app/assets';
import { addSentences } from './catalogue';

/** `main` has those that Home and a room need, and `more` has the rest. */
export async function loadSentences(part: 'main' | 'more'): Promise<void> {
  const { default: messages } = await import(assetUrl(`${part}-en.js`));
  addSentences('en', messages);
}
