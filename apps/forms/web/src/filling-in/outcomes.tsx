import { formatCents } from '@hearth/contracts';
import { formKinds, type FormDefinition } from '@hearth/forms-contract';
import { homePaths } from '@hearth/provider-records-contract';
import {
  Button,
  Inline,
  PhoneLink,
  readQuery,
  Receipt,
  t,
  useHomeId,
  usePortal,
  useHome,
  useQuery,
} from '@hearth/web';
import { MailStatus, useDelivery } from '@hearth/web/records';
import type { ReactNode } from 'react';

/** The server's sum, at the rates of the moment that it took the claim. */
function ClaimTotal({ id }: { id: string }) {
  const path = { providerId: useHomeId(), id };
  const query = readQuery('/api/forms/providers/{providerId}/mileage/{id}/claim', { path });
  const { data, isFetchedAfterMount } = useQuery({ ...query, staleTime: 0 });
  return (
    data &&
    isFetchedAfterMount && <b>{t('Total: {{total}}', { total: formatCents(data.total) })}</b>
  );
}

export function Sent({
  form,
  id,
  reference,
  next,
}: {
  form: FormDefinition;
  id: string;
  reference: string;
  next: ReactNode;
}) {
  const who = useHome().data?.worker?.name ?? t('The agency');
  const mailed = useDelivery(id) === 'sent';
  const reviewed = form.kind === 'incidents' || form.kind === 'mileage';
  return (
    <>
      <Receipt
        title={t(
          form.kind === 'mileage' && mailed
            ? 'Record added successfully. Email sent. Your reference number is {{reference}}.'
            : 'Sent. Your reference number is {{reference}}.',
          { reference },
        )}
      >
        {reviewed && mailed
          ? t('{{who}} has been emailed, and will review it.', { who })
          : t('{{who}} can now read it.', { who })}{' '}
        {form.kind === 'mileage'
          ? t('You can follow it on its way under Payments.')
          : t('It can no longer be changed, but you can add to it.')}
      </Receipt>
      {reviewed && (
        <MailStatus
          about={id}
          sent={null}
          otherwise={
            form.kind === 'incidents'
              ? t('Please phone your worker too.')
              : t('{{who}} sees it in the portal all the same.', { who })
          }
        />
      )}
      {form.kind === 'mileage' && <ClaimTotal id={id} />}
      <Inline>
        {' '}
        {next}{' '}
        <Button variant={next ? 'outlined' : 'contained'} href={homePaths.profile}>
          {t('Done')}
        </Button>
        <Button variant="outlined" href={`${formKinds[form.kind].paths.print}?id=${id}`}>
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
        {form.kind === 'incidents' && phone && (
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
