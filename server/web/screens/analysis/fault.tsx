// What is wrong with a record or a line of moves. Only the server can say where, and it says so in English.
import type { ComponentChildren } from 'preact';
import { type Refusal, explain } from '../../session/refusals';

const KINDS_ABOUT_CONTENT = ['bad_options', 'bad_move', 'bad_message'];

export function Fault({ sentence, detail }: { sentence: string; detail?: string }) {
  return (
    <>
      {sentence}{' '}
      <span lang="en" dir="ltr">
        {detail}
      </span>
    </>
  );
}

/** Where a refusal's kind would say too little, this gives the sentence and the server's detail instead. */
export function explainFault(failure: Refusal | undefined, sentence: string): ComponentChildren {
  const isVague = failure && !failure.cause && KINDS_ABOUT_CONTENT.includes(failure.error);
  return isVague ? <Fault sentence={sentence} detail={failure.message} /> : explain(failure);
}
