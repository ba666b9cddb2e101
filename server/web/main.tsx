// Starts the page: shows the screen that the address names, and follows the address from then on.
import { Fragment, render } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from './app/address';
import { noteChange, redrawWith } from './app/model';
import { type Route, currentRoute } from './app/routes';
import { carryInHistory } from './app/storage';
import { isSlow } from './games/pace';
import { withUpkeep } from './notify/offer';
import { owner } from './people/people';
import { identityAlerts } from './session/connection';
import { explain } from './session/refusals';
import { isRightToLeft, t } from './text/catalogue';
import { languageTag, loadSentences } from './text/languages';
import { unlockSoundOnFirstPress } from './ui/attention';
import { Button } from './ui/button';
import { CurrentDialog, closeDialog, openMessage } from './ui/dialog';
import { ignoreStrayTaps } from './ui/guard';
import { whenLoaded } from './ui/lazy';
import { Notice } from './ui/notice';

/** Each visit has a number of its own, so that its screen starts afresh even at the same address. */
let visit = { number: 0, route: currentRoute(), owner: owner() };

function show(route: Route): void {
  visit = { number: visit.number + 1, route, owner: owner() };
  carryInHistory();
  closeDialog();
  scrollTo(0, 0);
  noteChange();
}

const followAddress = () => show(currentRoute());

function App() {
  const [, setRevision] = useState(0);
  redrawWith(() => setRevision((revision) => revision + 1));
  return (
    <>
      <Fragment key={visit.number}>{visit.route.draw()}</Fragment>
      <CurrentDialog />
    </>
  );
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest('a');
  if (!link || link.hasAttribute('download') || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  navigate(link.href);
}

identityAlerts.welcomed = (connection, welcome) => {
  const hasBadge = matchMedia('(display-mode: standalone)').matches || welcome.rooms.some(({ clock }) => isSlow(clock));
  withUpkeep((upkeep) => upkeep.noteWelcome(connection, welcome), hasBadge || welcome.is_notified);
};
identityAlerts.forgotten = followAddress;
identityAlerts.signedOut = (name) => {
  followAddress();
  const signIn = async () => (await whenLoaded(import('./people/key-form')))?.openKeyForm(followAddress);
  openMessage(
    t('signed-out-title'),
    t('signed-out-elsewhere', { name }),
    <Button look="primary" onPress={signIn}>
      {t('sign-in-again')}
    </Button>,
  );
};
identityAlerts.banned = (cause) => show({ draw: () => <Notice title={t('banned-title')} text={explain(cause)} /> });

addEventListener('popstate', followAddress);
addEventListener('storage', () => visit.route.isAboutOwner && owner() !== visit.owner && followAddress());
addEventListener('click', followLink);
ignoreStrayTaps();
withUpkeep();
unlockSoundOnFirstPress();
loadSentences('main').then(() => {
  Object.assign(document.documentElement, { lang: languageTag, dir: isRightToLeft ? 'rtl' : 'ltr' });
  render(<App />, document.getElementById('page')!);
});
