// A few requests over a socket of their own. The service worker uses this too, so it needs nothing of the page.
import type { Reply, Request } from './outbox';

/** Sends each request once the one before has been answered. Resolves to the last answer, the first refusal, or nothing. */
export async function converse(root: string, requests: Request[], limitMs: number): Promise<Reply | undefined> {
  const socket = new WebSocket(new URL('ws', root).href.replace(/^http/, 'ws'));
  const sendNext = () => socket.send(JSON.stringify(requests.shift()));
  const reply = await new Promise<Reply | undefined>((resolve) => {
    setTimeout(() => resolve(undefined), limitMs);
    socket.onopen = sendNext;
    socket.onclose = () => resolve(undefined);
    socket.onmessage = ({ data }) => {
      const answer: Reply = JSON.parse(data);
      if (answer.type === 'error' || !requests.length) resolve(answer);
      else sendNext();
    };
  });
  socket.close();
  return reply;
}
