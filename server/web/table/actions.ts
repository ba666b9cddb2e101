// The buttons under the board. The server says what each seat may do; this orders it, and asks before what is costly.
import { lastRoom, navigate, redirect } from '../app/address';
import { SEATS, levelOf, other } from '../games/seats';
import { variantOf } from '../games/variants';
import { goToRoom } from '../session/create';
import { publicLink } from '../session/links';
import type { Place } from '../session/place';
import type { SeatAction, State } from '../session/protocol';
import type { Outcome } from '../session/refusals';
import { act, can, offer, offeringSeat, rematch, unseat } from '../session/seat-requests';
import { t } from '../text/catalogue';
import { sentences } from '../text/format';
import { markOf } from '../text/game';
import type { Action, Actions } from '../ui/action-bar';
import { whenLoaded } from '../ui/lazy';
import { showHint } from './hint';
import type { Table } from './model';
import { moveUp, nextLevel } from './next-level';
import type { Question } from './question';
import type { Viewer } from './status';

export const actionsAt = (table: Table, state: State): Actions => new TableActions(table, state).all();

export function leaveFor(table: Table, goOn: () => void): Promise<void> {
  return table.leave(() => {
    lastRoom.entry = undefined;
    goOn();
  });
}

class TableActions {
  private place: Place;
  private viewer: Viewer;
  /** Both are false for a watcher, and for two on one device. */
  private isAgainstComputer: boolean;
  private isAgainstPerson: boolean;
  private opponentName: string;

  constructor(
    private table: Table,
    private state: State,
  ) {
    this.place = table.place;
    this.viewer = table.viewer;
    const opponent = this.viewer.me && state.players[other(this.viewer.me)];
    this.isAgainstComputer = Boolean(levelOf(opponent));
    this.isAgainstPerson = Boolean(opponent) && !this.isAgainstComputer;
    this.opponentName = this.viewer.names[other(this.place.actor)];
  }

  all(): Actions {
    const byStatus = { waiting: () => [], playing: () => this.inPlay(), over: () => this.afterPlay() };
    const actions = this.place.seats.length ? byStatus[this.state.status]() : this.forWatcher();
    return [this.nextGame(), ...actions, this.playBothSides(), !this.state.event && this.leave()];
  }

  /** It is offered once this room wants nothing more of the player. */
  private nextGame(): Action | false {
    const [next] = this.table.waitingElsewhere;
    const { status, turn, offer } = this.state;
    const isDone =
      status === 'playing'
        ? turn !== this.viewer.me && (offer?.by ?? this.viewer.me) === this.viewer.me
        : status === 'over';
    if (!next || !isDone) return false;
    const run = () => goToRoom({ code: next.code, seat: next.seat, who: this.place.entry.who });
    return { label: t('next-waiting-game'), look: status === 'playing' ? 'primary' : '', isLocal: true, run };
  }

  private forWatcher(): Actions {
    const { code, players } = this.state;
    const sit = { label: t('take-the-seat'), look: 'primary', run: () => navigate(`r/${code}`) };
    return [!(players.x && players.o) && sit, ...this.lookBack()];
  }

  private inPlay(): Actions {
    const { table } = this;
    const variant = variantOf(this.state.variant);
    const marks = SEATS.map((mark) => ({
      label: t('place-mark', { mark: markOf(mark) }),
      mark,
      look: 'choice',
      isPressed: table.chosenMark === mark,
      run: () => table.chooseMark(mark),
    }));
    const abort = this.sending(t('abort'), () => act(this.place, { type: 'abort' }));
    return [
      this.can('claim') && this.place.isLive && this.claim(),
      ...this.answersToOffer(),
      ...(variant?.chooses_mark ? marks : []),
      variant?.passes && !this.state.opening_step && { label: t('pass'), run: () => table.play('pass') },
      this.isAgainstComputer && !this.state.opening_step && this.hint(),
      ...(this.can('abort')
        ? [abort, this.unseat(), this.say(), this.takeBack()]
        : [this.say(), this.takeBack(), this.resign(), this.offerDraw()]),
    ];
  }

  private afterPlay(): Actions {
    const { table, state } = this;
    const { sought } = this.place.entry;
    const seekAgain = sought && {
      label: t('new-opponent'),
      run: () => leaveFor(table, () => redirect('./#anyone', { seek: sought })),
    };
    if (!state.players.x || !state.players.o) {
      const invite = { label: t('invite'), run: () => table.share(publicLink(`r/${state.code}`)) };
      return [{ ...(seekAgain ?? invite), look: 'primary' }, ...this.lookBack()];
    }
    const level = this.isAgainstComputer && nextLevel(state);
    return [
      ...this.rematch(),
      seekAgain,
      level &&
        this.sending(t('try-level', { level: t('level', { level }) }), () => moveUp(this.place, level, table.signal)),
      this.can('undo') && this.undoEnding(),
      ...this.lookBack(),
      this.say(),
      this.unseat(),
    ];
  }

  private rematch(): Actions {
    const { me } = this.viewer;
    const answer = (label: string, want: boolean) => this.sending(label, () => rematch(this.place, want));
    if (me && this.state.rematch.includes(me)) return [answer(t('withdraw'), false)];
    return [
      this.can('rematch') && { ...answer(t('rematch'), true), look: 'primary' },
      me && this.state.rematch.length > 0 && answer(t('decline'), false),
    ];
  }

  /** A game that was called off has no record. */
  private lookBack(): Actions {
    const { result, game } = this.state;
    if (!result || result.reason === 'aborted') return [];
    return [
      { label: t('review'), run: () => navigate(`g/${game}`, this.place.entry) },
      { label: t('share'), run: () => this.table.share(publicLink(`g/${game}`)) },
    ];
  }

