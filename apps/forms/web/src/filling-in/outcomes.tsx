import { commonPaths } from '@hearth/contracts';
import { formKinds, isStaffs, type FormDefinition } from '@hearth/forms-contract';
import { Button, Inline, PhoneLink, Receipt, t, useHome, usePortal } from '@hearth/web';
import { MailStatus, useDelivery } from '@hearth/web/records';
import type { ReactNode } from 'react';

/** A form that the portal has, and whether its mail has reached `who`. */
export interface SentForm {
  id: string;
  reference: string;
  who: string;
  mailed: boolean;
}

function UsualReceipt({
  id,
  reference,
  who,
  mailed,
  urgent,
  answered,
}: SentForm & Record<'urgent' | 'answered', boolean>) {
  return (
    <>
      <Receipt title={t('Sent. Your reference number is {{reference}}.', { reference })}>
        {urgent && mailed
          ? t('{{who}} has been emailed, and will review it.', { who })
          : t('{{who}} can now read it.', { who })}{' '}
        {answered
          ? t('You will be told when there is an answer.')
          : t('It can no longer be changed, but you can add to it.')}
      </Receipt>
      {urgent && (
        <MailStatus about={id} sent={null} otherwise={t('Please phone your worker too.')} />
      )}
    </>
  );
}

interface SentProps {
  form: FormDefinition;
  id: string;
  reference: string;
  receipt?: (sent: SentForm) => ReactNode;
  next: ReactNode;
}

export function Sent({ form, id, reference, receipt, next }: SentProps) {
  const { answeredBy } = useHome().data ?? {};
  const who = (!isStaffs(form) && answeredBy) || t('The agency');
  const sent = { id, reference, who, mailed: useDelivery(id) === 'sent' };
  const { paths, reviewHours } = formKinds[form.kind];
  return (
    <>
      {receipt ? (
        receipt(sent)
      ) : (
        <UsualReceipt {...sent} urgent={Boolean(reviewHours)} answered={Boolean(form.second)} />
      )}
      <Inline>
        {next}
        <Button variant={next ? 'outlined' : 'contained'} href={commonPaths.profile}>
          {t('Done')}
        </Button>
        <Button variant="outlined" href={`${paths.print}?id=${id}`}>
          {t('See the form')}
        </Button>
      </Inline>
    </>
  );
}

export function Queued({
  form,
  next,
  onEdit,
}: {
  form: FormDefinition;
  next: ReactNode;
  onEdit: () => void;
}) {
  const phone = usePortal().data?.emergencyPhone;
  return (
    <>
      <Receipt tone="waiting" title={t('This has not been sent yet.')}>
        {t(
          'We cannot reach the portal. The form is kept on this device, and goes out by itself when the portal is open and the signal is back.',
        )}{' '}
        {formKinds[form.kind].reviewHours && phone && (
          <b>
            {t('Do not wait for it. Phone us now:')} <PhoneLink phone={phone} />
          </b>
        )}
      </Receipt>
      <Inline>
        {next}
        <Button variant="outlined" onClick={onEdit}>
          {t('Change the form')}
        </Button>
      </Inline>
    </>
  );
}
