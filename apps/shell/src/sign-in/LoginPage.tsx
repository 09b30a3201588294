import type { Caller } from '@hearth/contracts';
import { accountPaths, type SignInForm } from '@hearth/gateway-contract';
import {
  announce,
  answer,
  api,
  beginSession,
  Button,
  Card,
  CheckInput,
  Failure,
  Link,
  nextPath,
  Notice,
  Refusal,
  Stack,
  t,
  TextInput,
  Typography,
  useAction,
  useAnythingWaiting,
  useUrlState,
} from '@hearth/web';
import { useState, type SubmitEvent } from 'react';
import { useLocation } from 'react-router';
import { WithFostering } from './Fostering';
import { OtherWays } from './OtherWays';

const takeFocus = (input: HTMLElement | null) => input?.focus();

function onSignedIn(caller: Caller) {
  announce(null);
  beginSession(caller);
}

function LoginForm() {
  const [missing, setMissing] = useState({ login: false, password: false });
  const [shown, setShown] = useState(false);
  const [needsCode, setNeedsCode] = useState(false);
  const [ownDevice, setOwnDevice] = useState(false);
  const isWaiting = useAnythingWaiting();
  const next = nextPath(useUrlState().search);
  // Of someone who has just chosen their password.
  const username = useLocation().state as string | null;
  const signIn = useAction({
    mutationFn: (body: SignInForm) => answer(api.POST('/api/session', { body })),
    onSuccess: onSignedIn,
    onError: (error) =>
      error instanceof Refusal && error.errors[0]?.field === 'code' && setNeedsCode(true),
    gcTime: 0,
  });

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const login = String(form.get('username')).trim();
    const password = String(form.get('password'));
    setMissing({ login: !login, password: !password });
    const code = String(form.get('code') ?? '');
    if (login && password) signIn.mutate({ login, password, code, ownDevice });
  }

  return (
    <Stack component="form" method="post" noValidate spacing={2} useFlexGap onSubmit={submit}>
      <Typography variant="h1">{t('My account')}</Typography>
      {next && <Notice tone="neutral">{t('Log in to go on to your page.')}</Notice>}
      {isWaiting && (
        <Notice tone="waiting">
          {t(
            'Something on this device has not been sent yet. It goes out when the person who entered it logs in.',
          )}
        </Notice>
      )}
      <TextInput
        name="username"
        defaultValue={username ?? ''}
        label={t('Username')}
        hint={t('Your email address works too.')}
        error={missing.login ? t('Enter your username') : undefined}
        autoComplete="username"
        inputProps={{ autoCapitalize: 'none', spellCheck: false }}
      />
      <div>
        <TextInput
          name="password"
          label={t('Password')}
          type={shown ? 'text' : 'password'}
          autoComplete="current-password"
          error={missing.password ? t('Enter your password') : undefined}
          inputProps={{ autoCapitalize: 'none', spellCheck: false }}
        />
        <CheckInput label={t('Show password')} checked={shown} onChange={() => setShown(!shown)} />
        <CheckInput
          label={t('This is my own phone')}
          hint={t('Families then stay logged in for 30 days, and can work with no signal.')}
          checked={ownDevice}
          onChange={setOwnDevice}
        />
      </div>
      {needsCode && (
        <TextInput
          name="code"
          label={t('Code from the app')}
          hint={t('Without your phone, enter a recovery code.')}
          autoComplete="one-time-code"
          inputRef={takeFocus}
        />
      )}
      {signIn.error && <Failure error={signIn.error} />}
      {signIn.error && !needsCode && signIn.variables.login.includes('@') && (
        <Notice tone="neutral">
          {t('If someone in your home has the same email address, enter your username.')}
        </Notice>
      )}
      <Button type="submit" variant="contained">
        {t('Login')}
      </Button>
      <OtherWays {...{ ownDevice, onSignedIn }} next={next ?? '/'} />
      <Link href={accountPaths.forgot} sx={{ alignSelf: 'center', py: 1.25, my: -1 }}>
        {t('Forgot your password?')}
      </Link>
    </Stack>
  );
}

export const LoginPage = () => (
  <WithFostering>
    <title>{`${t('Log in')} · Hearth`}</title>
    <Card>
      <LoginForm />
    </Card>
  </WithFostering>
);
