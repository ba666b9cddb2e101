// Handing a link to someone: the share sheet, else the clipboard, else the text itself.
import { get } from '../net/api.js';
import { announce } from './attention.js';
import { button } from './controls.js';
import { element, setText } from './dom.js';
import { spaced } from './words.js';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const hasShareSheet = () => 'share' in navigator;

/** Resolves to what to tell the player, if anything. @param {string} url */
export async function share(url) {
  if (hasShareSheet() && (await offerShareSheet(url))) return '';
  return (await copy(url)) ? 'Link copied.' : `Copy this link: ${url}`;
}

/** False if the sheet couldn't be shown. @param {string} url */
const offerShareSheet = (url) =>
  navigator.share({ url }).then(
    () => true,
    (error) => error.name === 'AbortError',
  );

/** @param {string} text */
async function copy(text) {
  if (navigator.clipboard)
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  return copyBySelection(text);
}

/** Plain HTTP has no `navigator.clipboard`, so there only a selection can be copied. @param {string} text */
function copyBySelection(text) {
  // Whatever is outside an open dialog is inert, and can't be selected.
  const holder = document.querySelector('dialog[open]') ?? document.body;
  const source = holder.appendChild(element('span', { class: 'unseen' }, text));
  const selection = getSelection();
  selection?.selectAllChildren(source);
  // The command reports success even when nothing was selected.
  const isCopied = selection?.toString() === text && document.execCommand('copy');
  source.remove();
  return isCopied;
}

/**
 * A code in large type, with its link as text, as a QR code and behind a button.
 * @param {{kind: string, code: string, link: string, remark: string}} shown `kind` is spoken before the code.
 */
export function linkCard({ kind, code, link, remark }) {
  const feedback = element('p', { class: 'feedback' }, remark);
  const send = button(
    hasShareSheet() ? 'Share link' : 'Copy link',
    async () => {
      const said = await share(link);
      setText(feedback, said || remark);
      announce(said);
    },
    'primary',
  );
  const shownCode = element(
    'p',
    { class: 'code' },
    element('span', { 'aria-hidden': 'true' }, spaced(code)),
    element('span', { class: 'unseen' }, `${kind} ${[...code].join(' ')}`),
  );
  const scan = LOOPBACK.test(new URL(link).hostname) ? loopbackWarning() : qrCode(link);
  return element(
    'div',
    { class: 'card link-card' },
    shownCode,
    scan,
    element('p', { class: 'link' }, link),
    send,
    feedback,
  );
}

function loopbackWarning() {
  return element(
    'p',
    { class: 'warning' },
    'Only this computer can open this link. Start the server with ',
    element('code', {}, '--lan'),
    ' to let phones in.',
  );
}

/** Its place is kept while it loads, so that the button beneath stays put. @param {string} link */
function qrCode(link) {
  const frame = element('div', { class: 'qr' });
  get('qr', link).then(({ svg }) => {
    if (!svg) return frame.append("The QR code didn't load.");
    frame.append(element('img', { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: 'QR code of the link' }));
  });
  return frame;
}
