// A game's moves, and the buttons that step through them. The style sheet shows the list only where there is room.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../text/catalogue';
import { moveName } from '../text/game';
import { Button } from './button';
import { Icon, type IconName } from './icon';
import { flag } from './pieces';

interface Props {
  moves: string[];
  /** The ply that is on the board. */
  ply: number;
  mistake?: number | null;
  onPick: (ply: number) => void;
}

export function MoveList({ moves, ply, mistake, onPick }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const { current } = list;
    // `scrollIntoView` could move the whole page too.
    current!.scrollTop =
      (current!.querySelector<HTMLElement>('[aria-current]')?.offsetTop ?? 0) - current!.clientHeight / 2;
  }, [ply, moves.length]);

  const stepper = (icon: IconName, label: string, target: number) => (
    <Button aria-label={label} data-repeats onPress={() => onPick(Math.max(0, Math.min(target, moves.length)))}>
      <Icon name={icon} />
    </Button>
  );

  return (
    <div class="moves">
      <ol ref={list} aria-label={t('moves')} tabIndex={0} data-if-empty={t('no-moves-yet')}>
        {moves.map((move, index) => (
          <li>
            {/* The steppers reach every move, so these are no tab stops. */}
            <button
              type="button"
              tabIndex={-1}
              data-repeats
              aria-current={index + 1 === ply ? 'step' : undefined}
              data-mistake={flag(index + 1 === mistake)}
              onClick={() => onPick(index + 1)}
            >
              <small>{index + 1}</small> {moveName(move)}
            </button>
          </li>
        ))}
      </ol>
      <div class="steppers">
        {stepper('start', t('to-start'), 0)}
        {stepper('previous', t('previous-move'), ply - 1)}
        <input
          type="range"
          aria-label={t('move')}
          min={0}
          max={moves.length}
          value={ply}
          onInput={({ currentTarget }) => onPick(currentTarget.valueAsNumber)}
        />
        {stepper('next', t('next-move'), ply + 1)}
        {stepper('end', t('to-end'), moves.length)}
      </div>
    </div>
  );
}

/** Lets Left, Right, Home and End step through a game of `length` moves. */
export function useStepKeys(ply: number, length: number, onPick: (ply: number) => void): void {
  useLayoutEffect(() => {
    function step(event: KeyboardEvent): void {
      const target = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: length }[event.key];
      // With the focus on the board, the arrows read its squares.
      if (target === undefined || event.defaultPrevented || event.altKey || event.metaKey) return;
      event.preventDefault();
      onPick(Math.max(0, Math.min(target, length)));
    }
    addEventListener('keydown', step);
    return () => removeEventListener('keydown', step);
  });
}
