// Saving a file.
import { t, withoutIsolates } from '../text/catalogue';

/** The link is outside the document, so that the page doesn't take the click for a move between screens. */
export function download(href: string, name = ''): void {
  Object.assign(document.createElement('a'), { href, download: withoutIsolates(name) }).click();
}

export function downloadText(text: string, name: string, type = 'text/plain'): void {
  download(URL.createObjectURL(new Blob([text], { type })), name);
}

/** Excel expects semicolons in some languages, and on any system whose decimal sign is a comma. */
export function spreadsheetQuery(): string {
  const hasDecimalComma = (1.5).toLocaleString().includes(',');
  return t('csv-separator', { hasDecimalComma }) === ';' ? '?separator=%3B' : '';
}

export const downloadSpreadsheet = (address: URL): void => download(address.href + spreadsheetQuery());
