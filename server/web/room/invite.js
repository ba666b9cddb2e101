// The waiting room: every way to bring a friend in.
import { outlastsTab } from '../storage.js';
import { announce } from '../ui/attention.js';
import { button, element, setText } from '../ui/dom.js';
import { spaced } from '../ui/words.js';
import { rulesInBrief } from '../screens/rules.js';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {string} code @param {string} root @param {import('../net/wire.js').Variant} [variant] */
export function invitation(code, root, variant) {
  const link = `${root}r/${code}`;
  const linkText = element('p', { class: 'link' }, link);
  const kept = outlastsTab()
    ? 'You can close this; your seat is kept.'
    : "This browser isn't saving data, so keep this tab open.";
  const feedback = element('p', { class: 'feedback' }, kept);
  const canShare = 'share' in navigator;
  const share = button(canShare ? 'Share link' : 'Copy link', async () => {
    if (canShare && (await offerShareSheet(link))) return;
    const said = (await copy(linkText)) ? 'Link copied.' : 'The link is selected: copy it from there.';
    setText(feedback, said);
    announce(said);
  }, 'primary');

  const scan = LOOPBACK.test(new URL(link).hostname)
    ? element('p', { class: 'warning' }, 'Only this computer can open this link. Start the server with ',
      element('code', {}, '--lan'), ' to let phones in.')
    : element('img', { src: `api/qr?link=${encodeURIComponent(link)}`, alt: 'QR code of the link' });
  const shownCode = element('p', { class: 'code' },
    element('span', { 'aria-hidden': 'true' }, spaced(code)),
    element('span', { class: 'unseen' }, `Room code ${[...code].join(' ')}`));
  const command = element('p', {}, 'In a terminal: ', element('code', {}, `noughts join ${link}`));
  const card = element('div', { class: 'card' }, shownCode, scan, linkText, share, feedback);
  return [card, command, rulesInBrief(variant)];
}

/** False if the sheet couldn't be shown. @param {string} url */
const offerShareSheet = (url) => navigator.share({ url }).then(() => true, (error) => error.name === 'AbortError');

/** @param {HTMLElement} source */
async function copy(source) {
  getSelection()?.selectAllChildren(source);
  // On plain HTTP there is no navigator.clipboard.
  if (!navigator.clipboard) return document.execCommand('copy');
  return navigator.clipboard.writeText(source.innerText).then(() => true, () => false);
}
