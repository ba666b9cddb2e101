// A finished game as a file, for other programs.
import { useModel } from '../../app/model';
import { Resource } from '../../session/api';
import { GIVE_UP_MS, explain } from '../../session/refusals';
import { t } from '../../text/catalogue';
import { Button } from '../../ui/button';
import { Dialog, closeDialog, openDialog } from '../../ui/dialog';
import { download } from '../../ui/download';
import { Problem } from '../../ui/form';

const EXTENSIONS = { sgf: 'sgf', psq: 'psq', list: 'txt' };

export function openDownloads(id: string): void {
  openDialog(() => <Downloads id={id} />);
}

/** Every format is fetched first, so that only those which can hold the game are offered. */
function Downloads({ id }: { id: string }) {
  const files = useModel((signal) =>
    Object.entries(EXTENSIONS).map(([format, extension]) => ({
      format,
      name: `noughts-${id}.${extension}`,
      text: new Resource<string>(`games/${id}/record?format=${format}`, signal),
    })),
  );
  const isReady = files.every(({ text }) => text.value ?? text.failure);
  return (
    <Dialog title={t('download')}>
      <div class="rows">
        {isReady &&
          files.map(
            ({ format, name, text: { value } }) =>
              value && (
                <Button key={format} onPress={() => saveAs(name, value)}>
                  {t('file-format', { format })}
                </Button>
              ),
          )}
        {!isReady && <p class="aside">{t('loading')}</p>}
      </div>
      <Problem text={explain(files[0].text.delay)} />
    </Dialog>
  );
}

function saveAs(name: string, text: string): void {
  // As plain text, some phones would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  download(href, name);
  setTimeout(() => URL.revokeObjectURL(href), GIVE_UP_MS);
  closeDialog();
}
