// What a player asks about their devices and their data.
import { Model, childOf } from '../../app/model';
import { forget, identity, owner } from '../../people/people';
import { Connection } from '../../session/connection';
import type { Outcome } from '../../session/refusals';
import { closeDialog } from '../../ui/dialog';

export class Devices extends Model<Devices> {
  readonly connection: Connection;
  readonly isErased: boolean = false;
  private isErasing = false;
  private lifetime: AbortController;

  constructor(readonly signal: AbortSignal) {
    super();
    this.lifetime = childOf(signal);
    this.connection = new Connection(owner(), this.lifetime.signal, {
      // If the answer to an erasure is lost, the reconnection finds that the token has stopped working.
      signedOut: () => {
        if (this.isErasing) this.noteErased();
        return this.isErased;
      },
    });
  }

  async erase(): Outcome {
    const { who, outbox } = this.connection;
    const { id } = identity(who);
    this.isErasing = true;
    const failure = await outbox.perform({ type: 'erase' });
    if (failure) {
      // An erasure that the server didn't confirm may still take effect.
      this.isErasing = ['gave_up', 'unavailable'].includes(failure.error);
      return failure;
    }
    if (identity(who).id === id) forget(who);
    this.noteErased();
  }

  private noteErased(): void {
    // The server closes the connection, and coming back would make a new player at once.
    this.lifetime.abort();
    closeDialog();
    this.update({ isErased: true });
  }
}
