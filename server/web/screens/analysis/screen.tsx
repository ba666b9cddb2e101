// The analysis board: any game, played from both sides, with the engine's opinion of it.
import { navigate } from '../../app/address';
import { useModel } from '../../app/model';
import { SEATS, hasStones, squareOf } from '../../games/seats';
import { gameName, seatLabel, variantOf, variants } from '../../games/variants';
import { owner } from '../../people/people';
import { Connection } from '../../session/connection';
import { publicLink } from '../../session/links';
import { explain } from '../../session/refusals';
import { analysisPath } from '../../study/address';
import { openTryAgain } from '../../study/try-again';
import { labelsFor, movesToWin } from '../../study/verdicts';
import { language, t } from '../../text/catalogue';
import { facts, sentences } from '../../text/format';
import { type Lines, type Names, lastMove, markOf, moveName, outcome } from '../../text/game';
import { ActionBar, type Actions } from '../../ui/action-bar';
import { useAnnouncement } from '../../ui/attention';
import { Board, type Label } from '../../ui/board';
import { Button } from '../../ui/button';
import { MoveList, useStepKeys } from '../../ui/move-list';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Note, Status } from '../../ui/pieces';
import { share } from '../../ui/share';
import { Fault, explainFault } from './fault';
import { Graph } from './graph';
import { Workbench, sharedLength } from './model';
import { Records, playersOf } from './records';

/** A phone's row of buttons holds the steppers too. */
const ACTIONS_ON_A_PHONE = 3;

export function AnalysisScreen() {
  const workbench = useModel((signal) => new Workbench(signal));
  if (workbench.position) return <Analysis workbench={workbench} />;
  if (!workbench.failure)
    return workbench.problem ? <Notice title={t('loading')} text={workbench.problem} /> : <Page name="loading" />;
  return (
    <Notice title={t('no-such-position')} text={explainFault(workbench.failure, t('position-unreadable'))}>
      <a class="button primary" href="analysis">
        {t('empty-board')}
      </a>
    </Notice>
  );
}

function Analysis({ workbench }: { workbench: Workbench }) {
  const { line, ply, position, record, engine, problem, reply } = workbench;
  const { variant: game, moves } = line;
  const connection = useModel((signal) => new Connection(owner(), signal));
  const records = useModel((signal) => new Records(workbench, signal));
  const pick = (ply: number) => workbench.pick(ply);
  const names = { x: seatLabel(game, 'x', position), o: seatLabel(game, 'o', position) };
  const status = statusOf(workbench, names);
  const remark = remarkOn(workbench, names);
  const fault = workbench.isAtEndOfRecord && record?.problem;
  const faultNote = fault && <Fault sentence={t('record-read-in-part')} detail={fault} />;
  const mark = variantOf(game)?.chooses_mark ? workbench.chosenMark : position.turn;
  useStepKeys(ply, moves.length, pick);
  useAnnouncement(facts(status.headline, status.detail));
  useAnnouncement(
    problem || reply || (fault && t('record-read-in-part')) || (engine.study && remark) || explain(engine.trouble),
  );

  return (
    <Page
      name="review"
      game={game}
      caption={facts(
        t('analysis'),
        (record && playersOf(record)) ?? gameName(game),
        line.opening === 'swap2' && t('swap2'),
      )}
    >
      <Graph course={engine.course} ply={ply} name={names[line.first]} onPick={pick} />
      <Menus workbench={workbench} onOpen={() => records.show()} />
      <Status {...status} />
      <Board
        game={game}
        position={position}
        preview={(position.turn && mark) ?? undefined}
        numbered={moves}
        labels={labelsOn(workbench)}
        {...workbench.marked}
        onPress={(press) => workbench.press(press)}
      />
      <Note notes={{ problem, reply, blocked: faultNote || explain(engine.trouble), goal: remark }} />
      <MoveList moves={moves} ply={ply} mistake={engine.course?.turning_point} onPick={pick} />
      <ActionBar actions={actionsOn(workbench, connection)} room={ACTIONS_ON_A_PHONE} />
    </Page>
  );
}

