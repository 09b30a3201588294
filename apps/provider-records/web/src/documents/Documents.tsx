import { documents } from '@hearth/contracts';
import { Muted, t, useProfile } from '@hearth/web';
import { FormButton, SectionPage } from '@hearth/web/records';
import { RowFile } from './RowFile';

export function Documents() {
  const today = useProfile().data?.today ?? null;
  return (
    <>
      <SectionPage
        section={documents}
        columns={['type', 'uploadDate', 'description']}
        defaults={{ uploadDate: today }}
        empty={t(
          "The agency's documents about this home will appear here. Use the button above to send one in.",
        )}
        actions={({ id, type, fileId }) =>
          fileId ? (
            <FormButton opens="view" rowId={id} about={type}>
              {t('View or download')}
            </FormButton>
          ) : (
            <Muted sx={{ px: 1 }}>{t('No file yet')}</Muted>
          )
        }
      />
      <RowFile section={documents} file="file" title={t('Document')} />
    </>
  );
}
