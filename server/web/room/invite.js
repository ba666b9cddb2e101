// The waiting room: every way to bring a friend in.
import { rulesOf } from '../games/rules-text.js';
import { variants } from '../net/api.js';
import { publicLink } from '../net/server-info.js';
import { outlastsTab } from '../storage.js';
import { element, list } from '../ui/dom.js';
import { linkCard } from '../ui/share.js';
/** @import { State } from '../net/protocol.js' */

/** @param {State} state */
export function invitation({ code, variant: id }) {
  const link = publicLink(`r/${code}`);
  const remark = outlastsTab()
    ? 'You can close this; your seat is kept.'
    : "This browser isn't saving data, so keep this tab open.";
  const command = element('p', {}, 'In a terminal: ', element('code', {}, `noughts join ${link}`));
  variants.then((all) => {
    const variant = all.find((each) => each.id === id);
    if (variant) command.after(list(rulesOf(variant)));
  });
  return {
    card: linkCard({ kind: 'Room code', code, link, remark }),
    details: element('div', { class: 'aside' }, command),
  };
}
