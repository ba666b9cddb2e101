// The server's HTTP routes.
import { ROOT } from '../app/address';
import { Model, pause, useModel } from '../app/model';
import { type Who, identity, owner } from '../people/people';
import { GAVE_UP, GIVE_UP_MS, OFFLINE, type Refusal, isRefusal, isTemporary } from './refusals';

export type Answer<Value> = Value | Refusal;

interface Options {
  /** Makes it a POST, which keeps secrets out of addresses and so out of logs. */
  body?: string | Blob;
  /** Whose token a private route is sent. By default it is the device's owner's. */
  who?: Who;
  /** Sends the token to a route that isn't private too. */
  isSigned?: boolean;
  /** Told each time that a try fails and another is to follow. */
  onDelay?: (cause: Refusal) => void;
}

const RETRY_MS = 2000;
const PRIVATE_ROUTES = /^(players|groups)\//;

/** `fetch` by itself would wait for minutes on a dead link. */
export function fetchWithin(path: string, options: RequestInit = {}, limitMs = GIVE_UP_MS): Promise<Response> {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), limitMs);
  return fetch(new URL(path, ROOT), { ...options, signal: timeout.signal });
}

export function isServerUp(limitMs: number): Promise<boolean> {
  return fetchWithin('healthz', { cache: 'no-store' }, limitMs).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** Tries once. An answer that isn't JSON is given as its text. */
export async function get<Value>(
  path: string,
  { body, isSigned, who = owner() }: Options = {},
): Promise<Answer<Value>> {
  try {
    const headers =
      isSigned || PRIVATE_ROUTES.test(path) ? { Authorization: `Bearer ${identity(who).token}` } : undefined;
    const response = await fetchWithin(`api/${path}`, { method: body === undefined ? 'GET' : 'POST', body, headers });
    const isJson = response.headers.get('Content-Type')?.includes('json');
    const answer = await (isJson ? response.json() : response.text());
    return response.ok || isRefusal(answer) ? answer : OFFLINE;
  } catch {
    return OFFLINE;
  }
}

/** For what a player has asked: tries until the server answers, or it is time to give up. */
export async function request<Value>(path: string, options: Options = {}): Promise<Answer<Value>> {
  for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await pause(RETRY_MS)) {
    const answer = await get<Value>(path, options);
    if (answer !== OFFLINE) return answer;
    options.onDelay?.(OFFLINE);
  }
  return GAVE_UP;
}

/** Something that a screen needs. It is asked for until the answer is final, or the screen has gone. */
export class Resource<Value> extends Model<Resource<Value>> {
  readonly value?: Value;
  /** The server's final refusal. */
  readonly failure?: Refusal;
  /** Why there is no answer yet. */
  readonly delay?: Refusal;

  constructor(path: string, signal?: AbortSignal, options?: Options) {
    super();
    this.load(path, signal, options);
  }

  private async load(path: string, signal?: AbortSignal, options?: Options): Promise<void> {
    for (; !signal?.aborted; await pause(RETRY_MS)) {
      const answer = await get<Value>(path, options);
      if (!isRefusal(answer)) return this.update({ value: answer, delay: undefined });
      if (!isTemporary(answer)) return this.update({ failure: answer, delay: undefined });
      this.update({ delay: answer });
    }
  }
}

export function useResource<Value>(path: string, options?: Options): Resource<Value> {
  return useModel((signal) => new Resource<Value>(path, signal, options));
}
