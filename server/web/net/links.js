// Codes and links as people paste them. The server reads them, so that every client accepts the same text.
import { ROOT } from '../address.js';
import { request } from './api.js';
import { publicLink } from './server-info.js';
/** @import { Answer } from './api.js' */
/** @import { Link } from './protocol.js' */

/** @type {(text: string) => Promise<Answer<Link>>} */
export const parseLink = (text) => request('parse', text);

/** From the server's root. @param {Link} link */
export function pathOf({ kind, id, ply }) {
  const move = typeof ply === 'number' ? `#${ply}` : '';
  const event = `e/${id}`;
  return { room: `r/${id}`, event, event_results: event, game: `g/${id}${move}`, link_code: `link#${id}` }[kind];
}

/** The link's whole address, if it is to another server than this one. @param {Link} link */
export function addressElsewhere(link) {
  if (!link.server || !/^https?:\/\//i.test(link.server)) return undefined;
  const root = new URL(`${link.server.replace(/\/+$/, '')}/`).href;
  return root === ROOT.href || root === publicLink('') ? undefined : root + pathOf(link);
}
