import { tokenPermissions, type ListedToken } from '@hearth/gateway-contract';
import {
  answer,
  api,
  Empty,
  formatDay,
  formatMoment,
  Muted,
  Page,
  Status,
  t,
  useList,
  useUrlState,
  type Tone,
} from '@hearth/web';
import { ActionButton, FormButton, PagedTable, useOpenForm } from '@hearth/web/records';
import { NewToken } from './NewToken';

const statuses: Record<ListedToken['status'], [Tone, string]> = {
  active: ['done', 'Active'],
  suspended: ['overdue', 'Suspended'],
  expired: ['past', 'Expired'],
  revoked: ['past', 'Revoked'],
};

function TokenStatus({ status }: ListedToken) {
  const [tone, label] = statuses[status];
  return (
    <>
      <Status tone={tone}>{t(label)}</Status>
      {status === 'suspended' && (
        <Muted>{t('Whoever made it is locked, or no longer an Admin')}</Muted>
      )}
    </>
  );
}

const Revoke = ({ id, name, username }: ListedToken) => (
  <ActionButton
    color="error"
    label={t('Revoke')}
    about={`${name} (${username})`}
    ask={{
      title: t('Revoke this token?'),
      text: t(
        '{{name}} stops working at once. This cannot be undone, but you can make a new one.',
        {
          name: `${name} (${username})`,
        },
      ),
    }}
    act={() => answer(api.POST('/api/api-tokens/{id}/revoke', { params: { path: { id } } }))}
    done={t('Revoked')}
  />
);

export function ApiTokens() {
  const tokens = useList('/api/api-tokens', { query: { page: useUrlState().page } });
  const { form, close } = useOpenForm();
  return (
    <Page
      title={t('API tokens')}
      lead={t(
        'A token lets a program, such as a nightly import, use the portal. To change one, make a new one and revoke the old.',
      )}
      actions={
        <FormButton opens="add" variant="contained">
          {t('Make a token')}
        </FormButton>
      }
    >
      <PagedTable
        query={tokens}
        label={t('API tokens')}
        columns={[
          {
            label: t('Name'),
            cell: ({ name, username }) => (
              <>
                {name}
                <Muted>{username}</Muted>
              </>
            ),
          },
          {
            label: t('What it may do'),
            cell: ({ permissions }) =>
              permissions.map((name) => <div key={name}>{t(tokenPermissions[name] ?? name)}</div>),
          },
          { label: t('Made by'), cell: ({ madeBy }) => madeBy },
          { label: t('Last day'), cell: ({ expiresOn }) => formatDay(expiresOn) },
          {
            label: t('Last used'),
            cell: ({ lastUsedAt }) => (lastUsedAt ? formatMoment(lastUsedAt) : t('Never')),
          },
          { label: t('Status'), cell: (token) => <TokenStatus {...token} /> },
        ]}
        actions={(token) => token.status !== 'revoked' && <Revoke {...token} />}
        empty={
          <Empty title={t('There are no tokens')}>
            {t('Make one when a program needs to read or import records.')}
          </Empty>
        }
      />
      <NewToken open={form === 'add'} onClose={close} />
    </Page>
  );
}
