import { EDIT_RECORDS } from '@hearth/contracts';
import { familyLoginFields, loginCard, SECURE_LOGINS, type Login } from '@hearth/gateway-contract';
import { homePaths, providers } from '@hearth/provider-records-contract';
import {
  announce,
  answer,
  api,
  borrow,
  Button,
  Card,
  Empty,
  formatDay,
  Loaded,
  Notice,
  Page,
  Part,
  readNow,
  t,
  useCan,
  useHomeId,
  useRead,
  type Answer,
} from '@hearth/web';
import { Facts, FieldsForm, FormButton, Sheet, useOpenForm } from '@hearth/web/records';

const LoginCard = borrow(loginCard);

const LOGINS = '/api/providers/{providerId}/logins';
type Logins = Answer<typeof LOGINS>;

const useLogins = () => useRead(LOGINS, { path: { providerId: useHomeId() } });

const homeFacts = (trainingDate: string | null) => [
  { label: t('Home training date'), value: trainingDate && formatDay(trainingDate) },
];

function MissingDetails({ homeEmail, hasTaxNumber }: Logins) {
  const [homeId, edits] = [useHomeId(), useCan(EDIT_RECORDS)];
  if (homeEmail && hasTaxNumber) return null;
  const edit = edits && (
    <Button href={`${providers.path}?form=edit&row=${homeId}`}>{t('Edit the home')}</Button>
  );
  return (
    <Notice tone="waiting" action={edit}>
      {t('Email/FedTax number should be present')}.{' '}
      {homeEmail ? t('This home has no tax number.') : t('This home has no email address.')}{' '}
      {t('Logins work without it.')}
    </Notice>
  );
}

function LoginForms({ items, withoutLogin }: Logins) {
  const path = { providerId: useHomeId() };
  const { form, rowId, close } = useOpenForm();
  const adult = form === 'login' && withoutLogin.find(({ id }) => id === rowId);
  const login = form === 'edit' && items.find(({ id }) => id === rowId);
  const finish = (news: string) => {
    announce(news);
    close();
  };
  if (adult) {
    return (
      <Sheet title={t('Create a login for {{name}}', { name: adult.name })} onClose={close}>
        <FieldsForm
          draftName={`login ${adult.id}`}
          fields={familyLoginFields}
          initial={adult}
          submitLabel={t('Create user')}
          send={({ id, values }) =>
            answer(
              api.POST(LOGINS, { params: { path }, body: { ...values, id, memberId: adult.id } }),
            )
          }
          onSent={({ email }) =>
            finish(email ? t('Login created') : t('Login created. It needs a temporary password.'))
          }
          onClose={close}
        />
      </Sheet>
    );
  }
  if (!login) return null;
  const reread = async () =>
    (await readNow(LOGINS, { path })).items.find(({ id }) => id === login.id) ?? login;
  return (
    <Sheet title={t('Edit the login of {{name}}', { name: login.name })} onClose={close}>
      <FieldsForm
        draftName={`login ${login.id}`}
        fields={familyLoginFields}
        editing={{ record: login, reread }}
        submitLabel={t('Save')}
        send={({ values, version }) =>
          answer(
            api.PUT(`${LOGINS}/{id}`, {
              params: { path: { ...path, id: login.id } },
              body: { ...values, version },
            }),
          )
        }
        onSent={() => finish(t('Changes saved'))}
        onClose={close}
      />
    </Sheet>
  );
}

function Existing({ items, trainingDate }: Logins) {
  const [homeId, secures] = [useHomeId(), useCan(SECURE_LOGINS)];
  const mayEdit = ({ status }: Login) =>
    secures || status === 'invited' || status === 'uninvited' || status === 'ended';
  if (items.length === 0)
    return <Empty title={t('No login yet')}>{t('Create one for each caregiver.')}</Empty>;
  return items.map((login) => (
    <LoginCard
      key={login.id}
      login={login}
      path={`/api/providers/${homeId}/logins/${login.id}`}
      facts={homeFacts(trainingDate)}
      edit={
        mayEdit(login) && (
          <FormButton opens="edit" rowId={login.id} about={login.name} variant="outlined">
            {t('Edit')}
          </FormButton>
        )
      }
    />
  ));
}

function WithoutLogin({ withoutLogin, items, trainingDate }: Logins) {
  if (withoutLogin.length === 0) {
    return (
      items.length === 0 && (
        <Notice
          tone="neutral"
          action={<Button href={homePaths.household}>{t('Go to the household')}</Button>}
        >
          {t('A login belongs to an adult of the household, and none is on record.')}
        </Notice>
      )
    );
  }
  return withoutLogin.map(({ id, name, type }) => (
    <Card key={id}>
      <Part
        title={`${name}, ${t(type)}`}
        actions={
          <FormButton opens="login" rowId={id} about={name} variant="outlined">
            {t('Create a login')}
          </FormButton>
        }
      >
        <Facts facts={homeFacts(trainingDate)} />
      </Part>
    </Card>
  ));
}

function LoginsPage({
  title,
  lead,
  newFirst,
}: {
  title: string;
  lead: string;
  newFirst?: boolean;
}) {
  const logins = useLogins();
  return (
    <Page title={title} lead={lead}>
      <Loaded query={logins}>
        {(home) => {
          // An invitation that has just been made shows what becomes of it, so it must be in view.
          const invited = home.items.some(({ status }) => status === 'invited');
          const addFirst = (newFirst && !invited) || home.items.length === 0;
          return (
            <>
              <MissingDetails {...home} />
              {addFirst && <WithoutLogin {...home} />}
              <Existing {...home} />
              {!addFirst && <WithoutLogin {...home} />}
              <LoginForms {...home} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

const creating = () => ({
  title: t('Create new provider account'),
  lead: t(
    'Each caregiver gets a login of their own, and chooses the password from an emailed link.',
  ),
});
const managing = () => ({
  title: t('Manage existing account'),
  lead: t(
    'A login ends when its member, or the home, does. After a reopening, it needs a new invitation.',
  ),
});

export const CreateLogin = () => <LoginsPage newFirst {...creating()} />;
export const ManageLogins = () => (
  <LoginsPage {...(useLogins().data?.items.length === 0 ? creating() : managing())} />
);
export const ResetLogin = () => (
  <LoginsPage
    title={t('Reset a password')}
    lead={t(
      'Check who is calling, then send a reset link. Without email, issue a temporary password.',
    )}
  />
);
