// A finished game, move by move. The analysis is laid over it when it arrives.
import { useLayoutEffect, useState } from 'preact/hooks';
import { amendHistory, currentEntry, lastRoom, navigate } from '../../app/address';
import { useModel } from '../../app/model';
import { SEATS, hasStones } from '../../games/seats';
import { gameName } from '../../games/variants';
import { owner } from '../../people/people';
import { useResource } from '../../session/api';
import { Connection } from '../../session/connection';
import { publicLink } from '../../session/links';
import type { Analysis, GameRecord, Position, Positions } from '../../session/protocol';
import { explain } from '../../session/refusals';
import { analysisPath } from '../../study/address';
import { openTryAgain } from '../../study/try-again';
import { betterMove, labelsFor, remarkOn } from '../../study/verdicts';
import { t } from '../../text/catalogue';
import { facts, sentences } from '../../text/format';
import { type Lines, SWAP2_STONES, coloursIn, lastMove, namesOf, outcome } from '../../text/game';
import { ActionBar } from '../../ui/action-bar';
import { useAnnouncement } from '../../ui/attention';
import { Board } from '../../ui/board';
import { MoveList, useStepKeys } from '../../ui/move-list';
import { Loading, Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Note, Status } from '../../ui/pieces';
import { PlayerCard } from '../../ui/player-card';
import { share } from '../../ui/share';
import { openDownloads } from './download';
import { RoomBar, RoomInSight } from './room-bar';

/** A phone's row of buttons holds the steppers too. */
const ACTIONS_ON_A_PHONE = 3;
const SWAP2_LEAST_STONES = 3;

export function ReplayScreen({ id }: { id: string }) {
  const game = useResource<GameRecord>(`games/${id}`);
  const steps = useResource<Positions>(`games/${id}/positions`);
  const failure = game.failure ?? steps.failure;
  if (failure) return <Notice title={t('no-such-game')} text={explain(failure)} />;
  if (!game.value || !steps.value) return <Loading delay={game.delay ?? steps.delay} />;
  return <Replay game={game.value} positions={steps.value.positions} />;
}

function plyInAddress(): number | undefined {
  const digits = /^#(\d+)\W*$/.exec(location.hash)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function Replay({ game, positions }: { game: GameRecord; positions: Position[] }) {
  const { id, variant, moves, players, first } = game;
  const { value: analysis, delay, failure } = useResource<Analysis>(`games/${id}/analysis`);
  const connection = useModel((signal) => new Connection(owner(), signal));
  // The room that the tab was in last is the one whose game may be waiting.
  const room = useModel((signal) => {
    const entry = lastRoom.entry ?? currentEntry();
    return entry.code ? new RoomInSight(entry, signal) : undefined;
  });
  const [shared, setShared] = useState({ ply: 0, reply: '' });

  // Until the link or the reader picks a move, it shows the one that decided the game.
  const [picked, pick] = useState(plyInAddress);
  const mistake = analysis?.deciding_move;
  const ply = Math.min(picked ?? mistake ?? moves.length, moves.length);
  useStepKeys(ply, moves.length, pick);
  useLayoutEffect(
    () => void ((analysis || picked !== undefined) && amendHistory({}, `g/${id}#${ply}`)),
    [ply, analysis],
  );

  const isSwap2 = game.opening === 'swap2';
  const [position, next] = [positions[ply], analysis?.moves[ply]];
  const status = statusAt(game, position);
  const trouble = failure ?? delay;
  const remark = analysis
    ? remarkOn(analysis, ply, game, namesOf(players))
    : trouble
      ? sentences(t('no-analysis-yet'), explain(trouble))
      : t('analysing');
  const isTurningPoint = ply === (analysis?.loser_stood_to_win ? moves.length : mistake);
  useAnnouncement(facts(status.headline, status.detail, analysis && remark));

  const actions = [
    { label: t('mistake'), isDisabled: !mistake, run: () => pick(mistake ?? ply) },
    {
      label: t('try-again'),
      run: () => openTryAgain({ game, positions, ply, isMistake: ply === mistake }, connection),
    },
    { label: t('analyse'), run: () => navigate(analysisPath(game, ply)) },
    { label: t('share'), run: async () => setShared({ ply, reply: await share(publicLink(`g/${id}#${ply}`)) }) },
    { label: t('download'), run: () => openDownloads(id) },
  ];

  return (
    <Page
      name={room ? 'review' : 'replay'}
      game={variant}
      caption={facts(t('replay'), gameName(variant), isSwap2 && t('swap2'))}
      isMyTurn={room?.isMyTurn}
    >
      {room && <RoomBar room={room} />}
      <div class="players">
        {SEATS.map((seat) => {
          const details = facts(
            seat === game.result.winner && t('card-won'),
            coloursIn(position)?.[seat] ?? (seat === first && t('card-first')),
          );
          return (
            <PlayerCard
              key={seat}
              game={variant}
              seat={seat}
              sides={position}
              player={players[seat]}
              details={details}
              isToMove={seat === position.turn}
            />
          );
        })}
      </div>
      <Status {...status} />
      <Board
        game={variant}
        position={position}
        numbered={moves}
        labels={{
          ...(next && labelsFor(next.options, hasStones(position))),
          ...(analysis && betterMove(analysis, ply, namesOf(players))),
        }}
      />
      <Note
        notes={{
          reply: shared.ply === ply && shared.reply,
          news: isTurningPoint && remark,
          goal: isSwap2 && ply <= SWAP2_LEAST_STONES ? t('swap2-in-replay') : remark,
        }}
      />
      <MoveList moves={moves} ply={ply} mistake={mistake} onPick={pick} />
      <ActionBar actions={actions} room={ACTIONS_ON_A_PHONE} />
    </Page>
  );
}

function statusAt({ players, moves, opening }: GameRecord, position: Position): Lines {
  const colours = coloursIn(position);
  const names = namesOf(players, colours);
  if (position.result) return outcome(position.result, { names, colours });
  const reader = { names: (opening === 'swap2' && position.ply <= SWAP2_STONES && colours) || names };
  const toMove = position.turn && t('to-move', { name: reader.names[position.turn] });
  return {
    headline: t('move-of', { ply: position.ply, count: moves.length }),
    detail: sentences(lastMove(position, reader), toMove),
  };
}
