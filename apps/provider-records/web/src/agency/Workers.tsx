import { EDIT_RECORDS, oneOfNamed, type RowOf } from '@hearth/contracts';
import { workers } from '@hearth/provider-records-contract';
import { announce, Box, Loaded, Page, t, useCan, useRead, useToday } from '@hearth/web';
import {
  ActionButton,
  changeRow,
  createRow,
  FieldsForm,
  FormButton,
  SectionTable,
  Sheet,
  useAsks,
  useOpenForm,
  useOwner,
} from '@hearth/web/records';
import { useProfile } from '../profile/use-profile';
import { WorkerCard } from './WorkerCard';

function AssignForm({ onClose }: { onClose: () => void }) {
  const [owner, today] = [useOwner(), useToday()];
  const { phone, beginDate, endDate } = workers.fields;
  return (
    <Sheet title={t('Assign a worker')} onClose={onClose}>
      <Loaded query={useRead('/api/provider-records/caseloads/staff')}>
        {({ items: staff }) => (
          <FieldsForm
            draftName={`assign ${owner.homeId}`}
            today={today}
            fields={{
              userId: oneOfNamed(t('Worker'), staff),
              phone: { ...phone, hint: 'Without one, the number that their other families have.' },
              beginDate: {
                ...beginDate,
                required: true,
                hint: 'The present worker ends on this day.',
              },
              endDate: {
                ...endDate,
                hint: 'Only for a stand-in, after whom the present worker goes on.',
              },
            }}
            initial={{ beginDate: today }}
            submitLabel={t('Save')}
            send={({ id, values: { userId, ...days } }) => {
              const {
                name = '',
                email = null,
                phone: usual = null,
              } = staff.find((one) => one.id === userId) ?? {};
              return createRow(workers, owner, {
                ...days,
                id,
                name,
                email,
                phone: days.phone ?? usual,
                endsEarlier: true,
              });
            }}
            onSent={() => {
              announce(t('Record added successfully'));
              onClose();
            }}
            onClose={onClose}
          />
        )}
      </Loaded>
    </Sheet>
  );
}

/** An assignment that ends on its first day never was, and the one before goes on. */
function CallOff({ row }: { row: RowOf<typeof workers> }) {
  const [owner, today] = [useOwner(), useToday()];
  const { name, beginDate, endDate } = row;
  if (!beginDate || beginDate < today || beginDate === endDate) return null;
  return (
    <ActionButton
      label={t('Call off')}
      about={name}
      ask={{
        title: t('Call off this assignment?'),
        text: t('{{name}} does not get the home, and the worker before goes on.', { name }),
      }}
      act={() => changeRow(workers, owner, row, { endDate: beginDate })}
      done={t('Changes saved')}
    />
  );
}

export function Workers() {
  const [edits, asks, home] = [useCan(EDIT_RECORDS), useAsks(), useProfile().data];
  const { form, close } = useOpenForm();
  const actions =
    edits && (home?.inCaseload || !home?.worker) ? (
      <>
        <FormButton opens="add" variant="outlined">
          {t('Add one who has no login')}
        </FormButton>
        <FormButton opens="assign" variant="contained">
          {t('Assign a worker')}
        </FormButton>
      </>
    ) : (
      asks && (
        <FormButton opens="addition" variant="contained">
          {t('Request addition')}
        </FormButton>
      )
    );
  return (
    <Page title={t(workers.title)} actions={actions}>
      {home?.worker && (
        <Box sx={{ maxWidth: '30rem' }}>
          <WorkerCard worker={home.worker} />
        </Box>
      )}
      <SectionTable
        section={workers}
        columns={['name', 'phone', 'email', 'beginDate', 'endDate']}
        actions={(row) => edits && <CallOff row={row} />}
        empty={t(
          'The worker will appear here once one is assigned. Until then, requests go to the agency.',
        )}
      />
      {edits && form === 'assign' && <AssignForm onClose={close} />}
    </Page>
  );
}
