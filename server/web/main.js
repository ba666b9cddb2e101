// Picks the screen that the address names.
import { ROOT, navigate } from './address.js';
import { showHome } from './screens/home.js';
import { showProfile } from './screens/profile.js';
import { showReplay } from './screens/replay.js';
import { RoomScreen } from './screens/room.js';
import { openRules } from './screens/rules.js';
import { carryInHistory } from './storage.js';
import { setCaption, setUpSound } from './ui/attention.js';
import { find, show } from './ui/dom.js';

/** Aborted when the screen is left, which closes its connections and listeners. */
let visit = new AbortController();

function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  carryInHistory();
  setCaption('');
  show('');
  scrollTo(0, 0);
  if (history.state) find('main').focus({ preventScroll: true });

  const [kind, id] = location.pathname.slice(ROOT.pathname.length).split('/');
  const player = /^#player=([\w-]+)$/.exec(location.hash)?.[1];
  if (kind === 'r') new RoomScreen(id.replace(/%20|-/g, '').toUpperCase(), signal);
  else if (kind === 'g') showReplay(id, signal);
  else if (player) showProfile(player, signal);
  else showHome(signal);
}

addEventListener('popstate', route);
addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('a');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(link.href);
});
find('#help').onclick = openRules;
setUpSound();
route();
