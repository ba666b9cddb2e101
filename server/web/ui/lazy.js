// Parts of the page that are loaded when they are opened.
import { isOutdated } from '../assets.js';
import { button } from './controls.js';
import { openMessage } from './dialog.js';

/**
 * Resolves to the module; or to nothing, if its screen has gone or it didn't load.
 * @template Module @param {Promise<Module>} loading @param {AbortSignal} [signal]
 */
export async function whenLoaded(loading, signal) {
  const module = await loading.catch(() => undefined);
  if (signal?.aborted) return undefined;
  if (!module) await recover();
  return module;
}

/** A browser remembers that a module failed, so only a reload tries it again. */
async function recover() {
  if (await isOutdated()) return location.reload();
  const reload = button('Reload', () => location.reload(), 'primary');
  openMessage("That didn't load", 'Check your connection, then reload the page. Your seats are kept.', reload);
}

export async function openRules() {
  await (await whenLoaded(import('../games/rules-dialog.js')))?.showRules();
}
