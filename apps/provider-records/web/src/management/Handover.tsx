import { oneOfNamed } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Empty,
  Loaded,
  Page,
  Status,
  t,
  Typography,
  useRead,
  type Answer,
} from '@hearth/web';
import { DataTable, FieldsForm, FormButton, Sheet, useOpenForm } from '@hearth/web/records';

type Caseload = Answer<'/api/provider-records/caseloads'>['items'][number];

function HandoverForm({
  from: { name, email, homes },
  onClose,
}: {
  from: Caseload;
  onClose: () => void;
}) {
  return (
    <Sheet title={t('Hand over the homes of {{name}}', { name })} onClose={onClose}>
      <Typography>
        {t(
          'Homes that move, with their open requests: {{homes}}. Each keeps {{name}} in its history. An assignment that begins later keeps its date.',
          { homes, name },
        )}
      </Typography>
      <Loaded query={useRead('/api/provider-records/caseloads/staff')}>
        {({ items }) => {
          const staff = items.filter((user) => user.email !== email);
          return (
            <FieldsForm
              fields={{
                toUserId: oneOfNamed('New worker', staff),
                phone: {
                  kind: 'phone',
                  label: 'Their phone',
                  hint: 'The families see this number.',
                },
              }}
              submitLabel={t('Hand over')}
              send={({ values }) =>
                answer(
                  api.POST('/api/provider-records/caseloads/handover', {
                    body: { ...values, from: { name, email } },
                  }),
                )
              }
              onSent={() => {
                announce(t('The homes have a new worker'));
                onClose();
              }}
              onClose={onClose}
            />
          );
        }}
      </Loaded>
    </Sheet>
  );
}

export function Handover() {
  const caseloads = useRead('/api/provider-records/caseloads');
  const { form, rowId, close } = useOpenForm();
  return (
    <Page title={t('Caseloads')} lead={t('When a worker leaves, hand their homes to another.')}>
      <Loaded query={caseloads}>
        {({ items }) => {
          const workers = items.map((worker) => ({ ...worker, id: worker.email ?? worker.name }));
          const from = form === 'handover' && workers.find(({ id }) => id === rowId);
          if (workers.length === 0)
            return (
              <Empty title={t('No home has a worker')}>
                {t('Workers appear here once homes have them.')}
              </Empty>
            );
          return (
            <>
              <DataTable
                label={t('Caseloads')}
                items={workers}
                columns={[
                  {
                    label: t('Worker'),
                    cell: ({ name, login }) => (
                      <>
                        {name}{' '}
                        {login !== 'working' && (
                          <Status tone={login === 'locked' ? 'overdue' : 'past'}>
                            {login === 'locked' ? t('Locked') : t('No login')}
                          </Status>
                        )}
                      </>
                    ),
                  },
                  { label: t('Email address'), cell: ({ email }) => email },
                  { label: t('Homes'), cell: ({ homes }) => homes },
                ]}
                actions={({ id, name }) => (
                  <FormButton opens="handover" rowId={id} about={name}>
                    {t('Hand over homes')}
                  </FormButton>
                )}
              />
              {from && <HandoverForm from={from} onClose={close} />}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
