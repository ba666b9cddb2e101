// The page's own words for the causes that the server names.
import { t } from '../text/catalogue';

/** It is empty for a cause that came after this page. */
export const sentenceForCause = (cause: string): string => t('refusal-cause', { cause });
