import { homePaths } from '@hearth/provider-records-contract';
import { Button, Empty, Part, readQuery, t, useQuery } from '@hearth/web';
import { DataTable, DeliveryStatus, usePatience } from '@hearth/web/records';

/** The invitations that have not gone out. Once some were `justMade`, it also says so if there are none. */
export function UnsentInvitations({ justMade }: { justMade: boolean }) {
  const soon = usePatience();
  const { data, isFetchedAfterMount } = useQuery({
    ...readQuery('/api/invitations/unsent'),
    staleTime: 0,
    refetchInterval: ({ state }) =>
      soon(state.data?.items.some(({ delivery }) => delivery === 'waiting') ?? false),
  });
  if (!data || !isFetchedAfterMount) return null;
  if (data.total === 0)
    return (
      justMade && (
        <Empty title={t('Invitations sent')}>{t('The mail server has taken them all.')}</Empty>
      )
    );
  const title = t('Invitations not sent: {{total}}', { total: data.total });
  return (
    <Part title={title}>
      <DataTable
        label={title}
        items={data.items}
        columns={[
          { label: t('Home'), cell: ({ providerName }) => providerName },
          { label: t('Caregiver'), cell: ({ name }) => name },
          { label: t('Email address'), cell: ({ email }) => email },
          { label: t('Status'), cell: ({ delivery }) => <DeliveryStatus delivery={delivery} /> },
        ]}
        actions={({ providerId, providerName }) => (
          <Button
            href={`${homePaths.manageLogins}?provider=${providerId}`}
            aria-label={t('Open {{providerName}}', { providerName })}
          >
            {t('Open')}
          </Button>
        )}
      />
    </Part>
  );
}
