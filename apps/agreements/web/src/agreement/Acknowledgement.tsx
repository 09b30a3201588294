import {
  acknowledgementFields,
  agreementPaths,
  HANDLE_AGREEMENTS,
  type Agreement,
} from '@hearth/agreements-contract';
import {
  announce,
  answer,
  api,
  Button,
  Card,
  Inline,
  Notice,
  Page,
  Part,
  t,
  useCaller,
  useCan,
  useGoTo,
  useHomeId,
} from '@hearth/web';
import { Facts, FieldsForm } from '@hearth/web/records';
import { NextStep } from '../list/NextStep';
import { AgreementPage } from './AgreementPage';
import { Record } from './View';
import { AgreementState, WhyNotAcknowledge } from './parts';
import { AGREEMENT } from './paths';

function Form({ id, admissionsStaff }: Agreement) {
  const params = { path: { providerId: useHomeId(), id } };
  const goTo = useGoTo();
  return (
    <Card>
      <Part title={t('Your acknowledgement')}>
        <Facts
          facts={[
            { label: t('Staff worker'), value: useCaller().name },
            { label: t('Admissions staff'), value: admissionsStaff },
          ]}
        />
        <FieldsForm
          draftName={`acknowledge ${id}`}
          fields={acknowledgementFields}
          submitLabel={t('Acknowledge')}
          send={({ id, values }) =>
            answer(api.POST(`${AGREEMENT}/acknowledgement`, { params, body: { id, ...values } }))
          }
          onSent={() => {
            announce(t('Acknowledged successfully'));
            goTo(`${agreementPaths.list}?tab=archive`);
          }}
          onClose={() => goTo(agreementPaths.list)}
        />
      </Part>
    </Card>
  );
}

export function Acknowledgement() {
  const title = t('Acknowledge a placement agreement');
  const back = <Button href={agreementPaths.list}>{t('Back to the agreements')}</Button>;
  if (!useCan(HANDLE_AGREEMENTS)) {
    return (
      <Page title={title}>
        <Notice tone="overdue" action={back}>
          {t('Not authorized to acknowledge')}
        </Notice>
      </Page>
    );
  }
  return (
    <AgreementPage title={title}>
      {(agreement) => (
        <>
          {agreement.status !== 'signed' && (
            <Notice tone="neutral" action={back}>
              {t('There is nothing to acknowledge.')} <AgreementState status={agreement.status} />
            </Notice>
          )}
          <WhyNotAcknowledge {...agreement} />
          {agreement.outdated && (
            <Inline>
              <NextStep variant="contained" agreement={agreement} />
            </Inline>
          )}
          <Record {...agreement} />
          {agreement.acknowledgeable && <Form {...agreement} />}
        </>
      )}
    </AgreementPage>
  );
}