  private answersToOffer(): Actions {
    if (!this.state.offer || !this.viewer.me) return [];
    const { what, by } = this.state.offer;
    const answer = (label: string, want: boolean) =>
      this.sending(label, () => act(this.place, { type: 'offer', what, want }));
    if (by === this.viewer.me) return [answer(t('withdraw'), false)];
    return [{ ...answer(t('accept', { what }), true), look: 'primary' }, answer(t('decline'), false)];
  }

  /** While an offer stands, the buttons that answer it take the place of those that make one. */
  private canOffer(what: 'draw' | 'takeback'): boolean {
    return !this.state.offer && can(this.place, what, offeringSeat(this.place));
  }

  private takeBack(): Action | false {
    if (!this.canOffer('takeback')) return false;
    const action = this.sending(this.isAgainstPerson ? t('take-back') : t('undo'), () => offer(this.place, 'takeback'));
    const costsTheGame = this.isAgainstComputer && this.state.counted;
    return costsTheGame
      ? this.askingFirst(action, { text: t('undo-question'), yes: t('undo-yes'), no: t('cancel') })
      : action;
  }

  private offerDraw(): Action | false {
    if (!this.canOffer('draw')) return false;
    const action = this.sending(this.viewer.me ? t('offer-draw') : t('draw'), () => offer(this.place, 'draw'));
    return this.viewer.me
      ? action
      : this.askingFirst(action, { text: t('draw-question'), yes: t('draw-yes'), no: t('keep-playing') });
  }

  /** The finished game is recorded already, so the server plays on in a new one. */
  private undoEnding(): Action {
    const action = this.sending(t('undo'), () => act(this.place, { type: 'undo' }));
    const winner = this.state.result?.winner;
    const text = t('undo-ending-question', { ending: !winner ? 'draw' : winner === this.viewer.me ? 'win' : 'loss' });
    return this.state.counted ? this.askingFirst(action, { text, yes: t('undo-yes'), no: t('cancel') }) : action;
  }

  private claim(): Action {
    const action = this.sending(t('claim'), () => act(this.place, { type: 'claim' }));
    return this.askingFirst(action, {
      text: t('claim-question', { name: this.opponentName }),
      yes: t('claim-yes'),
      no: t('keep-waiting'),
    });
  }

  /** It stays while the computer thinks, so that the buttons keep their places. */
  private hint(): Action {
    const action = { ...this.sending(t('hint'), () => showHint(this.table)), isDisabled: !this.can('hint') };
    return this.state.counted
      ? this.askingFirst(action, { text: t('hint-question'), yes: t('hint-yes'), no: t('cancel') })
      : action;
  }

  private say(): Action | false {
    const { table } = this;
    return (
      this.isAgainstPerson && {
        label: t('say'),
        isPending: table.isSaying,
        run: async () => (await whenLoaded(import('./phrases')))?.openPhrases((phrase) => table.say(phrase)),
      }
    );
  }

  private unseat(): Action | false {
    if (!this.isAgainstPerson || !this.can('unseat')) return false;
    const text = sentences(
      t('unseat-question', { name: this.opponentName }),
      this.lostScore() || t('nothing-is-recorded'),
    );
    return this.askingFirst(
      this.sending(t('unseat'), () => unseat(this.place)),
      { text, yes: t('unseat-yes'), no: t('cancel') },
    );
  }

  private resign(): Action | false {
    const action = this.sending(t('resign'), () => act(this.place, { type: 'resign' }));
    const text = sentences(t('resign-question'), t('wins-this-game', { name: this.opponentName }));
    return this.can('resign') && this.askingFirst(action, { text, yes: t('resign-yes'), no: t('keep-playing') });
  }

  /** Only a player's own choice brings the other seat to this device. */
  private playBothSides(): Action | undefined {
    const { absentHousemate: partner, entry } = this.place;
    const action = {
      label: t('play-both-sides'),
      run: () => redirect(`r/${entry.code}`, { seat: entry.seat, who: entry.who, partner }),
    };
    return (
      partner &&
      this.askingFirst(action, {
        text: t('both-here-question', { name: this.opponentName }),
        yes: t('both-here-yes'),
        no: t('cancel'),
      })
    );
  }

  private leave(): Action {
    const action = { label: t('leave'), run: () => leaveFor(this.table, () => navigate('./')) };
    const isResigning = this.can('resign') && !this.can('abort');
    const cost =
      this.place.seats.length > 0 &&
      sentences(isResigning && t('wins-this-game', { name: this.opponentName }), this.lostScore());
    const no = this.state.status === 'playing' ? t('keep-playing') : t('stay');
    return cost
      ? this.askingFirst(action, { text: sentences(t('leave-question'), cost), yes: t('leave-yes'), no })
      : action;
  }

  /** A player's own wins come first. */
  private lostScore(): string {
    const { me = 'x' } = this.viewer;
    const [own, theirs] = [me, other(me)].map((seat) => this.state.players[seat]?.wins);
    return own !== undefined && theirs !== undefined && own + theirs > 0 ? t('score-is-wiped', { own, theirs }) : '';
  }

  private can(action: SeatAction): boolean {
    return can(this.place, action);
  }

  private sending(label: string, request: () => Outcome): Action {
    return { label, run: () => this.table.perform(request()) };
  }

  private askingFirst(action: Action, words: Omit<Question, 'run'>): Action {
    return { ...action, run: () => this.table.ask({ ...words, run: action.run }) };
  }
}
