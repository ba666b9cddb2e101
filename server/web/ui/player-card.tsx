// A player's card: mark, name, score and clock. One's own card is a button, to change the name.
import { hasStones, levelOf, stoneOf } from '../games/seats';
import { goesByOrder, seatLabel } from '../games/variants';
import type { Player, Seat } from '../session/protocol';
import { t } from '../text/catalogue';
import { countdown, facts, slowCountdown } from '../text/format';
import { type Sides, shownName } from '../text/game';
import { Button } from './button';
import { Token, flag } from './pieces';

const LOW_TIME_MS = 10_000;

interface Props {
  game: string;
  seat: Seat;
  sides: Sides;
  player: Player | null | undefined;
  details: string;
  isToMove: boolean;
  leftMs?: number;
  isSlow?: boolean;
  /** A phrase, which takes the place of the details. */
  saying?: string;
  onRename?: () => unknown;
}

export function PlayerCard({ game, seat, sides, player, details, isToMove, leftMs, isSlow, saying, onRename }: Props) {
  const label = seatLabel(game, seat, sides);
  // "Computer (perfect)" is too long for a phone's card, so the level goes beneath.
  const level = levelOf(player);
  return (
    <div class="player" data-seat={seat} data-mine={flag(onRename)} data-to-move={flag(isToMove)}>
      {goesByOrder(game, sides) ? (
        <span class="token order">{label}</span>
      ) : (
        <>
          <Token mark={hasStones(sides) ? stoneOf(seat === sides.first) : seat} />
          <span class="unseen">{label}</span>
        </>
      )}
      <bdi>{level ? t('computer') : player ? shownName(player.name) : t('free-seat')}</bdi>
      <small data-saying={flag(saying)}>{saying ?? facts(level && t('level', { level }), details)}</small>
      {leftMs !== undefined && player && !level && (
        <span class="clock" role="timer" data-low={flag(leftMs < LOW_TIME_MS)}>
          {isSlow ? slowCountdown(leftMs) : countdown(leftMs)}
        </span>
      )}
      {onRename && <Button look="rename" aria-label={t('change-name-of', { side: label })} onPress={onRename} />}
    </div>
  );
}
