import { formatCents } from '@hearth/contracts';
import { readQuery, Receipt, t, useHomeId, useQuery } from '@hearth/web';
import { MailStatus } from '@hearth/web/records';
import type { SentForm } from '../filling-in/outcomes';

export function ClaimReceipt({ id, reference, who, mailed }: SentForm) {
  const path = { providerId: useHomeId(), id };
  // The server's sum, at the rates of the moment that it took the claim.
  const { data, isFetchedAfterMount } = useQuery({
    ...readQuery('/api/forms/providers/{providerId}/mileage/{id}/claim', { path }),
    staleTime: 0,
  });
  const title = mailed
    ? 'Record added successfully. Email sent. Your reference number is {{reference}}.'
    : 'Sent. Your reference number is {{reference}}.';
  return (
    <>
      <Receipt title={t(title, { reference })}>
        {mailed
          ? t('{{who}} has been emailed, and will review it.', { who })
          : t('{{who}} can now read it.', { who })}{' '}
        {t('You can follow it on its way under Payments.')}
      </Receipt>
      <MailStatus
        about={id}
        sent={null}
        otherwise={t('{{who}} sees it in the portal all the same.', { who })}
      />
      {data && isFetchedAfterMount && (
        <b>{t('Total: {{total}}', { total: formatCents(data.total) })}</b>
      )}
    </>
  );
}
