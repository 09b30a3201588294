import { roleLabels } from '@hearth/contracts';
import { accountPaths, type Login, type StaffUser } from '@hearth/gateway-contract';
import {
  Button,
  Empty,
  formatDay,
  formatMoment,
  Loaded,
  Page,
  t,
  Unseen,
  useList,
  useRead,
  useUrlState,
} from '@hearth/web';
import { FormButton, Grid, PagedTable, SearchInput, useOpenForm } from '@hearth/web/records';
import { useState } from 'react';
import { LoginCard, LoginStatus } from '../logins/LoginCard';
import { StaffForm } from './StaffForm';

const rolesOf = ({ roles }: Login) => roles.map((role) => t(roleLabels[role])).join(', ');

const postingOf = ({ auditUntil, auditedHomeNames, supervisorName }: StaffUser) =>
  auditUntil
    ? [
        { label: t('Homes'), value: auditedHomeNames.join('; ') },
        { label: t('Last day'), value: formatDay(auditUntil) },
      ]
    : [{ label: t('Supervisor'), value: supervisorName }];

function OneUser({ id }: { id: string }) {
  const { form, close } = useOpenForm();
  return (
    <Page
      title={t('Staff user')}
      lead={t('When someone leaves, lock their login and hand their homes to another worker.')}
      actions={
        <Button variant="outlined" href={accountPaths.staffUsers}>
          {t('All staff users')}
        </Button>
      }
    >
      <Loaded query={useRead('/api/staff-users/{id}', { path: { id } })}>
        {(user) => (
          <>
            <LoginCard
              login={user}
              path={`/api/staff-users/${user.id}`}
              facts={[{ label: t('Roles'), value: rolesOf(user) }, ...postingOf(user)]}
              edit={
                <FormButton opens="edit" variant="outlined">
                  {t('Edit')}
                </FormButton>
              }
            />
            {form === 'edit' && (
              <StaffForm user={user} auditor={user.roles.includes('Auditor')} onClose={close} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function AllUsers() {
  const [search, setSearch] = useState('');
  const users = useList('/api/staff-users', { query: { search, page: useUrlState().page } });
  const { form, close } = useOpenForm();
  return (
    <Page
      title={t('Staff users')}
      actions={
        <>
          <FormButton opens="auditor" variant="outlined">
            {t('Invite an auditor')}
          </FormButton>
          <FormButton opens="add" variant="contained">
            {t('Invite a staff user')}
          </FormButton>
        </>
      }
    >
      <Grid role="search">
        <SearchInput label={t('Name or address')} onSearch={setSearch} />
      </Grid>
      <PagedTable
        query={users}
        label={t('Staff users')}
        columns={[
          { label: t('Name'), cell: ({ name }) => name },
          { label: t('Username'), cell: ({ username }) => username },
          { label: t('Roles'), cell: rolesOf },
          {
            label: t('Last sign-in'),
            cell: ({ lastSignInAt }) => (lastSignInAt ? formatMoment(lastSignInAt) : t('Never')),
          },
          { label: t('Status'), cell: (user) => <LoginStatus login={user} /> },
        ]}
        actions={({ id, name }) => (
          <Button href={`${accountPaths.staffUsers}?id=${id}`}>
            {t('Manage')}
            <Unseen> {name}</Unseen>
          </Button>
        )}
        empty={<Empty title={t('Nobody matches')}>{t('Try fewer letters.')}</Empty>}
      />
      {(form === 'add' || form === 'auditor') && (
        <StaffForm auditor={form === 'auditor'} onClose={close} />
      )}
    </Page>
  );
}

export function StaffUsers() {
  const id = useUrlState().search.get('id');
  return id ? <OneUser id={id} /> : <AllUsers />;
}
