import { isSection, type Topic } from '@hearth/contracts';
import type { ComponentProps } from 'react';
import { RequestForm } from '../entry/on-demand';
import { t } from '../language/translate';
import { WithRow } from '../sections/WithRow';
import { useOpenForm } from '../sections/open-form';
import { useAsks } from '../sections/owner';
import { Sheet } from '../ui/Sheet';

interface RequestSheetProps {
  topic: Topic;
  /** Without it, the request is about the row that the address names. */
  about?: Pick<ComponentProps<typeof RequestForm>, 'row' | 'opening'>;
}

/** Request update or Request addition, while the address has one of them open. */
export function RequestSheet({ topic, about }: RequestSheetProps) {
  const { form: kind, rowId, close } = useOpenForm();
  if (!useAsks() || (kind !== 'update' && kind !== 'addition')) return null;

  const form = (subject: RequestSheetProps['about']) => (
    <RequestForm kind={kind} section={topic} onClose={close} {...subject} />
  );
  return (
    <Sheet title={kind === 'update' ? t('Request update') : t('Request addition')} onClose={close}>
      {!about && rowId && isSection(topic) ? (
        <WithRow section={topic} id={rowId}>
          {(row) => form({ row })}
        </WithRow>
      ) : (
        form(about ?? { row: rowId ? { id: rowId } : undefined })
      )}
    </Sheet>
  );
}
