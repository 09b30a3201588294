import { EDIT_RECORDS, type Row, type Section, type Values } from '@hearth/contracts';
import type { ReactNode } from 'react';
import { RowForm } from '../entry/on-demand';
import { t } from '../language/translate';
import { RequestSheet } from '../requests/RequestSheet';
import { useCan } from '../session/session';
import { Sheet } from '../ui/Sheet';
import { useConfirming } from '../ui/use-confirming';
import { WithRow } from './WithRow';
import { useOpenForm } from './open-form';

/** The request and edit forms of a section, one of which the address may have open. */
export function SectionDialogs({ section, defaults }: { section: Section; defaults?: Values }) {
  const { form, rowId, close } = useOpenForm();
  const edits = useCan(EDIT_RECORDS);
  const { confirming, question } = useConfirming();

  const withRow = (content: (row?: Row) => ReactNode) =>
    rowId ? (
      <WithRow section={section} id={rowId}>
        {content}
      </WithRow>
    ) : (
      content()
    );

  if (edits && (form === 'add' || form === 'edit' || form === 'end')) {
    const title = {
      add: 'Add {{noun, term}}',
      edit: 'Edit {{noun, term}}',
      end: section.voidedBy ? 'Void {{noun, term}}' : 'End {{noun, term}}',
    }[form];
    const shared = { section, defaults, ending: form === 'end', onSaved: close, onClose: close };
    return (
      <Sheet title={t(title, { noun: section.noun })} onClose={close}>
        {withRow((row) => (
          <RowForm {...shared} row={row} confirming={section.confirms ? confirming : undefined} />
        ))}
        {question}
      </Sheet>
    );
  }
  return <RequestSheet topic={section} />;
}
