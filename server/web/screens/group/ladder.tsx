// The ladder of each game that the group has played, with each rating's course over the term.
import { useState } from 'preact/hooks';
import { gameName } from '../../games/variants';
import type { GroupPage, LadderRow } from '../../session/protocol';
import { language, t } from '../../text/catalogue';
import { Button } from '../../ui/button';

const FIRST_RATING = 1500;
const CHART = { width: 64, height: 28, margin: 3 };

/** A rating reads as a label, so it has no thousands separator. */
const figure = (rating: number) => Math.round(rating).toLocaleString(language, { useGrouping: false });

export function Ladders({ page: { ladders, events }, ownId }: { page: GroupPage; ownId?: string }) {
  const [picked, pick] = useState<string>();
  const games = Object.keys(ladders);
  const game = [picked, ...events.map(({ variant }) => variant), ...games].find((each) => each && each in ladders);
  return (
    <section class="card">
      <div class="heading">
        <h2>{t('ladder')}</h2>
        {games.length === 1 && <small>{gameName(games[0])}</small>}
      </div>
      {games.length > 1 && (
        <div class="chips">
          {games.map((each) => (
            <Button key={each} aria-pressed={each === game} onPress={() => pick(each)}>
              {gameName(each)}
            </Button>
          ))}
        </div>
      )}
      {game ? <Ladder rows={ladders[game]} ownId={ownId} /> : <p class="aside">{t('no-ladder-yet')}</p>}
    </section>
  );
}

function Ladder({ rows, ownId }: { rows: LadderRow[]; ownId?: string }) {
  // All the charts have one scale, so that they can be compared.
  const reach = Math.max(
    100,
    ...rows.flatMap(({ history }) => history.map((rating) => Math.abs(rating - FIRST_RATING))),
  );
  return (
    <>
      <ol class="ladder" aria-label={t('rating')}>
        {rows.map((row) => (
          <li key={row.id} aria-current={row.id === ownId || undefined}>
            <small>{(rows.findIndex(({ rating }) => rating === row.rating) + 1).toLocaleString(language)}</small>
            <span class="rated">
              <bdi>{row.name}</bdi>
              <small>{t('game-count', { count: row.games })}</small>
            </span>
            <Chart history={row.history} reach={reach} />
            <strong class={row.is_uncertain ? 'uncertain' : undefined}>
              {t('rating-value', { rating: figure(row.rating), isUncertain: row.is_uncertain })}
            </strong>
          </li>
        ))}
      </ol>
      {rows.some((row) => row.is_uncertain) && <p class="aside">{t('uncertain-explained')}</p>}
    </>
  );
}

/** The server keeps this many of a member's ratings. A shorter history is whole, and so began at the first rating. */
const LONGEST_HISTORY = 50;

/** `reach` is how far from the first rating the top and the bottom are. */
function Chart({ history, reach }: { history: number[]; reach: number }) {
  const { width, height, margin } = CHART;
  const ratings = history.length < LONGEST_HISTORY ? [FIRST_RATING, ...history] : history;
  const points = ratings.map((rating, index) => [
    margin + ((width - 2 * margin) * index) / Math.max(1, ratings.length - 1),
    height / 2 - ((height / 2 - margin) * (rating - FIRST_RATING)) / reach,
  ]);
  const [x, y] = points[points.length - 1];
  const label = t('rating-history', { first: figure(ratings[0]), last: figure(ratings[ratings.length - 1]) });
  return (
    <svg class="rating-chart" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      <path d={`M0 ${height / 2}H${width}`} />
      <polyline points={points.join(' ')} />
      <circle cx={x} cy={y} r="2.5" />
    </svg>
  );
}
