import { roleLabels } from '@hearth/contracts';
import { accountPaths, staffUserFields, type Login } from '@hearth/gateway-contract';
import {
  announce,
  answer,
  api,
  Button,
  Empty,
  formatMoment,
  Loaded,
  Page,
  readNow,
  t,
  Unseen,
  useGoTo,
  useList,
  useRead,
  useUrlState,
} from '@hearth/web';
import {
  FieldsForm,
  FormButton,
  Grid,
  PagedTable,
  SearchInput,
  Sheet,
  useOpenForm,
} from '@hearth/web/records';
import { useState } from 'react';
import { LoginCard, LoginStatus } from '../logins/LoginCard';

const rolesOf = ({ roles }: Login) => roles.map((role) => t(roleLabels[role])).join(', ');

function StaffForm({ user, onClose }: { user?: Login; onClose: () => void }) {
  const params = { path: { id: user?.id ?? '' } };
  const goTo = useGoTo();
  return (
    <Sheet title={user ? t('Edit staff user') : t('Invite a staff user')} onClose={onClose}>
      <FieldsForm
        draftName={`staff ${user?.id}`}
        fields={staffUserFields}
        editing={user && { record: user, reread: () => readNow('/api/staff-users/{id}', params) }}
        submitLabel={user ? t('Save') : t('Send the invitation')}
        send={({ id, version, values }) =>
          answer(
            user
              ? api.PUT('/api/staff-users/{id}', { params, body: { ...values, version } })
              : api.POST('/api/staff-users', { body: { ...values, id } }),
          )
        }
        onSent={({ id }) => {
          announce(user ? t('Changes saved') : t('Login created'));
          if (user) onClose();
          else goTo(`${accountPaths.staffUsers}?id=${id}`, { replace: true });
        }}
        onClose={onClose}
      />
    </Sheet>
  );
}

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
              facts={[{ label: t('Roles'), value: rolesOf(user) }]}
              edit={
                <FormButton opens="edit" variant="outlined">
                  {t('Edit')}
                </FormButton>
              }
            />
            {form === 'edit' && <StaffForm user={user} onClose={close} />}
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
        <FormButton opens="add" variant="contained">
          {t('Invite a staff user')}
        </FormButton>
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
      {form === 'add' && <StaffForm onClose={close} />}
    </Page>
  );
}

export function StaffUsers() {
  const id = useUrlState().search.get('id');
  return id ? <OneUser id={id} /> : <AllUsers />;
}
