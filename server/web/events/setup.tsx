// The dialog that creates an event. Its defaults suit a class with a quarter of an hour.
import { useState } from 'preact/hooks';
import { navigate } from '../app/address';
import { chosen } from '../games/choice';
import { gameName, variantOf, variants } from '../games/variants';
import { type Outbox, newKey } from '../session/outbox';
import type { EventFormat, EventOptions, EventSettings, Opening, TimeControl } from '../session/protocol';
import { type Outcome, failureIn } from '../session/refusals';
import { t, withoutIsolates } from '../text/catalogue';
import { amount, sentences, timeControl } from '../text/format';
import { Button, usePending } from '../ui/button';
import { Dialog, type DialogHandle, openDialog } from '../ui/dialog';
import { Menu } from '../ui/fields';
import { Problem, useProblem } from '../ui/form';

const FORMATS: EventFormat[] = ['arena', 'swiss', 'round_robin', 'knockout'];
const OPENINGS: Opening[] = ['swap2', 'free'];
const MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120];
const ROUNDS = Array.from({ length: 20 }, (_, index) => index + 1);
const clockOf = (minutes: number, seconds: number) => ({ initial_ms: minutes * 60_000, increment_ms: seconds * 1000 });
const CLOCKS: (TimeControl | undefined)[] = [
  undefined,
  clockOf(1, 0),
  clockOf(1, 2),
  clockOf(2, 2),
  clockOf(3, 2),
  clockOf(5, 3),
  clockOf(10, 5),
  ...[10, 20, 30, 60].map((seconds) => ({ per_move_ms: seconds * 1000 })),
];

/** The server ignores what doesn't apply to the format. */
interface Settings {
  format: EventFormat;
  variant: string;
  /** It applies only to a game with stones. */
  opening: Opening;
  duration_ms: number;
  rounds: number;
  /** Until it is chosen, it follows the opening. */
  games?: number;
  clock?: TimeControl;
  name?: string;
}

/** The group that an event is for, and what its latest one was. */
interface ForGroup {
  code: string;
  last?: EventSettings | null;
}

export function openEventSetup(outbox: Outbox, group?: ForGroup): void {
  openDialog((dialog) => <Setup dialog={dialog} outbox={outbox} group={group} />);
}

/** Creates an event, and goes to it. */
export async function createEvent(outbox: Outbox, options: EventOptions): Outcome {
  const reply = await outbox.request({ type: 'create_event', key: newKey(), ...options });
  if (reply.type === 'event_joined') navigate(`e/${reply.code}`);
  return failureIn(reply);
}

/** The name isn't carried over, since it usually says the game and the format, which are about to change. */
function initialSettings(last?: EventSettings | null): Settings {
  return {
    format: last?.format ?? 'arena',
    variant: last?.variant ?? chosen().variant,
    opening: (last && variantOf(last.variant)?.stones && last.opening) || 'swap2',
    duration_ms: last?.duration_ms ?? 15 * 60_000,
    rounds: (last?.format === 'swiss' && last.rounds) || 5,
    games: last && last.format !== 'arena' ? last.games : undefined,
    clock: last ? (CLOCKS.find((clock) => timeControl(clock) === timeControl(last.clock)) ?? last.clock) : undefined,
  };
}

/** An event that was made elsewhere may have had a value that the menu doesn't usually offer. */
const including = <Value,>(values: Value[], value: Value) => (values.includes(value) ? values : [...values, value]);

const withTexts = <Value,>(values: Value[], text: (value: Value) => string = String) =>
  values.map((value): [Value, string] => [value, text(value)]);

function Setup({ dialog, outbox, group }: { dialog: DialogHandle; outbox: Outbox; group?: ForGroup }) {
  const [initial] = useState(() => initialSettings(group?.last));
  const [settings, setSettings] = useState(initial);
  const [problem, report] = useProblem();
  const [isPending, track] = usePending();
  const { format } = settings;
  const hasStones = variantOf(settings.variant)?.stones;
  const opening = hasStones ? settings.opening : 'free';
  const games = settings.games ?? (opening === 'swap2' ? 1 : 2);

  /** The properties that tie a menu to one of the settings. */
  const setting = <Key extends keyof Settings>(key: Key) => ({
    value: settings[key],
    onChange: (value: Settings[Key]) => setSettings({ ...settings, [key]: value }),
  });

  const defaultName = withoutIsolates(t('default-event-name', { format, game: gameName(settings.variant) }));
  const create = () =>
    createEvent(outbox, {
      ...settings,
      opening,
      games,
      name: settings.name?.trim() || defaultName,
      group: group?.code,
    });

  function submit(event: Event): void {
    event.preventDefault();
    track(report(dialog.send(outbox, create)));
  }

  return (
    <Dialog title={t('run-an-event')}>
      <form class="pairs" onSubmit={submit}>
        <Menu
          label={t('format')}
          {...setting('format')}
          choices={withTexts(FORMATS, (format) => t('format-name', { format }))}
        />
        <Menu
          label={t('game')}
          {...setting('variant')}
          choices={withTexts(
            variants().map(({ id }) => id),
            gameName,
          )}
        />
        <p class="aside">{sentences(t('format-explained', { format }), opening === 'swap2' && t('swap2-in-event'))}</p>
        {hasStones && (
          <Menu
            label={t('opening')}
            {...setting('opening')}
            choices={withTexts(OPENINGS, (opening) => t('opening-name', { opening }))}
          />
        )}
        {format === 'arena' && (
          <Menu
            label={t('length')}
            {...setting('duration_ms')}
            choices={including(MINUTES, initial.duration_ms / 60_000).map((each) => [
              each * 60_000,
              amount(each, 'minute'),
            ])}
          />
        )}
        {format === 'swiss' && <Menu label={t('rounds')} {...setting('rounds')} choices={withTexts(ROUNDS)} />}
        {format !== 'arena' && (
          <Menu
            label={t('games-in-pairing')}
            {...setting('games')}
            value={games}
            choices={withTexts(including([2, 1], initial.games ?? 2))}
          />
        )}
        <Menu
          label={t('clock')}
          {...setting('clock')}
          choices={withTexts(including(CLOCKS, initial.clock), (clock) =>
            clock ? timeControl(clock) : t('automatic'),
          )}
        />
        <label class="field">
          <small>{t('name')}</small>
          <input
            placeholder={t('optional')}
            autocomplete="off"
            dir="auto"
            onInput={({ currentTarget }) => setting('name').onChange(currentTarget.value)}
          />
        </label>
        <Problem text={problem} />
        <Button type="submit" look="primary large" autofocus isPending={isPending}>
          {t('create-event')}
        </Button>
      </form>
    </Dialog>
  );
}
