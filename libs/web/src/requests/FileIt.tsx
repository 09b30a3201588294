import type { FileSummary, Section } from '@hearth/contracts';
import Button from '@mui/material/Button';
import { useQuery } from '@tanstack/react-query';
import { v5 as derivedId } from 'uuid';
import { t } from '../language/translate';
import { withSearch } from '../navigation/links';
import { createRow, rowsQuery } from '../sections/rows';
import { useHomeId, useToday } from '../session/home';
import { ActionButton } from '../ui/ActionButton';
import { Status } from '../ui/Status';

/** Puts a request's attachment among the documents of its child or home. Staff can say its type afterward. */
export function FileIt({
  section,
  file,
  childId,
}: {
  section: Section;
  file: FileSummary;
  childId: string | null;
}) {
  const homeId = useHomeId();
  const owner = childId ? { homeId: null, childId } : { homeId, childId };
  const today = useToday();
  const rows = useQuery(rowsQuery(section, owner, { pageSize: 200 })).data?.items;
  if (!rows) return null;

  const filed = rows.find((row) => row['fileId'] === file.id);
  if (filed) {
    return (
      <>
        <Status tone="done">{t('Filed')}</Status>
        <Button href={withSearch(section.path, { child: childId, form: 'edit', row: filed.id })}>
          {t('Change its type')}
        </Button>
      </>
    );
  }

  // The same id for two people, or two tries, makes one row.
  const row = {
    id: derivedId('filed', file.id),
    fileId: file.id,
    ...section.filed?.(file.name, today),
  };
  return (
    <ActionButton
      variant="outlined"
      label={t('File under Documents')}
      about={file.name}
      act={() => createRow(section, owner, row)}
      done={t('Record added successfully')}
    />
  );
}
