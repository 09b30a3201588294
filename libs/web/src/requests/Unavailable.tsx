import Button from '@mui/material/Button';
import { refreshAll } from '../api/query-client';
import { t } from '../language/translate';
import { Notice } from '../ui/Notice';

/** An incomplete list must not pass for an empty one. */
export function Unavailable({ list }: { list: { unavailable: string[] } }) {
  if (list.unavailable.length === 0) return null;
  return (
    <Notice
      tone="waiting"
      action={<Button onClick={() => void refreshAll()}>{t('Try again')}</Button>}
    >
      {t('Part of the portal is not answering, so this list may be incomplete.')}
    </Notice>
  );
}
