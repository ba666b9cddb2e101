// Keeps the screen on while an event may call its player to a game.

export class ScreenLock {
  /** Whether the browser has no wake lock, as on plain HTTP, or has refused one. */
  isRefused = !navigator.wakeLock;
  #isWanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  #changed;

  /** @param {AbortSignal} signal Lets the screen go for good. @param {() => void} changed Told of a refusal. */
  constructor(signal, changed) {
    this.#changed = changed;
    // A browser takes the lock away whenever the page is hidden.
    document.addEventListener('visibilitychange', () => this.#update(), { signal });
    signal.addEventListener('abort', () => this.keepOn(false));
  }

  /** @param {boolean} isWanted */
  keepOn(isWanted) {
    this.#isWanted = isWanted;
    this.#update();
  }

  #update() {
    if (this.#isWanted && !document.hidden) {
      this.#lock ??= this.#request();
    } else {
      this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  }

  async #request() {
    const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
    this.isRefused = !lock;
    this.#changed();
    return lock;
  }
}
