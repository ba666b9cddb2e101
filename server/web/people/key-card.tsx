// A key as it is shown and printed: whose it is, its characters, its QR code and where to type it.
import { Resource } from '../session/api';
import { publicLink } from '../session/links';
import { isolated, t } from '../text/catalogue';
import { inFours } from '../text/format';
import { QrPicture } from '../ui/share';

export interface Card {
  name: string;
  key: string;
  link: string;
  qr: Resource<string>;
}

export function cardFor(name: string, key: string): Card {
  const link = publicLink(`link#${key}`);
  return { name, key, link, qr: new Resource<string>('qr', undefined, { body: link }) };
}

/** A card that is printed too soon has no QR code. */
export const isReady = ({ qr }: Card): boolean => Boolean(qr.value ?? qr.failure);

/** A browser adds `https://` by itself, but not always `http://`. */
export const addressToType = (): string => publicLink('').replace(/^https:\/\/|\/$/g, '');

export function KeyCard({ card: { name, key, qr }, group }: { card: Card; group?: string }) {
  const address = addressToType();
  const [before, after] = t('key-how-to-use', { address }).split(isolated(address));
  return (
    <div class="key-card">
      <div class="holder">
        <strong dir="auto">{name}</strong>
        <small dir="auto">{group ?? 'noughts'}</small>
      </div>
      <QrPicture qr={qr} />
      <p class="code" dir="ltr">
        <span aria-hidden="true">{inFours(key)}</span>
        <span class="unseen">{`${t('key')} ${[...key].join(' ')}`}</span>
      </p>
      <p class="how">
        {before}
        <b dir="ltr">{address}</b>
        {after}
      </p>
    </div>
  );
}
