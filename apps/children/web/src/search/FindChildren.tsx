import {
  childPaths,
  children,
  SEARCH_WAITING,
  type ChildSummary,
  type FoundChild,
} from '@hearth/children-contract';
import { EDIT_RECORDS } from '@hearth/contracts';
import {
  Button,
  Empty,
  Muted,
  Page,
  SelectInput,
  Status,
  t,
  term,
  Unseen,
  useCan,
  useGoTo,
  useList,
  useUrlState,
} from '@hearth/web';
import {
  FormButton,
  Grid,
  PagedTable,
  RowForm,
  SearchInput,
  Sheet,
  useOpenForm,
} from '@hearth/web/records';
import { useState, type ReactNode } from 'react';

/** With the child's home, if there is one, and never with whichever home was chosen before. */
export const recordOf = (id: string, providerId: string | null = null) =>
  `${childPaths.child}?child=${id}&provider=${providerId ?? ''}`;

const statuses = { placed: 'Placed', unplaced: 'No placement', left: 'Left care' } as const;

const placeOf = ({ place, status }: ChildSummary) =>
  place ?? <Status tone={status === 'left' ? 'past' : 'waiting'}>{t(statuses[status])}</Status>;

const ifOpen = (cell: (child: ChildSummary) => ReactNode) => (child: FoundChild) =>
  'closed' in child ? null : cell(child);

export function FindChildren() {
  const [search, setSearch] = useState('');
  const { oneOf, page, change } = useUrlState();
  const status = oneOf('status', ['placed', 'unplaced', 'left']);
  const list = useList('/api/children/children', { query: { search, status, page } });
  const { form, close } = useOpenForm();
  const [edits, goTo] = [useCan(EDIT_RECORDS), useGoTo()];
  const actions = (
    <>
      {useCan(SEARCH_WAITING) && (
        <Button variant="outlined" href={childPaths.placementSearch}>
          {t('Placement search')}
        </Button>
      )}
      {edits && (
        <Button variant="outlined" href={childPaths.emergency}>
          {t('Emergency kinship placement')}
        </Button>
      )}
      {edits && (
        <FormButton opens="add" variant="contained">
          {t('Add child')}
        </FormButton>
      )}
    </>
  );
  return (
    <Page title={t('All children')} actions={actions}>
      <Grid role="search">
        <SearchInput label={t('Name, client ID or W- reference')} onSearch={setSearch} />
        <SelectInput
          label={t('Show')}
          value={status ?? ''}
          options={[
            { value: '', label: t('All') },
            ...Object.entries(statuses).map(([value, label]) => ({ value, label: t(label) })),
          ]}
          onChange={({ target }) => change({ status: target.value, page: null }, { replace: true })}
        />
      </Grid>
      <PagedTable
        query={list}
        label={t('Children')}
        columns={[
          { label: t('Name'), cell: ({ name }) => name },
          { label: t('Client ID'), cell: ifOpen(({ number }) => number) },
          { label: t('Age'), cell: ifOpen(({ age }) => age) },
          {
            label: t('Level of care'),
            cell: ifOpen(({ levelOfCare }) => levelOfCare && term(levelOfCare)),
          },
          {
            label: t('Placement'),
            cell: (child) =>
              'closed' in child ? <Muted>{t('Outside your caseload')}</Muted> : placeOf(child),
          },
          {
            label: t('Worker'),
            cell: ({ workerName, workerLocked }) =>
              workerName && (
                <>
                  {workerName}{' '}
                  {workerLocked && (
                    <Status tone="overdue">{t('Locked', { context: 'person' })}</Status>
                  )}
                </>
              ),
          },
        ]}
        actions={(child) => (
          <Button href={recordOf(child.id, 'closed' in child ? null : child.providerId)}>
            {t('Open')}
            <Unseen> {child.name}</Unseen>
          </Button>
        )}
        empty={
          <Empty title={t('No child matches')}>
            {t('Children appear here once staff add or import them.')}
          </Empty>
        }
      />
      {edits && form === 'add' && (
        <Sheet title={t('Add child')} onClose={close}>
          <RowForm
            section={children}
            onClose={close}
            onSaved={({ id }) => goTo(recordOf(id), { replace: true })}
          />
        </Sheet>
      )}
    </Page>
  );
}
