// A person who is told what to do in English, and uses the page in another language.
import { sentencesOf } from './page-source.js';
import { Visitor } from './visitor.js';

const VALUE = '\0';

/** Each way in which a pattern can come out, with a sign where a value goes. */
function wordingsOf(pattern) {
  if (typeof pattern === 'string') return [pattern];
  return pattern.reduce((starts, part) => starts.flatMap((start) => endingsOf(part).map((end) => start + end)), ['']);
}

function endingsOf(part) {
  if (typeof part === 'string') return [part];
  const [, choices, otherwise] = part;
  return choices ? [...Object.values(choices), otherwise].flatMap(wordingsOf) : [VALUE];
}

const expressionFor = (wording) => wording.replace(/[.*+?^${}()|[\]\\/]/g, '\\$&').replaceAll(VALUE, '.+');

export class TranslatedVisitor extends Visitor {
  constructor(page, tag) {
    super(page);
    [this.english, this.own] = [sentencesOf('en'), sentencesOf(tag)];
  }

  /** An expression for the text itself, which may be a name, or for any message whose English fits it. */
  translated(text, fits) {
    const wordings = Object.keys(this.english).flatMap((key) => {
      const [english, own] = [this.english[key], this.own[key]].map(wordingsOf);
      // Where a translation has other variants than the English, any of them may be the one.
      if (english.length !== own.length) return english.some(fits) ? own : [];
      return own.filter((_, index) => fits(english[index]));
    });
    return [text, ...wordings].filter(Boolean).map(expressionFor).join('|');
  }

  label(name) {
    return new RegExp(`^(${this.translated(name, (wording) => wording === name)})$`);
  }

  phrase(text) {
    const words = text.replace(/\d+/, VALUE);
    return new RegExp(this.translated(text, (wording) => wording.includes(text) || wording.includes(words)));
  }
}
