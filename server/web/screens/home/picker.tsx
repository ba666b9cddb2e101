// The dialog that chooses a game, a clock, and who starts. Each change is saved as it is made.
import { useState } from 'preact/hooks';
import { choose, chosen } from '../../games/choice';
import { Picture } from '../../games/picture';
import { gameName, variantOf, variants } from '../../games/variants';
import type { TimeControl } from '../../session/protocol';
import { t } from '../../text/catalogue';
import { moveTime, timeControl } from '../../text/format';
import { Button } from '../../ui/button';
import { Dialog, closeDialog, openDialog } from '../../ui/dialog';
import { Check } from '../../ui/fields';
import { Problem } from '../../ui/form';

/** A clock as it is typed: minutes each, and seconds added for a move. */
type Typed = [minutes: string, seconds: string];

const USUAL_CLOCKS: Typed[] = [
  ['', ''],
  ['1', '0'],
  ['3', '2'],
  ['5', '3'],
  ['10', '5'],
];

const MOVE_TIMES_MS = [10_000, 30_000, 86_400_000, 3 * 86_400_000];

export function openPicker(): void {
  openDialog(() => <Picker />);
}

function Picker() {
  const [original] = useState(chosen().clock);
  const [typed, setTyped] = useState(asTyped(original));
  const { problem } = readClock(typed);

  function type(changed: Typed): void {
    setTyped(changed);
    const read = readClock(changed);
    // "200" passes through "20" on its way to being refused, and that was never meant.
    choose({ clock: read.problem ? original : read.clock });
  }

  function pickMoveTime(ms: number): void {
    setTyped(['', '']);
    choose({ clock: { per_move_ms: ms } });
  }

  function finish(event: Event): void {
    event.preventDefault();
    if (!problem) closeDialog();
  }

  return (
    <Dialog title={t('game-and-clock')} look="picker">
      <form onSubmit={finish}>
        <fieldset
          class="games-to-pick"
          aria-label={t('game')}
          onKeyDown={(event) => event.key === 'Enter' && finish(event)}
        >
          {variants().map(({ id }) => (
            <GameOption key={id} game={id} />
          ))}
        </fieldset>
        <div class="footer">
          {variantOf(chosen().variant)?.stones && (
            <fieldset>
              <Check
                isChecked={chosen().opening === 'swap2'}
                onChange={(isOn) => choose({ opening: isOn ? 'swap2' : undefined })}
              >
                {t('use-swap2')}
              </Check>
            </fieldset>
          )}
          <ClockFields typed={typed} onChange={type} onMoveTime={pickMoveTime} />
          <Problem text={problem} />
          <Check
            isChecked={chosen().first === 'o'}
            onChange={(isSecond) => choose({ first: isSecond ? 'o' : undefined })}
          >
            {t('other-side-starts')}
          </Check>
          <Button type="submit" look="primary">
            {t('done')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

function GameOption({ game }: { game: string }) {
  const isChosen = game === chosen().variant;
  return (
    <label class="game">
      <input
        type="radio"
        name="game"
        value={game}
        checked={isChosen}
        autofocus={isChosen}
        onChange={() => choose({ variant: game, opening: variantOf(game)?.stones ? chosen().opening : undefined })}
      />
      <Picture game={game} />
      <span>
        <strong>{gameName(game)}</strong>
        <small>{t('game-tagline', { game })}</small>
      </span>
    </label>
  );
}

interface ClockProps {
  typed: Typed;
  onChange: (typed: Typed) => void;
  onMoveTime: (ms: number) => void;
}

function ClockFields({ typed: [minutes, seconds], onChange, onMoveTime }: ClockProps) {
  const perMoveMs = chosen().clock?.per_move_ms;
  // These are text fields because a number field refuses the decimal comma in some languages.
  const field = { inputmode: 'decimal', autocomplete: 'off', placeholder: '–' } as const;
  return (
    <fieldset aria-label={t('clock')}>
      <div class="chips">
        {USUAL_CLOCKS.map((usual) => (
          <Button
            aria-pressed={!perMoveMs && usual.join() === [minutes, seconds].join()}
            onPress={() => onChange(usual)}
          >
            {usual[0] ? usual.join('+') : t('clock-none')}
          </Button>
        ))}
      </div>
      <div class="clock-fields">
        <label>
          <input {...field} value={minutes} onInput={({ currentTarget }) => onChange([currentTarget.value, seconds])} />
          {t('minutes-each')}
        </label>
        <label>
          <input {...field} value={seconds} onInput={({ currentTarget }) => onChange([minutes, currentTarget.value])} />
          {t('seconds-added')}
        </label>
      </div>
      <div class="chips move-times">
        <small aria-hidden="true">{t('each-move')}</small>
        {MOVE_TIMES_MS.map((ms) => (
          <Button
            aria-label={timeControl({ per_move_ms: ms })}
            aria-pressed={ms === perMoveMs}
            onPress={() => onMoveTime(ms)}
          >
            {moveTime(ms)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

function asTyped(clock: TimeControl | undefined): Typed {
  return clock?.initial_ms
    ? [String(Number((clock.initial_ms / 60_000).toFixed(3))), String((clock.increment_ms ?? 0) / 1000)]
    : ['', ''];
}

function readClock(typed: Typed): { clock?: TimeControl; problem?: string } {
  const [minutes, seconds] = typed.map((text) => Number(text.normalize('NFKC').replace(',', '.')));
  if (!typed[0].trim() && seconds === 0) return {};
  const clock = { initial_ms: Math.round(minutes * 60_000), increment_ms: Math.round(seconds * 1000) };
  if (!(clock.initial_ms >= 1000 && minutes <= 180)) return { problem: t('bad-initial-time') };
  return seconds >= 0 && seconds <= 600 ? { clock } : { problem: t('bad-increment') };
}
