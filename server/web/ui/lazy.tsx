// Parts of the page that are loaded when they are opened.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { assetUrl, isOutdated } from '../app/assets';
import { useModel } from '../app/model';
import { loadWording } from '../session/refusals';
import { t } from '../text/catalogue';
import { loadSentences } from '../text/languages';
import { Button } from './button';
import { openMessage } from './dialog';
import { Page } from './page';

let sharedParts: Promise<unknown> | undefined;

function loadStyles(): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href: assetUrl('more.css'), onload, onerror }),
    );
  });
}

/** Waits for a module, and for the sentences and styles that all such share. Resolves to nothing if any is missing. */
export async function fetchPart<Module>(module: Promise<Module>): Promise<Module | undefined> {
  sharedParts ??= Promise.all([loadWording(), loadSentences('more'), loadStyles()]);
  const [loaded] = await Promise.all([module, sharedParts]).catch(() => []);
  return loaded;
}

/** As `fetchPart`, but a failure is explained to the player. */
export async function whenLoaded<Module>(loading: Promise<Module | undefined>): Promise<Module | undefined> {
  const module = await fetchPart(loading);
  if (module) return module;
  // A browser remembers that a module failed, so only a reload tries it again.
  const reload = () => location.reload();
  if (await isOutdated()) reload();
  else
    openMessage(
      t('not-loaded-title'),
      t('not-loaded'),
      <Button look="primary" onPress={reload}>
        {t('reload')}
      </Button>,
    );
}

export function Lazy<Module>({ load, draw }: { load: () => Promise<Module>; draw: (module: Module) => VNode }) {
  const [module, setModule] = useState<Module>();
  useModel(() => whenLoaded(load()).then(setModule));
  return module ? draw(module) : <Page name="loading" />;
}
