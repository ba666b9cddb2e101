// A connection for one exchange, which is never repeated by itself and changes nothing that the browser has stored.
import { openSocket } from './connection';
import type { Reply, Request } from './outbox';
import { GAVE_UP, GIVE_UP_MS } from './refusals';

/** Sends each request once the one before has been answered. Resolves to the last answer, or to the first refusal. */
export async function exchange(...requests: Request[]): Promise<Reply> {
  const socket = openSocket();
  const sendNext = () => socket.send(JSON.stringify(requests.shift()));
  const reply = await new Promise<Reply>((resolve) => {
    setTimeout(() => resolve(GAVE_UP), GIVE_UP_MS);
    socket.onopen = sendNext;
    socket.onclose = () => resolve(GAVE_UP);
    socket.onmessage = ({ data }) => {
      const answer: Reply = JSON.parse(data);
      if (answer.type === 'error' || !requests.length) resolve(answer);
      else sendNext();
    };
  });
  socket.close();
  return reply;
}
