// Saving a file.

/** The link is outside the document, so that the page doesn't take the click for a move between screens. */
export function download(href: string, name = ''): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export function downloadText(text: string, name: string, type = 'text/plain'): void {
  download(URL.createObjectURL(new Blob([text], { type })), name);
}

/** Excel expects semicolons wherever a comma is the decimal sign. That follows the system, and not the page's language. */
export const spreadsheetQuery = (): string => ((1.5).toLocaleString().includes(',') ? '?separator=%3B' : '');

export const downloadSpreadsheet = (address: URL): void => download(address.href + spreadsheetQuery());
