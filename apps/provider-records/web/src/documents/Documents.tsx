import { documents } from '@hearth/provider-records-contract';
import { t, useToday } from '@hearth/web';
import { RowFile, SectionPage, ViewFileButton } from '@hearth/web/records';

export function Documents() {
  const today = useToday();
  return (
    <>
      <SectionPage
        section={documents}
        columns={['type', 'uploadDate', 'description']}
        defaults={{ uploadDate: today }}
        empty={t(
          "The agency's documents about this home will appear here. Use the button above to send one in.",
        )}
        actions={(row) => <ViewFileButton section={documents} row={row} />}
      />
      <RowFile section={documents} file="file" title={t('Document')} />
    </>
  );
}
