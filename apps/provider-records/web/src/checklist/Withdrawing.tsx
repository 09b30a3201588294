import { reasonFields, type Application } from '@hearth/provider-records-contract';
import { announce, answer, api, Button, t, Typography } from '@hearth/web';
import { FieldsForm, Sheet, useOpenForm } from '@hearth/web/records';
import { HOME, useHomeParams } from '../checks/calls';

export function Withdrawing({ application: { id } }: { application: Application }) {
  const { form, open, close } = useOpenForm();
  const params = useHomeParams().of(id);
  return (
    <>
      <Button sx={{ alignSelf: 'flex-start' }} onClick={() => open('withdraw')}>
        {t('Withdraw our application')}
      </Button>
      {form === 'withdraw' && (
        <Sheet title={t('Withdraw our application')} onClose={close}>
          <Typography>
            {t(
              'This ends it for the whole household. What you sent is kept, and your worker can open it again. If you only need more time, tell your worker instead.',
            )}
          </Typography>
          <FieldsForm
            draftName={`withdrawal ${id}`}
            fields={reasonFields}
            submitLabel={t('Withdraw')}
            send={({ id: stepId, values }) =>
              answer(
                api.POST(`${HOME}/applications/{id}/withdrawal`, {
                  params,
                  body: { id: stepId, ...values },
                }),
              )
            }
            onSent={() => {
              announce(t('Your application was withdrawn'));
              close();
            }}
            onClose={close}
          />
        </Sheet>
      )}
    </>
  );
}
