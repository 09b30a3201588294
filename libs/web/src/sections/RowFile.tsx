import type { Row, Section } from '@hearth/contracts';
import { FileViewer } from '../files/FileViewer';
import { t } from '../language/translate';
import { Muted } from '../ui/Muted';
import { Sheet } from '../ui/Sheet';
import { Empty } from '../ui/states';
import { WithRow } from './WithRow';
import { FormButton } from './actions';
import { useOpenForm } from './open-form';
import { useOwner } from './owner';
import { rowPath } from './rows';
import { rowName } from './values';

/** The viewer for the file of the row that the address names. `file` is the field without its Id. */
export function RowFile({
  section,
  file,
  title,
}: {
  section: Section;
  file: string;
  title: string;
}) {
  const owner = useOwner();
  const { form, rowId, close } = useOpenForm();
  if (form !== 'view' || !rowId) return null;
  return (
    <Sheet wide title={title} onClose={close}>
      <WithRow section={section} id={rowId}>
        {(row) => {
          const name = row[`${file}Name`];
          // The version makes it another address once staff have replaced the file.
          const url = `${rowPath(section, owner, rowId)}/${file}?version=${row.version}`;
          return name ? (
            <FileViewer name={String(name)} url={url} />
          ) : (
            <Empty title={t('No file yet')}>{t('Staff have not attached it.')}</Empty>
          );
        }}
      </WithRow>
    </Sheet>
  );
}

/** Opens the viewer for a row's `fileId`. */
export function ViewFileButton({ section, row }: { section: Section; row: Row }) {
  if (!row['fileId']) return <Muted sx={{ px: 1 }}>{t('No file yet')}</Muted>;
  return (
    <FormButton opens="view" rowId={row.id} about={rowName(section, row)}>
      {t('View or download')}
    </FormButton>
  );
}
