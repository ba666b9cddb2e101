// Handing a link to someone: the share sheet, else the clipboard, else the text itself.
import { useState } from 'preact/hooks';
import { type Resource, useResource } from '../session/api';
import { t } from '../text/catalogue';
import { spaced } from '../text/format';
import { announce } from './attention';
import { Button } from './button';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export const isLoopback = (link: string): boolean => LOOPBACK.test(new URL(link).hostname);

const hasShareSheet = () => 'share' in navigator;

/** Resolves to what to show the player, if anything. It has been spoken already. */
export async function share(url: string): Promise<string> {
  if (hasShareSheet() && (await offerShareSheet(url))) return '';
  const said = (await copy(url)) ? t('link-copied') : t('copy-this-link', { url });
  announce(said);
  return said;
}

/** Resolves to false if the sheet couldn't be shown. */
function offerShareSheet(url: string): Promise<boolean> {
  return navigator.share({ url }).then(
    () => true,
    (error) => error.name === 'AbortError',
  );
}

async function copy(text: string): Promise<boolean> {
  return (
    navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ) ?? copyBySelection(text)
  );
}

/** Plain HTTP has no `navigator.clipboard`, so there only a selection can be copied. */
function copyBySelection(text: string): boolean {
  // Whatever is outside an open dialog is inert, and can't be selected.
  const holder = document.querySelector('dialog[open]') ?? document.body;
  const source = holder.appendChild(
    Object.assign(document.createElement('span'), { className: 'unseen', textContent: text }),
  );
  const selection = getSelection();
  selection?.selectAllChildren(source);
  // The command reports success even when nothing was selected.
  const isCopied = selection?.toString() === text && document.execCommand('copy');
  source.remove();
  return isCopied;
}

interface LinkCardProps {
  /** What kind of code it is, which is spoken before it. */
  kind: string;
  code: string;
  link: string;
  remark?: string;
}

/** A code in large type, with its link as text, as a QR code and behind a button. */
export function LinkCard({ kind, code, link, remark }: LinkCardProps) {
  const [feedback, setFeedback] = useState('');
  return (
    <div class="card link-card">
      <p class="code">
        <span aria-hidden="true">{spaced(code)}</span>
        <span class="unseen">{`${kind} ${[...code].join(' ')}`}</span>
      </p>
      {isLoopback(link) ? <p class="warning">{t('loopback-link')}</p> : <QrCode key={link} link={link} />}
      <p class="link">{link}</p>
      <Button look="primary" onPress={async () => setFeedback(await share(link))}>
        {hasShareSheet() ? t('share-link') : t('copy-link')}
      </Button>
      <p class="feedback">{feedback || remark}</p>
    </div>
  );
}

export function QrCode({ link }: { link: string }) {
  return <QrPicture qr={useResource<string>('qr', { body: link })} />;
}

/** Its place is kept while it loads, so that the button beneath stays put. */
export function QrPicture({ qr: { value: svg, failure, delay } }: { qr: Resource<string> }) {
  return (
    <div class="qr">
      {svg ? (
        <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={t('qr-code')} />
      ) : (
        (failure ?? delay) && t('qr-missing')
      )}
    </div>
  );
}
