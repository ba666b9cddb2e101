// A question under the board, asked before a costly request. "No" either stops the request for good, or isn't offered.
import { Model } from '../app/model';
import type { Outcome } from '../session/refusals';
import type { Actions } from '../ui/action-bar';

export interface Question {
  text: string;
  yes: string;
  no: string;
  run: () => unknown;
}

export class OpenQuestion extends Model<OpenQuestion> {
  readonly isOpen: boolean = true;
  /** Once the request has left, nothing can call it back. */
  readonly isSent: boolean = false;

  /** See `Outbox.reachServer`. */
  constructor(
    private question: Question,
    private reachServer: () => Outcome,
  ) {
    super();
  }

  get text(): string {
    return this.isOpen ? this.question.text : '';
  }

  get actions(): Actions | undefined {
    if (!this.isOpen) return undefined;
    return [
      { label: this.question.yes, look: 'primary', run: () => this.agree() },
      { label: this.question.no, isLocal: true, takesFocus: true, isDisabled: this.isSent, run: () => this.close() },
    ];
  }

  close(): void {
    this.update({ isOpen: false });
  }

  dismiss(): void {
    if (!this.isSent) this.close();
  }

  private async agree(): Promise<void> {
    const unreachable = await this.reachServer();
    if (this.isOpen && !unreachable) {
      this.update({ isSent: true });
      await this.question.run();
    }
    this.close();
  }
}
