import type { Row } from '@hearth/contracts';
import { checks } from '@hearth/provider-records-contract';
import { Empty, keepPreviousData, Status, t, term, useQuery, useUrlState } from '@hearth/web';
import {
  FormButton,
  PagedTable,
  rowsQuery,
  Sheet,
  showValue,
  useOpenForm,
  useOwner,
} from '@hearth/web/records';
import { CheckCard } from './CheckCard';

const columnOf = (name: 'outcome' | 'date' | 'endDate') => ({
  label: t(checks.fields[name].label),
  cell: (row: Row) => showValue(name, checks.fields[name], row),
});

const subjectOf = (row: Row) =>
  String(row['memberName'] ?? row['vehicleName'] ?? row['petName'] ?? t('The home'));

/** Also those that were imported, that a later one has replaced, or that no list asks for. */
export function AllChecks() {
  const { page } = useUrlState();
  const { form, rowId, close } = useOpenForm();
  const rows = useQuery({
    ...rowsQuery(checks, useOwner(), { page }),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <PagedTable
        label={t(checks.title)}
        query={rows}
        empty={
          <Empty title={t('Checks not on record')}>
            {t('Those that staff record or import will appear here.')}
          </Empty>
        }
        columns={[
          {
            label: t('Requirement'),
            cell: (row) => (
              <>
                {term(String(row['type']))}{' '}
                {row.ended && <Status tone="past">{t('Void', { context: 'state' })}</Status>}
              </>
            ),
          },
          { label: t('Belongs to'), cell: subjectOf },
          ...(['outcome', 'date', 'endDate'] as const).map(columnOf),
        ]}
        actions={(row) => (
          <FormButton
            opens="check"
            rowId={row.id}
            about={`${term(String(row['type']))}, ${subjectOf(row)}`}
          >
            {t('View')}
          </FormButton>
        )}
      />
      {form === 'check' && rowId && (
        <Sheet
          wide
          title={term(
            String(rows.data?.items.find(({ id }) => id === rowId)?.['type'] ?? 'Requirement'),
          )}
          onClose={close}
        >
          <CheckCard id={rowId} />
        </Sheet>
      )}
    </>
  );
}
