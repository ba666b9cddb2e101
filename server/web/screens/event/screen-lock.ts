// Keeps the screen on while an event may call its player to a game.
import { Model } from '../../app/model';

export class ScreenLock extends Model<ScreenLock> {
  /** Whether the browser has no wake lock, as on plain HTTP, or has refused one. */
  readonly isRefused: boolean = !navigator.wakeLock;
  private isWanted = false;
  private lock?: Promise<WakeLockSentinel | undefined>;

  /** The signal lets the screen go for good. */
  constructor(signal: AbortSignal) {
    super();
    // A browser takes the lock away whenever the page is hidden.
    document.addEventListener('visibilitychange', () => this.keepOn(this.isWanted), { signal });
    signal.addEventListener('abort', () => this.keepOn(false));
  }

  keepOn(isWanted: boolean): void {
    this.isWanted = isWanted;
    if (isWanted && !document.hidden) {
      this.lock ??= this.request();
    } else {
      this.lock?.then((lock) => lock?.release());
      this.lock = undefined;
    }
  }

  private async request(): Promise<WakeLockSentinel | undefined> {
    const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
    this.update({ isRefused: !lock });
    return lock;
  }
}
