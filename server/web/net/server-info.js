// What the latest `welcome` said about the server.
import { ROOT } from '../address.js';
/** @import { Feature, Welcome } from './protocol.js' */

/** @type {Welcome | undefined} */
let latest;

/** @param {Welcome} welcome */
export function learnFrom(welcome) {
  latest = welcome;
}

/** @type {(feature: Feature) => boolean} */
export const serverHas = (feature) => latest?.features?.includes(feature) ?? false;

/** An address on this server, as other people reach it. @param {string} path */
export function publicLink(path) {
  const root = latest?.public_url ?? ROOT.href;
  return `${root.replace(/\/+$/, '')}/${path}`;
}
