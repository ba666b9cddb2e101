// An address that names no screen. Chat apps add punctuation to links and cut them short, so it may be one to mend.
import { useState } from 'preact/hooks';
import { ROOT, redirect } from '../app/address';
import { useModel } from '../app/model';
import { parseLink, pathOf } from '../session/links';
import { explain, isRefusal } from '../session/refusals';
import { t } from '../text/catalogue';
import { BadLink } from '../ui/join-form';
import { Loading } from '../ui/notice';

export function DamagedLink({ path }: { path: string }) {
  const [problem, setProblem] = useState('');
  useModel(async (signal) => {
    // A code may have been typed straight after the server's address.
    const link = await parseLink(/^[a-z\d]{6}$/i.test(path) ? path : ROOT.href + path + location.hash);
    if (signal.aborted) return;
    if (isRefusal(link)) setProblem(explain(link));
    else if (pathOf(link) === path) setProblem(t('ask-for-link-again'));
    else redirect(pathOf(link));
  });
  return problem ? <BadLink title={t('damaged-link')} text={problem} /> : <Loading />;
}
