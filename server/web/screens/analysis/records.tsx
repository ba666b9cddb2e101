// Opening a record that is pasted, dropped or chosen from disk. The server reads it, and keeps nothing.
import { useRef, useState } from 'preact/hooks';
import { Model } from '../../app/model';
import { other } from '../../games/seats';
import { gameName, variants } from '../../games/variants';
import { request } from '../../session/api';
import type { ReadGame, ReadGames } from '../../session/protocol';
import { type Refusal, isRefusal, refusal } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { facts } from '../../text/format';
import { Button } from '../../ui/button';
import { Dialog, type DialogHandle, openDialog } from '../../ui/dialog';
import { Menu } from '../../ui/fields';
import { Problem } from '../../ui/form';
import { Fault, explainFault } from './fault';
import type { Workbench } from './model';

/** The server reads no more, so a larger file isn't sent. */
const MOST_BYTES = 1024 * 1024;
const TOO_LARGE: Refusal = { ...refusal('bad_options'), cause: 'file_too_large' };

export class Records extends Model<Records> {
  /** Those of the latest file. They are kept, so that the next can be chosen without reading it again. */
  readonly games: ReadGame[] = [];
  /** The game to read it as, for a record that doesn't say. */
  readonly variant: string = '';
  readonly failure?: Refusal;
  readonly isReading: boolean = false;
  private dialog?: DialogHandle;

  constructor(
    private workbench: Workbench,
    signal: AbortSignal,
  ) {
    super();
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener('drop', (event) => this.take(event, event.dataTransfer), { signal });
    addEventListener('paste', (event) => this.take(event, event.clipboardData), { signal });
  }

  show(): void {
    if (this.dialog?.signal.aborted === false) return;
    this.update({ failure: undefined });
    this.dialog = openDialog(() => <RecordDialog records={this} />);
  }

  readAs(variant: string): void {
    this.update({ variant });
  }

  async read(file: Blob, name = ''): Promise<void> {
    this.show();
    const dialog = this.dialog;
    if (file.size > MOST_BYTES) return this.update({ games: [], failure: TOO_LARGE });
    this.update({ games: [], failure: undefined, isReading: true });
    const query = new URLSearchParams({ name, ...(this.variant && { variant: this.variant }) });
    const onDelay = (failure: Refusal) => this.update({ failure });
    const answer = await request<ReadGames>(`records?${query}`, { body: file, onDelay });
    if (isRefusal(answer)) return this.update({ failure: answer, isReading: false });
    this.update({ games: answer.games, failure: undefined, isReading: false });
    if (answer.games.length === 1 && !dialog?.signal.aborted) await this.open(answer.games[0]);
  }

  async open(game: ReadGame): Promise<void> {
    if (!game.line) return;
    const failure = await this.workbench.open({ ...game.line, opening: game.opening }, game);
    this.update({ failure });
    if (!failure) this.dialog?.close();
  }

  /** Text that is put into the dialog's field stays there, to be edited. */
  private take(event: Event, data: DataTransfer | null): void {
    const [file, text] = [data?.files[0], data?.getData('text')];
    if (!file && (!text || event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    this.read(file ?? new Blob([text ?? '']), file?.name);
  }
}

/** The first player is named first. */
export function playersOf({ names, line }: ReadGame): string | undefined {
  return names && line ? t('versus', { x: names[line.first], o: names[other(line.first)] }) : undefined;
}

function RecordDialog({ records }: { records: Records }) {
  const [text, setText] = useState('');
  const chooser = useRef<HTMLInputElement>(null);
  const { games, isReading } = records;
  const choices = variants().map(({ id }): [string, string] => [id, gameName(id)]);

  function readChosen(): void {
    const file = chooser.current!.files?.[0];
    if (file) records.read(file, file.name);
    // Otherwise choosing the same file again would be no change.
    chooser.current!.value = '';
  }

  return (
    <Dialog title={t('open-record')} look="records">
      {games.length > 0 && (
        <>
          <h2>{t('games-in-record', { count: games.length })}</h2>
          <div class="rows">
            {games.map((game, index) => (
              <GameRow game={game} number={index + 1} onPress={() => records.open(game)} />
            ))}
          </div>
        </>
      )}
      <Problem text={explainFault(records.failure, t('record-unreadable'))} />
      <p class="aside">{t('record-advice')}</p>
      <textarea
        aria-label={t('record-text')}
        rows={3}
        dir="ltr"
        spellcheck={false}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Menu
        label={t('game')}
        value={records.variant}
        choices={[['', t('automatic')], ...choices]}
        onChange={(variant) => records.readAs(variant)}
      />
      <div class="pairs">
        <Button isPending={isReading} onPress={() => chooser.current!.click()}>
          {t('choose-file')}
        </Button>
        <Button
          look="primary"
          disabled={!text.trim()}
          isPending={isReading}
          onPress={() => records.read(new Blob([text]))}
        >
          {t('read-pasted')}
        </Button>
      </div>
      <input ref={chooser} type="file" hidden onChange={readChosen} />
    </Dialog>
  );
}

function GameRow({ game, number, onPress }: { game: ReadGame; number: number; onPress: () => unknown }) {
  const { line, problem } = game;
  const words = (
    <span>
      <strong>{facts(t('game-in-record', { number }), playersOf(game))}</strong>
      {line && <small>{facts(gameName(line.variant), t('move-count', { count: line.moves.length }))}</small>}
      {problem && (
        <small class="fault">
          <Fault sentence={line ? t('record-read-in-part') : t('record-unreadable')} detail={problem} />
        </small>
      )}
    </span>
  );
  return line ? (
    <Button look="row" onPress={onPress}>
      {words}
    </Button>
  ) : (
    <p class="unread">{words}</p>
  );
}
