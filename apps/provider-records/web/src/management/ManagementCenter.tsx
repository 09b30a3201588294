import type { Invitee } from '@hearth/gateway-contract';
import { homePaths, homePicker } from '@hearth/provider-records-contract';
import {
  answer,
  api,
  borrow,
  Button,
  Empty,
  Inline,
  Page,
  Part,
  Status,
  t,
  useList,
  useUrlState,
} from '@hearth/web';
import { ActionButton, PagedTable, TabBar } from '@hearth/web/records';
import { useState } from 'react';
import { UnsentInvitations } from './UnsentInvitations';

const HomePicker = borrow(homePicker);

const obstacles: Record<NonNullable<Invitee['obstacle']>, string> = {
  'no-caregiver': 'No caregiver on record',
  'no-email': 'No email address',
  'email-taken': 'Address already in use',
};

function InviteAll() {
  const preview = useList('/api/invitations', { query: { page: useUrlState().page } });
  const ready = preview.data?.ready ?? 0;
  const [rounds, setRounds] = useState(0);
  return (
    <>
      {ready > 0 && (
        <Inline>
          <ActionButton
            variant="contained"
            label={t('Invite {{ready}}', { ready })}
            ask={{
              title: t('Send the invitations?'),
              text: t('Caregivers who get a login and an email now: {{ready}}.', { ready }),
            }}
            act={() => answer(api.POST('/api/invitations', { body: { ready } }))}
            onDone={() => setRounds(rounds + 1)}
          />{' '}
        </Inline>
      )}
      <UnsentInvitations key={rounds} justMade={rounds > 0} />
      <Part title={t('Homes without a login')}>
        <PagedTable
          query={preview}
          label={t('Invitations')}
          columns={[
            { label: t('Home'), cell: ({ providerName }) => providerName },
            { label: t('Caregiver'), cell: ({ name }) => name },
            { label: t('Email address'), cell: ({ email }) => email },
            { label: t('Username'), cell: ({ username }) => username },
            {
              label: t('Status'),
              cell: ({ obstacle }) => (
                <Status tone={obstacle ? 'waiting' : 'done'}>
                  {t(obstacle ? obstacles[obstacle] : 'Ready')}
                </Status>
              ),
            },
          ]}
          actions={({ providerId, providerName }) => (
            <Button
              href={`${homePaths.createLogin}?provider=${providerId}`}
              aria-label={t('Open {{providerName}}', { providerName })}
            >
              {t('Open')}
            </Button>
          )}
          empty={
            <Empty title={t('Every open home has a login')}>
              {t('Homes that you add or import will appear here.')}
            </Empty>
          }
        />
      </Part>
    </>
  );
}

export function ManagementCenter() {
  const tab = useUrlState().oneOf('tab', ['invite']) ?? 'homes';
  const tabs = [
    { name: 'homes', label: t('Find a home') },
    { name: 'invite', label: t('Invite all') },
  ];
  return (
    <Page title={t('Management center')} lead={t("Families' logins to the portal.")}>
      <TabBar label={t('Management center')} tabs={tabs} current={tab}>
        {tab === 'homes' ? (
          <HomePicker action={{ label: t('Select provider'), path: homePaths.manageLogins }} />
        ) : (
          <InviteAll />
        )}
      </TabBar>
    </Page>
  );
}
