// Playing on from a move of a replay or an analysis, against the computer or a friend.
import { useState } from 'preact/hooks';
import { chosen } from '../games/choice';
import { LevelMenu } from '../games/level-menu';
import { SEATS, hasStones, levelOf, other } from '../games/seats';
import { nearestLevel, seatLabel, variantOf } from '../games/variants';
import { personWithId } from '../people/people';
import type { Connection } from '../session/connection';
import { createRoom } from '../session/create';
import type { GameRecord, Line, Position, Seat } from '../session/protocol';
import { t } from '../text/catalogue';
import { sentences } from '../text/format';
import { moveName, namesOf } from '../text/game';
import { Button } from '../ui/button';
import { Dialog, type DialogHandle, openDialog } from '../ui/dialog';
import { Menu } from '../ui/fields';
import { Problem, useProblem } from '../ui/form';

/** An analysis has no players, and no result. */
type Game = Line & Partial<Pick<GameRecord, 'players' | 'result'>>;

interface Moment {
  game: Game;
  positions: Position[];
  /** The ply that is on the board. */
  ply: number;
  /** Whether its move decided the game. */
  isMistake: boolean;
}

export function openTryAgain(moment: Moment, connection: Connection): void {
  openDialog((dialog) => <TryAgain dialog={dialog} moment={moment} connection={connection} />);
}

/** The likeliest comes first: nobody wants to play on from a mistake, and nobody can from the end. */
function startingPoints({ game, positions, ply, isMistake }: Moment): [ply: number, text: string][] {
  if (!ply) return [[0, t('from-the-start')]];
  const move = { ply, move: moveName(game.moves[ply - 1]) };
  const before: [number, string] = [ply - 1, t('before-move', move)];
  const after: [number, string] = [ply, t('after-move', move)];
  if (!positions[ply].turn) return [before];
  return isMistake ? [before, after] : [after, before];
}

/** A player tries their own side again. If both played on this device, it is the loser who has something to try. */
function likeliestSide({ players, result }: Game, toMove: Seat): Seat {
  const own = SEATS.filter((seat) => players && personWithId(players[seat].id));
  if (own.length === 2 && result?.winner) return other(result.winner);
  return own.length === 1 ? own[0] : toMove;
}

function TryAgain({ dialog, moment, connection }: { dialog: DialogHandle; moment: Moment; connection: Connection }) {
  const { game, positions } = moment;
  const { variant, players } = game;
  const points = startingPoints(moment);
  const [from, setFrom] = useState(points[0][0]);
  const [side, setSide] = useState(likeliestSide(game, positions[from].turn ?? 'x'));
  const [level, setLevel] = useState(levelOf(players?.o) ?? chosen().level);
  const [problem, report] = useProblem();
  const sides = SEATS.map((seat): [Seat, string] => {
    const side = seatLabel(variant, seat, positions[0]);
    return [seat, players ? t('side-and-name', { side, name: namesOf(players)[seat] }) : side];
  });

  function start(computer?: string): Promise<void> {
    // Whoever opens a room sits at X, so O's part is taken by giving the same moves to the opposite seats.
    const first = side === 'x' ? game.first : other(game.first);
    const options = { variant, first, moves: game.moves.slice(0, from), computer };
    return report(dialog.send(connection.outbox, () => createRoom(connection, options)));
  }

  return (
    <Dialog title={players ? t('try-again-title') : t('play-from-here')}>
      <Menu label={t('from')} value={from} choices={points} onChange={setFrom} />
      <Menu label={t('play-side')} value={side} choices={sides} onChange={setSide} />
      <p class="aside">
        {sentences(
          t('who-moves-next', { isMe: positions[from].turn === side }),
          side === 'o' && !hasStones(positions[0]) && !variantOf(variant)?.chooses_mark && t('marks-swap'),
        )}
      </p>
      <div class="joined">
        <Button look="primary" onPress={() => start(nearestLevel(variant, level))}>
          {t('computer')}
        </Button>
        <LevelMenu game={variant} level={level} onChange={setLevel} />
      </div>
      <Button onPress={() => start()}>{t('link-for-a-friend')}</Button>
      <Problem text={problem} />
    </Dialog>
  );
}
