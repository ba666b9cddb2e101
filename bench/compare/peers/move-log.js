// Gives a Node server our promise: a request is synced to SQLite before its result is shown.

import path from 'node:path';
import Database from 'better-sqlite3';

/** The same as our own default for --commit-spacing. */
const SPACING_MS = 6;

export class MoveLog {
  #waiting = [];
  #lastCommitAt = 0;
  #insertAll;

  constructor(folder) {
    const database = new Database(path.join(folder, 'moves.db'));
    database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (room, request)');
    const insert = database.prepare('INSERT INTO moves VALUES (:room, :request)');
    this.#insertAll = database.transaction((entries) => entries.forEach(({ row }) => insert.run(row)));
  }

  /** Calls `show` once the request is on disk. */
  append(room, request, show) {
    const isFirst = this.#waiting.push({ row: { room, request: JSON.stringify(request ?? null) }, show }) === 1;
    if (isFirst) setTimeout(() => this.#commit(), Math.max(0, this.#lastCommitAt + SPACING_MS - performance.now()));
  }

  #commit() {
    const entries = this.#waiting.splice(0);
    this.#lastCommitAt = performance.now();
    this.#insertAll(entries);
    entries.forEach(({ show }) => show());
  }
}
