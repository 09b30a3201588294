import type { RequestThread, Section, Values } from '@hearth/contracts';
import Button from '@mui/material/Button';
import { EntryForm } from '../entry/EntryForm';
import { useEntry } from '../entry/use-entry';
import { t } from '../language/translate';
import { ownerPath, useOwner } from '../sections/owner';
import { editedFields } from '../sections/values';
import { useHome } from '../session/home';

interface AcceptFormProps {
  section: Section;
  thread: RequestThread;
  accept: (corrections: Values) => Promise<RequestThread>;
  onAccepted: (latest: RequestThread) => void;
}

/** The row that a family proposed, for staff to correct before it goes on record. */
export function AcceptForm({ section, thread, accept, onAccepted }: AcceptFormProps) {
  const entry = useEntry({
    draftName: `accept ${thread.id}`,
    fields: editedFields(section),
    initial: thread.proposal ?? {},
    today: useHome().data?.today,
  });
  return (
    <EntryForm
      entry={entry}
      place={ownerPath(section, useOwner(), 'write')}
      onSubmit={entry.submit(({ values }) => accept(values), onAccepted)}
    >
      <Button type="submit" variant="contained">
        {t('Accept and add')}
      </Button>
    </EntryForm>
  );
}
