import { emailFields, passwordFields, staffUserFields } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  beginSession,
  Button,
  endSession,
  Failure,
  isRefusal,
  Link,
  Loading,
  Muted,
  Notice,
  noteSignedOut,
  PhoneLink,
  t,
  Typography,
  useGoTo,
  useParams,
  usePortal,
  useQuery,
  useSession,
} from '@hearth/web';
import { ActionButton, FieldsForm } from '@hearth/web/records';
import { useState } from 'react';
import { WithFostering } from '../sign-in/Fostering';
import { Narrow } from './Narrow';
import { twice } from './new-password';

const useToken = () => useParams()['token'] ?? '';

const BackToLogin = () => (
  <Link href="/" sx={{ alignSelf: 'flex-start', py: 1.25 }}>
    {t('Back to login')}
  </Link>
);

export function ForgotPage() {
  const [sent, setSent] = useState(false);
  const phone = usePortal().data?.agencyPhone;
  return (
    <WithFostering>
      <Narrow
        title={t('Forgot your password?')}
        lead={t('We will email you your username, and a link to choose a new password.')}
      >
        {sent && (
          <Notice tone="done">
            <b>{t('Password change request sent, please check email')}</b>.{' '}
            {t('If the address has a login, a link is on its way. It works for an hour.')}
          </Notice>
        )}
        <FieldsForm
          fields={{ email: { ...emailFields.email, autoComplete: 'email' } }}
          submitLabel={t('Send the link')}
          send={({ values: body }) => answer(api.POST('/api/password/forgot', { body }))}
          onSent={() => setSent(true)}
        />
        {phone && (
          <Typography>
            {t('No email? Call us:')} <PhoneLink phone={phone} />
          </Typography>
        )}
        <BackToLogin />
      </Narrow>
    </WithFostering>
  );
}

export function ResetPage() {
  const token = useToken();
  const goTo = useGoTo();
  const session = useSession();
  const { data, error, refetch } = useQuery({
    queryKey: ['link', token],
    queryFn: () => answer(api.POST('/api/password/link', { body: { token } })),
    staleTime: 'static',
  });
  async function finish() {
    await session.refetch();
    announce(t('Password reset successfully, please log in'));
    goTo('/', { replace: true, state: data?.username });
  }
  return (
    <Narrow
      title={
        data?.purpose === 'invitation'
          ? t('Welcome. Choose your password')
          : t('Choose a new password')
      }
      lead={data && t('Your username is {{username}}.', data)}
    >
      {!data && !error && <Loading />}
      {error && <Failure error={error} retry={isRefusal(error, 410) ? undefined : refetch} />}
      {isRefusal(error, 410) && (
        <Button variant="contained" href="/forgot">
          {t('Get a new link')}
        </Button>
      )}
      {data && (
        <FieldsForm
          fields={twice()}
          submitLabel={t('Save the password')}
          send={({ values: { password } }) =>
            answer(api.POST('/api/password/reset', { body: { token, password } }))
          }
          onSent={() => void finish()}
        />
      )}
      <BackToLogin />
    </Narrow>
  );
}

export function ForcedChangePage() {
  const agency = usePortal().data?.agencyName;
  return (
    <Narrow
      title={t('Choose your own password')}
      lead={t('The one that you were given is temporary.')}
    >
      <FieldsForm
        fields={twice('Please enter password/confirm password')}
        submitLabel={t('Submit')}
        send={({ values: { password } }) =>
          answer(api.POST('/api/account/first-password', { body: { password } }))
        }
        onSent={() => {
          announce(t('Password changed successfully, please log in again'));
          noteSignedOut();
        }}
      />
      <ActionButton label={t('Back to login')} act={() => endSession()} />
      {agency && (
        <Muted>
          {t(
            'Welcome. This is where the foster and kinship families of {{agency}} keep up with their records and their worker.',
            { agency },
          )}
        </Muted>
      )}
    </Narrow>
  );
}

/** It takes a press of the button, since mail scanners open links by themselves. */
export function ConfirmEmailPage() {
  const token = useToken();
  const goTo = useGoTo();
  return (
    <Narrow
      title={t('Confirm your email address')}
      lead={t('From then on, our mail goes to this address, and you can log in with it.')}
    >
      <FieldsForm
        fields={{}}
        submitLabel={t('Confirm')}
        send={() => answer(api.POST('/api/email/confirm', { body: { token } }))}
        onSent={() => {
          announce(t('Your email address is changed'));
          goTo('/', { replace: true });
        }}
      />
    </Narrow>
  );
}

export function SetupPage() {
  const token = useToken();
  const { name, username, email } = staffUserFields;
  return (
    <Narrow
      title={t('Create the first Admin')}
      lead={t('This link works once. The account it makes can do everything in the portal.')}
    >
      <FieldsForm
        fields={{
          name: { ...name, label: 'Your name', autoComplete: 'name' },
          email: {
            ...email,
            hint: 'Requests from homes that have no worker will be mailed here.',
            autoComplete: 'email',
          },
          username: { ...username, autoComplete: 'username' },
          password: { ...passwordFields.password, label: 'Password' },
        }}
        submitLabel={t('Create the account')}
        send={({ values }) => answer(api.POST('/api/setup', { body: { ...values, token } }))}
        onSent={beginSession}
      />
    </Narrow>
  );
}
