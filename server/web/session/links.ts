// Links to this server, and those that people paste. The server reads the pasted ones, so every client agrees on them.
import { ROOT } from '../app/address';
import { type Answer, request } from './api';
import type { Link } from './protocol';

let publicRoot = ROOT.href;

export function setPublicAddress(address: string | null | undefined): void {
  publicRoot = address ?? ROOT.href;
}

/** An address on this server, as other people reach it. */
export const publicLink = (path: string): string => `${publicRoot.replace(/\/+$/, '')}/${path}`;

export const parseLink = (text: string): Promise<Answer<Link>> => request('parse', { body: text });

/** A link's path from the server's root. */
export function pathOf({ kind, id, ply }: Link): string {
  const move = typeof ply === 'number' ? `#${ply}` : '';
  const event = `e/${id}`;
  return {
    room: `r/${id}`,
    event,
    event_results: event,
    group: `c/${id}`,
    game: `g/${id}${move}`,
    link_code: `link#${id}`,
  }[kind];
}

/** The link's whole address, if it is to another server than this one. */
export function addressElsewhere(link: Link): string | undefined {
  if (!link.server || !/^https?:\/\//i.test(link.server)) return undefined;
  const root = new URL(`${link.server.replace(/\/+$/, '')}/`).href;
  return root === ROOT.href || root === publicLink('') ? undefined : root + pathOf(link);
}
