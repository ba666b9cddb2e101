// A puzzle: the day's, the run's next, or the one that a link names.
import { useLayoutEffect, useState } from 'preact/hooks';
import { navigate } from '../../app/address';
import { useModel } from '../../app/model';
import { presentationOf } from '../../games/presentation';
import { gameName, variants } from '../../games/variants';
import { useResource } from '../../session/api';
import { publicLink } from '../../session/links';
import type { Puzzle } from '../../session/protocol';
import { analysisPath } from '../../study/address';
import { t } from '../../text/catalogue';
import { facts } from '../../text/format';
import { ActionBar } from '../../ui/action-bar';
import { hasTouchOnly, useAnnouncement } from '../../ui/attention';
import { Board, focusBoard } from '../../ui/board';
import { Button } from '../../ui/button';
import { Loading, Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Note, Status } from '../../ui/pieces';
import { share } from '../../ui/share';
import { Attempt, type Mode } from './attempt';
import { lengthOf, reseedRun, runOf } from './progress';

const puzzlePath = (game: string, mode: Mode) => `puzzle?variant=${game}${mode === 'run' ? '&run' : ''}`;

/** A chat app may have added punctuation to the end of the link. */
function puzzleInAddress(): { game: string; mode: Mode; query: URLSearchParams } {
  const query = new URLSearchParams(location.search.replace(/(%[\da-f]{2}|\W)+$/i, ''));
  const game = query.get('variant') ?? 'infinite';
  if (query.has('seed')) return { game, mode: 'linked', query };
  if (!query.has('run') || !presentationOf(game).longestPuzzle) return { game, mode: 'day', query };
  const run = runOf(game);
  query.set('wins_in', String(lengthOf(run)));
  query.set('seed', String(run.seed));
  return { game, mode: 'run', query };
}

export function PuzzleScreen() {
  const [{ game, mode, query }] = useState(puzzleInAddress);
  const { value: puzzle, failure, delay } = useResource<Puzzle>(`puzzle?${query}`);
  if (puzzle) return <Solving puzzle={puzzle} mode={mode} />;
  if (!failure) return <Loading delay={delay} />;

  // A seed may lead to no puzzle, and the run must not be stuck on it.
  function goOn(): void {
    if (mode === 'run') reseedRun(game);
    navigate(mode === 'run' ? puzzlePath(game, mode) : 'puzzle');
  }
  const hasNone = variants().some(({ id }) => id === game) && !presentationOf(game).longestPuzzle;
  return (
    <Notice
      title={t('no-such-puzzle')}
      text={hasNone ? t('game-has-no-puzzles', { game: gameName(game) }) : t('puzzle-not-found', { mode })}
    >
      <Button look="primary" onPress={goOn}>
        {mode === 'run' ? t('next-puzzle') : t('puzzle-caption', { mode: 'day' })}
      </Button>
    </Notice>
  );
}

function Solving({ puzzle, mode }: { puzzle: Puzzle; mode: Mode }) {
  const attempt = useModel(() => new Attempt(puzzle, mode));
  const { phase, status, solver, problem, reply } = attempt;
  const { variant: game, wins_in: winsIn, seed } = puzzle;
  useAnnouncement(facts(status.headline, status.detail));
  useAnnouncement(problem || attempt.marked.aimed);
  useLayoutEffect(() => (phase === 'solving' && !hasTouchOnly() ? focusBoard() : undefined), [phase]);

  const toRun = () => navigate(puzzlePath(game, 'run'));
  function skip(): void {
    attempt.miss();
    toRun();
  }
  function analyse(): void {
    // The analysis gives the answer away.
    if (phase !== 'solved') attempt.miss();
    navigate(analysisPath(puzzle));
  }
  const main = { look: 'primary', takesFocus: !hasTouchOnly() };
  const actions = [
    phase === 'refuted' && { ...main, label: t('try-again'), run: () => attempt.pose() },
    phase === 'solved' && { ...main, label: mode === 'run' ? t('next-puzzle') : t('more-puzzles'), run: toRun },
    phase !== 'solved' && mode === 'run' && { label: t('skip'), run: skip },
    { label: t('analyse'), run: analyse },
    // The link names the seed, so that it gives this puzzle on any day.
    {
      label: t('share'),
      run: async () => attempt.tell(await share(publicLink(`puzzle?variant=${game}&wins_in=${winsIn}&seed=${seed}`))),
    },
  ];

  return (
    <Page name="room" game={game} caption={facts(t('puzzle-caption', { mode }), gameName(game))}>
      <PuzzleMenu game={game} mode={mode} />
      <Status {...status} tone={phase === 'solved' ? solver : undefined} />
      <Board
        game={game}
        position={attempt.shown}
        owner={solver}
        preview={phase === 'solving' ? solver : undefined}
        {...attempt.marked}
        onPress={(press) => attempt.press(press)}
      />
      <Note
        notes={{ problem, reply, goal: mode === 'run' ? t('run-standing', runOf(game)) : t('game-goal', { game }) }}
      />
      <ActionBar actions={actions} />
    </Page>
  );
}

function PuzzleMenu({ game, mode }: { game: string; mode: Mode }) {
  const games = variants().filter(({ id }) => presentationOf(id).longestPuzzle);
  const tab = (label: string, target: Mode) => (
    <a class="button" href={puzzlePath(game, target)} aria-current={target === mode ? 'page' : undefined}>
      {label}
    </a>
  );
  return (
    <div class="puzzle-menu">
      <select
        aria-label={t('game')}
        value={game}
        onChange={({ currentTarget }) => navigate(puzzlePath(currentTarget.value, mode))}
      >
        {games.map(({ id }) => (
          <option key={id} value={id}>
            {gameName(id)}
          </option>
        ))}
      </select>
      {tab(t('today'), 'day')}
      {tab(t('run'), 'run')}
    </div>
  );
}
