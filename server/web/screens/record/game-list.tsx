// Finished games, a page at a time. Back from a replay returns to the same place in the list.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { amendHistory } from '../../app/address';
import { Model, useModel } from '../../app/model';
import { Picture } from '../../games/picture';
import { other } from '../../games/seats';
import { gameName } from '../../games/variants';
import { request } from '../../session/api';
import type { GamePage, GameRecord, Player } from '../../session/protocol';
import { type Refusal, explain, isRefusal } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { day, facts } from '../../text/format';
import { fullName, isDraw } from '../../text/game';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/form';

class Pages extends Model<Pages> {
  readonly games: GameRecord[];
  readonly next?: string | null;
  readonly failure?: Refusal;
  /** The id of the game whose link is to have the focus. */
  readonly focused?: string;

  constructor(
    private playerId: string,
    first: GamePage = { games: [] },
  ) {
    super();
    [this.games, this.next] = [first.games, first.next];
    this.restore();
  }

  async showOlder(): Promise<void> {
    const shown = this.games.length;
    await this.loadNext();
    this.update({ focused: this.games[shown]?.id });
  }

  private async restore(): Promise<void> {
    const { gamesShown = 0, gameOpened } = history.state ?? {};
    while (this.games.length < gamesShown && this.next && !this.failure) await this.loadNext();
    this.update({ focused: gameOpened });
  }

  private async loadNext(): Promise<void> {
    const page = await request<GamePage>(`players/${this.playerId}/games?before=${this.next}`);
    if (isRefusal(page)) this.update({ failure: page });
    else this.update({ games: [...this.games, ...page.games], next: page.next, failure: undefined });
  }
}

export function GameList({
  playerId,
  firstPage,
  opponents,
}: {
  playerId: string;
  firstPage?: GamePage;
  opponents: Player[];
}) {
  const pages = useModel(() => new Pages(playerId, firstPage));
  const { games, next, failure, focused } = pages;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.querySelector<HTMLElement>(`[data-id="${focused}"]`)?.focus(), [focused]);

  // A game keeps the names that it was played under. Here each opponent has one: the latest that is known.
  const known = [...opponents, ...games.flatMap(({ players }) => [players.x, players.o])];

  function row({ id, players, result, variant, counted, ended_at: endedAt }: GameRecord) {
    const seat = players.x.id === playerId ? 'x' : 'o';
    const name = fullName(known.find((player) => player.id === players[other(seat)].id)!);
    const undecided = isDraw(result) ? 'draw' : 'none';
    const ending = result.winner ? (result.winner === seat ? 'win' : 'loss') : undecided;
    return (
      <a
        key={id}
        class="button row"
        href={`g/${id}`}
        data-id={id}
        data-ending={ending}
        onClick={() => amendHistory({ gamesShown: games.length, gameOpened: id })}
      >
        <Picture game={variant} />
        <span>
          <strong>{t('game-against', { ending, name })}</strong>
          <small>{facts(gameName(variant), day(endedAt), counted === false && t('uncounted'))}</small>
        </span>
      </a>
    );
  }

  return (
    <section>
      <h2>{t('games')}</h2>
      <div class="games rows" ref={list}>
        {games.map(row)}
      </div>
      {!games.length && <p class="aside">{t('no-games-kept')}</p>}
      {next && <Button onPress={() => pages.showOlder()}>{t('older-games')}</Button>}
      <Problem text={explain(failure)} />
    </section>
  );
}