function Menus({ workbench, onOpen }: { workbench: Workbench; onOpen: () => void }) {
  const { line, lines } = workbench;
  /** A line goes by the move at which it leaves all those before it. */
  function nameOf(moves: string[], index: number): string {
    if (!index) return t('first-line');
    const parting = Math.max(...lines.slice(0, index).map((earlier) => sharedLength(moves, earlier)));
    return t('other-line', { ply: parting + 1, move: moveName(moves[parting]) });
  }
  return (
    <div class="puzzle-menu">
      <select
        aria-label={t('game')}
        value={line.variant}
        onChange={({ currentTarget }) =>
          navigate(analysisPath({ variant: currentTarget.value, first: 'x', moves: [] }))
        }
      >
        {variants().map(({ id }) => (
          <option key={id} value={id}>
            {gameName(id)}
          </option>
        ))}
      </select>
      {lines.length > 1 && (
        <select
          aria-label={t('lines')}
          value={workbench.lineIndex}
          onChange={({ currentTarget }) => workbench.pickLine(currentTarget.selectedIndex)}
        >
          {lines.map((moves, index) => (
            <option value={index}>{nameOf(moves, index)}</option>
          ))}
        </select>
      )}
      <Button aria-label={t('open-record')} onPress={onOpen}>
        {t('open')}
      </Button>
    </div>
  );
}

function actionsOn(workbench: Workbench, connection: Connection): Actions {
  const { line, ply, positions, position, engine } = workbench;
  const variant = variantOf(line.variant);
  const [best, turningPoint] = [engine.study?.line[0], engine.course?.turning_point];
  const marks = SEATS.map((mark) => ({
    label: t('place-mark', { mark: markOf(mark) }),
    mark,
    look: 'choice',
    isPressed: workbench.chosenMark === mark,
    run: () => workbench.chooseMark(mark),
  }));
  const moment = { game: line, positions, ply, isMistake: ply === turningPoint };
  return [
    ...(variant?.chooses_mark ? marks : []),
    { label: t('play-best'), isDisabled: !best, run: () => best && workbench.play(best) },
    { label: t('mistake'), isDisabled: !turningPoint, run: () => workbench.pick(turningPoint ?? ply) },
    // A room has only the game's usual board.
    !line.size && { label: t('play-from-here'), run: () => openTryAgain(moment, connection) },
    variant?.passes && { label: t('pass'), isDisabled: !position.turn, run: () => workbench.play('pass') },
    { label: t('share'), run: async () => workbench.tell(await share(publicLink(analysisPath(line, ply)))) },
    {
      label: t('empty-board'),
      isDisabled: !line.moves.length,
      run: () => navigate(analysisPath({ ...line, opening: undefined, moves: [] })),
    },
  ];
}

function statusOf({ line, ply, position, record, isAtEndOfRecord }: Workbench, names: Names): Lines {
  const result = position.result ?? (isAtEndOfRecord && record?.result);
  if (result) return outcome(result, { names });
  const toMove = position.turn && t('to-move', { name: names[position.turn] });
  if (!line.moves.length) return { headline: t('analysis'), detail: sentences(t('play-both-sides-here'), toMove) };
  return {
    headline: t('move-of', { ply, count: line.moves.length }),
    detail: sentences(lastMove(position, { names }), toMove),
  };
}

function labelsOn({ engine: { study }, position }: Workbench): Record<string, Label> {
  if (!study?.line.length) return {};
  const known = study.options.filter(({ value }) => value !== 'unknown');
  // Where the rest are unknown, a move that loses is no news, and there may be hundreds.
  const proved = labelsFor(
    hasStones(position) ? known.filter(({ value }) => value === 'win') : known,
    hasStones(position),
  );
  return { [squareOf(study.line[0])]: { text: t('best-move'), short: '!', value: 'better' }, ...proved };
}

function remarkOn({ engine: { study, course }, line, ply }: Workbench, names: Names): string {
  if (!study) return t('analysing');
  const turning = ply === course?.turning_point && t('engine-turning-point');
  if (!study.line.length) return sentences(turning);
  const move = moveName(study.line[0]);
  const proved = study.options.find((option) => option.move === study.line[0] && option.value !== 'unknown');
  const chance = study.chance.toLocaleString(language, { style: 'percent' });
  return sentences(
    turning,
    proved
      ? t('engine-best-proved', { move, worth: t('square-worth', { value: proved.value, moves: movesToWin(proved) }) })
      : t('engine-best', { move }),
    study.line.length > 1 && t('engine-line', { moves: study.line.map(moveName).join(' ') }),
    !proved && t('engine-chance', { name: names[line.first], chance }),
  );
}
