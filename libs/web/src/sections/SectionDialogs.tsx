import type { Row, Section, Values } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { RequestForm, RowForm } from '../entry/on-demand';
import { t } from '../language/translate';

import { useCan } from '../session/session';
import { Sheet } from '../ui/Sheet';
import { Loaded } from '../ui/states';
import { useOpenForm } from './open-form';
import { useAsks, useOwner } from './owner';
import { rowQuery } from './rows';

interface WithRowProps {
  section: Section;
  id: string;
  children: (row: Row) => ReactNode;
}

export function WithRow({ section, id, children }: WithRowProps) {
  return <Loaded query={useQuery(rowQuery(section, useOwner(), id))}>{children}</Loaded>;
}

/** The request and edit forms of a section, one of which the address may have open. */
export function SectionDialogs({ section, defaults }: { section: Section; defaults?: Values }) {
  const { form, rowId, close } = useOpenForm();
  const asks = useAsks();
  const edits = useCan('records:edit');

  const withRow = (content: (row?: Row) => ReactNode) =>
    rowId ? (
      <WithRow section={section} id={rowId}>
        {content}
      </WithRow>
    ) : (
      content()
    );

  if (asks && (form === 'update' || form === 'addition')) {
    return (
      <Sheet
        title={form === 'update' ? t('Request update') : t('Request addition')}
        onClose={close}
      >
        {withRow((row) => (
          <RequestForm
            kind={form}
            service={section.service}
            section={section}
            row={row}
            onClose={close}
          />
        ))}
      </Sheet>
    );
  }
  if (edits && (form === 'add' || form === 'edit' || form === 'end')) {
    const title = {
      add: 'Add {{noun, term}}',
      edit: 'Edit {{noun, term}}',
      end: 'End {{noun, term}}',
    }[form];
    const shared = { section, defaults, ending: form === 'end', onSaved: close, onClose: close };
    return (
      <Sheet title={t(title, { noun: section.noun })} onClose={close}>
        {withRow((row) => (
          <RowForm {...shared} row={row} />
        ))}
      </Sheet>
    );
  }
  return null;
}
