import {
  mayMove,
  oneOfNamed,
  paperFields,
  withdrawalFields,
  type Agreement,
} from '@hearth/contracts';
import { announce, answer, api, Inline, t, useCan, useHomeId, useToday } from '@hearth/web';
import { FieldsForm, FormButton, Sheet, useOpenForm } from '@hearth/web/records';
import { IssueSheet } from '../list/IssueSheet';
import { AGREEMENT, homePath } from './paths';

function Sheets({ id, adults, placementId }: Agreement) {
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
        <FieldsForm
          draftName={`withdraw ${id}`}
          fields={withdrawalFields}
          submitLabel={t('Withdraw')}
          send={({ id, values }) =>
            answer(api.POST(`${AGREEMENT}/withdrawal`, { params, body: { id, ...values } }))
          }
          onSent={done(t('Withdrawn. The family can no longer sign it.'))}
          onClose={close}
        />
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
  const { status } = agreement;
  return (
    useCan('agreements:handle') && (
      <>
        <Inline>
          {mayMove(status, 'file-paper') && (
            <FormButton opens="paper" variant="outlined">
              {t('File a signed paper copy')}
            </FormButton>
          )}
          {status === 'issued' && (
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
