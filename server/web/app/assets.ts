// The page's own files. Their addresses hold a version, and a server has only its own.

export const assetUrl = (name: string): string => new URL(name, import.meta.url).href;

/** Whether the server has been upgraded since this page was loaded. */
export async function isOutdated(): Promise<boolean> {
  try {
    const response = await fetch(assetUrl('main.js'), { method: 'HEAD', cache: 'no-store' });
    return response.status === 404;
  } catch {
    return false;
  }
}
