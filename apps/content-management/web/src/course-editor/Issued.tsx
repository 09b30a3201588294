import type { Saved } from '@hearth/content-management-contract';
import { Empty, Loaded, Part, t, useRead } from '@hearth/web';
import { DataTable, DownloadButton } from '@hearth/web/records';
import { urlOf } from '../editor/items';

export function Issued({ course }: { course: Saved }) {
  const totals = useRead('/api/content-management/edit/courses/{id}/totals', {
    path: { id: course.id },
  });
  return (
    <Part
      title={t('Certificates issued')}
      actions={
        <DownloadButton url={`${urlOf(course)}/certificate`}>
          {t('Specimen, as last saved')}
        </DownloadButton>
      }
    >
      <Loaded query={totals}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t('Nobody has taken the quiz yet')}>
              {t('The numbers appear here, without names.')}
            </Empty>
          ) : (
            <DataTable
              label={t('Certificates issued')}
              items={items.map((row) => ({ ...row, id: String(row.version) }))}
              columns={[
                {
                  label: t('Version'),
                  cell: ({ version }) => t('Version {{version}}', { version }),
                },
                { label: t('Quizzes taken'), cell: ({ attempts }) => attempts },
                { label: t('Times passed'), cell: ({ passes }) => passes },
                { label: t('Certificates'), cell: ({ certificates }) => certificates },
              ]}
            />
          )
        }
      </Loaded>
    </Part>
  );
}
