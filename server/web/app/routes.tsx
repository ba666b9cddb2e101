// Picks the screen that the address names. The room comes with the page; the rest load when they are opened.
import type { VNode } from 'preact';
import { RoomScreen } from '../screens/room/screen';
import { Lazy } from '../ui/lazy';
import { ROOT, currentEntry } from './address';

export interface Route {
  draw: () => VNode;
  /** Such a screen starts afresh when another tab changes who plays here. A game stays with whoever opened it. */
  isAboutOwner?: boolean;
}

function lazily<Module>(load: () => Promise<Module>, draw: (module: Module) => VNode): Route {
  return { draw: () => <Lazy load={load} draw={draw} /> };
}

export function currentRoute(): Route {
  const path = location.pathname.slice(ROOT.pathname.length);
  const room = /^r\/([A-Z\d]{6})\/?$/.exec(path)?.[1];
  const event = /^e\/([A-Z\d]{6})\/?$/.exec(path)?.[1];
  const results = /^e\/([a-f\d]{40})\/?$/.exec(path)?.[1];
  const group = /^c\/([A-Z\d]{6})\/?$/.exec(path)?.[1];
  const game = /^g\/([a-z\d]+)\/?$/i.exec(path)?.[1];

  if (room) return { draw: () => <RoomScreen code={room} /> };
  if (event)
    return lazily(
      () => import('../screens/event/screen'),
      ({ EventScreen }) => <EventScreen code={event} />,
    );
  if (results)
    return lazily(
      () => import('../screens/event/screen'),
      ({ Results }) => <Results id={results} />,
    );
  if (group)
    return {
      ...lazily(
        () => import('../screens/group/screen'),
        ({ GroupScreen }) => <GroupScreen code={group} />,
      ),
      isAboutOwner: true,
    };
  if (game)
    return lazily(
      () => import('../screens/replay/screen'),
      ({ ReplayScreen }) => <ReplayScreen id={game} />,
    );
  if (path === 'link/home-screen')
    return lazily(
      () => import('../screens/home-screen-app'),
      ({ HomeScreenApp }) => <HomeScreenApp />,
    );
  if (path.startsWith('link'))
    return lazily(
      () => import('../screens/link'),
      ({ LinkScreen }) => <LinkScreen />,
    );
  if (/^puzzle\W*$/.test(path))
    return lazily(
      () => import('../screens/puzzle/screen'),
      ({ PuzzleScreen }) => <PuzzleScreen />,
    );
  if (/^analysis\W*$/.test(path))
    return lazily(
      () => import('../screens/analysis/screen'),
      ({ AnalysisScreen }) => <AnalysisScreen />,
    );
  if (path)
    return lazily(
      () => import('../screens/damaged-link'),
      ({ DamagedLink }) => <DamagedLink path={path} />,
    );
  if (currentEntry().seek) return { draw: () => <RoomScreen code="" /> };
  return { ...routeUnderHome(), isAboutOwner: true };
}

function routeUnderHome(): Route {
  const player = /^#player=([\w-]+)$/.exec(location.hash)?.[1];
  if (player)
    return lazily(
      () => import('../screens/record/screen'),
      ({ RecordScreen }) => <RecordScreen id={player} />,
    );
  if (location.hash === '#devices')
    return lazily(
      () => import('../screens/devices/screen'),
      ({ DevicesScreen }) => <DevicesScreen />,
    );
  return lazily(
    () => import('../screens/home/screen'),
    ({ HomeScreen }) => <HomeScreen />,
  );
}
