// What the latest `welcome` said about the server.
import { ROOT } from '../address.js';
/** @import { Welcome } from './protocol.js' */

/** @type {Welcome | undefined} */
let latest;

/** @param {Welcome} welcome */
export function learnFrom(welcome) {
  latest = welcome;
}

/** An address on this server, as other people reach it. @param {string} path */
export function publicLink(path) {
  const root = latest?.public_url ?? ROOT.href;
  return `${root.replace(/\/+$/, '')}/${path}`;
}
