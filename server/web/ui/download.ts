// Saving a file from the server.

/** The link is outside the document, so that the page doesn't take the click for a move between screens. */
export function download(href: string, name = ''): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** Excel expects semicolons wherever a comma is the decimal sign. That follows the system, and not the page's language. */
export function downloadSpreadsheet(address: URL): void {
  if ((1.5).toLocaleString().includes(',')) address.searchParams.set('separator', ';');
  download(address.href);
}
