import type { Section } from '@hearth/contracts';
import { Empty, t, useHomeId } from '@hearth/web';
import { FileViewer, rowPath, Sheet, useOpenForm, WithRow } from '@hearth/web/records';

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
  const homeId = useHomeId();
  const { form, rowId, close } = useOpenForm();
  if (form !== 'view' || !rowId) return null;
  return (
    <Sheet wide title={title} onClose={close}>
      <WithRow section={section} id={rowId}>
        {(row) => {
          const name = row[`${file}Name`];
          // The version makes it another address once staff have replaced the file.
          const url = `${rowPath(section, homeId, rowId)}/${file}?version=${row.version}`;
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
