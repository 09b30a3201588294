import type { MergedTodos } from '@hearth/contracts';
import { Button, Notice, refreshAll, t } from '@hearth/web';

/** An incomplete list must not pass for an empty one. */
export function Unavailable({ todos }: { todos: MergedTodos }) {
  if (todos.unavailable.length === 0) return null;
  return (
    <Notice
      tone="waiting"
      action={<Button onClick={() => void refreshAll()}>{t('Try again')}</Button>}
    >
      {t('Part of the portal is not answering, so this list may be incomplete.')}
    </Notice>
  );
}
