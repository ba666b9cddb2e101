// What the server's engine makes of a line. One question is asked at a time, so a held arrow key doesn't pile them up.
import { Model, pause } from '../../app/model';
import { identity, owner } from '../../people/people';
import { get } from '../../session/api';
import type { GameCourse, Line, PositionStudy } from '../../session/protocol';
import { type Refusal, isRefusal, isTemporary } from '../../session/refusals';

interface Question {
  route: 'study' | 'course';
  body: string;
}

const RETRY_MS = 2000;

const keyOf = ({ route, body }: Question) => route + body;

export class Engine extends Model<Engine> {
  readonly study?: PositionStudy;
  readonly course?: GameCourse;
  readonly trouble?: Refusal;
  private answers = new Map<string, unknown>();
  /** About the position on the board, and then about its whole line. */
  private questions: Question[] = [];
  private isAsking = false;

  constructor(private signal: AbortSignal) {
    super();
  }

  consider(line: Line, ply: number): void {
    this.questions = [{ route: 'study', body: JSON.stringify({ ...line, moves: line.moves.slice(0, ply) }) }];
    if (line.moves.length) this.questions.push({ route: 'course', body: JSON.stringify(line) });
    this.showAnswers();
    if (!this.isAsking) this.ask();
  }

  private showAnswers(trouble?: Refusal): void {
    const [study, course] = this.questions.map((question) => this.answers.get(keyOf(question)));
    this.update({ study: study as PositionStudy | undefined, course: course as GameCourse | undefined, trouble });
  }

  private async ask(): Promise<void> {
    this.isAsking = true;
    while (!this.signal.aborted) {
      const question = this.questions.find((each) => !this.answers.has(keyOf(each)));
      if (!question) break;
      // The token lets the server refuse a player who is in an event's pairing.
      const answer = await get(question.route, { body: question.body, isSigned: Boolean(identity(owner()).token) });
      if (!isRefusal(answer)) this.answers.set(keyOf(question), answer);
      this.showAnswers(isRefusal(answer) ? answer : undefined);
      if (!isRefusal(answer)) continue;
      if (isTemporary(answer)) await pause(RETRY_MS);
      else if (this.questions.includes(question)) break;
    }
    this.isAsking = false;
  }
}
