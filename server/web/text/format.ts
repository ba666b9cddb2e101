// Codes, times and lists as people read them.
import type { TimeControl } from '../session/protocol';
import { isRightToLeft, isolated, language, t } from './catalogue';

type Optional = string | false | 0 | null | undefined;

/** Joins those of several whole sentences that apply. */
export const sentences = (...all: Optional[]): string => all.filter(Boolean).join(' ');

/** Joins those of several short facts that apply. */
export const facts = (...all: Optional[]): string =>
  all.flatMap((fact) => (fact ? (isRightToLeft ? isolated(fact) : fact) : [])).join(' · ');

/** Such as "2–1". The figures run as the words do, so that each stays on the side of the name or heading it is for. */
export const score = (...figures: (string | number)[]): string => figures.join(isRightToLeft ? '\u200f–' : '–');

export const list = (items: string[]): string => new Intl.ListFormat(language).format(items.map(isolated));

/** A code in groups, for reading aloud. */
export const spaced = (code: string): string =>
  isolated(`${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`);

/** A key in groups, for copying by hand. */
export const inFours = (key: string): string => key.replace(/.{4}(?=.)/g, '$& ');

/** Such as "4:07". */
export function countdown(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function amount(number: number, unit: string, unitDisplay: 'long' | 'short' = 'long'): string {
  return number.toLocaleString(language, { style: 'unit', unit, unitDisplay });
}

/** A long wait, to the nearest whole unit, such as "3 days". */
export function roughly(ms: number): string {
  const [minutes, hours] = [Math.round(ms / 60_000), Math.round(ms / 3_600_000)];
  if (hours >= 48) return amount(Math.round(hours / 24), 'day');
  return minutes >= 120 ? amount(hours, 'hour') : amount(minutes, 'minute');
}

/** An exact length of time, such as "5 min". */
export function duration(ms: number): string {
  return ms % 60_000 ? amount(ms / 1000, 'second', 'short') : amount(ms / 60_000, 'minute', 'short');
}

/** What is left on a slow game's clock. It counts seconds only near the end, and never promises a day too many. */
export function slowCountdown(ms: number): string {
  const [minutes, hours] = [Math.floor(ms / 60_000), Math.round(ms / 3_600_000)];
  if (hours >= 72) return amount(Math.floor(hours / 24), 'day', 'short');
  if (minutes >= 120) return amount(hours, 'hour', 'short');
  return minutes >= 10 ? amount(minutes, 'minute', 'short') : countdown(ms);
}

/** The time for each move, such as "3 days" or "20 sec". */
export function moveTime(ms: number): string {
  if (ms % 3_600_000) return duration(ms);
  return ms % 86_400_000 ? amount(ms / 3_600_000, 'hour') : amount(ms / 86_400_000, 'day');
}

/** Such as "5 min + 3 sec". It stays on one line. */
export function timeControl(clock: TimeControl | null | undefined): string {
  if (!clock) return t('no-clock');
  if (clock.per_move_ms) return t('per-move', { time: moveTime(clock.per_move_ms) }).replaceAll(' ', '\u00a0');
  const parts = [clock.initial_ms ?? 0, clock.increment_ms ?? 0].filter(Boolean).map(duration);
  return parts.join(' + ').replaceAll(' ', '\u00a0');
}

export const day = (time: string): string =>
  new Date(time).toLocaleDateString(language, { day: 'numeric', month: 'short' });
