// The best move, on request, against the computer.
import { type Outcome, failureIn } from '../session/refusals';
import { t } from '../text/catalogue';
import { moveName } from '../text/game';
import type { Table } from './model';

export async function showHint(table: Table): Outcome {
  const then = table.state!;
  const reply = await table.place.own.outbox.request({ type: 'hint', round: then.round, ply: then.ply });
  const now = table.state!;
  const isSamePosition = now.game === then.game && now.ply === then.ply && now.takebacks === then.takebacks;
  if (reply.type === 'hint' && isSamePosition && !now.result) {
    // The server counts plies, and people count the winner's moves.
    const moves = Math.ceil((reply.plies ?? 0) / 2);
    table.advise(t('hint-says', { move: moveName(reply.move), value: reply.value, moves }), reply.move);
  }
  return failureIn(reply);
}
