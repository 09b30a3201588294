import { childPaths, type Reading } from '@hearth/children-contract';
import { Empty, formatMoment, Muted, t, term, useList, useUrlState } from '@hearth/web';
import { PagedTable, useOwner } from '@hearth/web/records';
import { ChildPage } from '../child/ChildPage';

const kinds = { family: 'Family', staff: 'Staff', token: 'A program' };

function When({ from, to }: Reading) {
  const minutes = Math.round((Date.parse(to) - Date.parse(from)) / 60_000);
  return (
    <>
      {formatMoment(from)}
      {minutes > 1 && <Muted>{t('For {{minutes}} minutes', { minutes })}</Muted>}
    </>
  );
}

function ReadingList() {
  const readings = useList('/api/children/children/{childId}/readings', {
    path: { childId: useOwner().childId ?? '' },
    query: { page: useUrlState().page },
  });
  return (
    <>
      <Muted>
        {t(
          'Each line is one visit, which ends after half an hour without a look. Families do not see this list. If a name surprises you, tell an Admin.',
        )}
      </Muted>
      <PagedTable
        query={readings}
        label={t('Who has opened this record')}
        columns={[
          {
            label: t('Who'),
            cell: ({ name, kind }) => (
              <>
                {name}
                {kind && <Muted>{t(kinds[kind])}</Muted>}
              </>
            ),
          },
          { label: t('When'), cell: (reading) => <When {...reading} /> },
          {
            label: t('Parts of the record'),
            cell: ({ parts }) => parts.map((part) => term(part)).join(', '),
          },
        ]}
        empty={
          <Empty title={t('Nobody has opened this record')}>
            {t('Each visit will appear here.')}
          </Empty>
        }
      />
    </>
  );
}

export const Readings = () => (
  <ChildPage path={childPaths.readings}>
    <ReadingList />
  </ChildPage>
);
