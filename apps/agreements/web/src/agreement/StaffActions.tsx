import {
  HANDLE_AGREEMENTS,
  mayMove,
  paperFields,
  withdrawalFields,
  type Agreement,
} from '@hearth/agreements-contract';
import { oneOfNamed } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Inline,
  isRefusal,
  Notice,
  t,
  useCan,
  useHomeId,
  useToday,
} from '@hearth/web';
import { FieldsForm, FormButton, Sheet, useOpenForm } from '@hearth/web/records';
import { useState } from 'react';
import { IssueSheet } from '../list/IssueSheet';
import { AGREEMENT, homePath } from './paths';

function WithdrawalForm({ id, status, onSent }: Agreement & { onSent: () => void }) {
  const params = { path: { providerId: useHomeId(), id } };
  // As it was when the form opened, so that a signature that came meanwhile is never withdrawn unseen.
  const [seen, setSeen] = useState<'issued' | 'signed'>(status === 'signed' ? status : 'issued');
  const send = (body: { id: string; comment: string }) =>
    answer(api.POST(`${AGREEMENT}/withdrawal`, { params, body: { ...body, seen } })).catch(
      (error: unknown) => {
        if (isRefusal(error, 409)) setSeen('signed');
        throw error;
      },
    );
  return (
    <>
      {status === 'signed' && (
        <Notice tone="waiting">{t('The family has already signed it.')}</Notice>
      )}
      <FieldsForm
        draftName={`withdraw ${id}`}
        fields={withdrawalFields}
        submitLabel={t('Withdraw')}
        send={({ id, values }) => send({ id, ...values })}
        onSent={onSent}
        onClose={useOpenForm().close}
      />
    </>
  );
}

function Sheets(agreement: Agreement) {
  const { id, adults, placementId } = agreement;
  const [providerId, today] = [useHomeId(), useToday()];
  const params = { path: { providerId, id } };
  const { form, close } = useOpenForm();
  const done = (message: string) => () => {
    announce(message);
    close();
  };
  if (form === 'issue') return <IssueSheet placementId={placementId} />;
  if (form === 'withdraw') {
    return (
      <Sheet title={t('Withdraw this agreement')} onClose={close}>
        <WithdrawalForm {...agreement} onSent={done(t('Withdrawn'))} />
      </Sheet>
    );
  }
  return (
    form === 'paper' && (
      <Sheet title={t('File the signed paper copy')} onClose={close}>
        <FieldsForm
          draftName={`paper ${id}`}
          place={homePath(providerId)}
          today={today}
          fields={{ memberId: oneOfNamed('Signed by', adults), ...paperFields }}
          submitLabel={t('File it')}
          send={({ id, values }) =>
            answer(api.POST(`${AGREEMENT}/paper-copy`, { params, body: { id, ...values } }))
          }
          onSent={done(t('Filed. A colleague can now acknowledge it.'))}
          onClose={close}
        />
      </Sheet>
    )
  );
}

export function StaffActions(agreement: Agreement) {
  const { status, takesPaper, outdated } = agreement;
  return (
    useCan(HANDLE_AGREEMENTS) && (
      <>
        <Inline>
          {takesPaper && (
            <FormButton opens="paper" variant="outlined">
              {t('File a signed paper copy')}
            </FormButton>
          )}
          {status === 'issued' && !outdated && (
            <FormButton opens="issue" variant="outlined">
              {t('Replace')}
            </FormButton>
          )}
          {mayMove(status, 'withdraw') && (
            <FormButton opens="withdraw" color="error">
              {t('Withdraw')}
            </FormButton>
          )}
        </Inline>
        <Sheets {...agreement} />
      </>
    )
  );
}
