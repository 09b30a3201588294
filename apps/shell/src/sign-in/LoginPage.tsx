import { nextPath, type Caller } from '@hearth/contracts';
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
import { attempt, refusalOf } from './attempt';
import { WithFostering } from './Fostering';
import { OtherWays } from './OtherWays';

const takeFocus = (input: HTMLElement | null) => input?.focus();

const asksForCode = (error: unknown) =>
  error instanceof Refusal && error.errors[0]?.field === 'code';

function onSignedIn(caller: Caller) {
  announce(null);
  attempt.set(undefined);
  beginSession(caller);
}

function LoginForm() {
  const earlier = attempt.useValue();
  const [missing, setMissing] = useState({
    login: earlier?.login === '',
    password: earlier?.lacksPassword === true,
  });
  const [refusedEarlier] = useState(() => refusalOf(earlier));
  const [shown, setShown] = useState(false);
  const [needsCode, setNeedsCode] = useState(earlier?.needsCode === true);
  const [ownDevice, setOwnDevice] = useState(earlier?.ownDevice === true);
  const isWaiting = useAnythingWaiting();
  const next = nextPath(useUrlState().search);
  // Of someone who has just chosen their password.
  const username = useLocation().state as string | null;
  const signIn = useAction({
    mutationFn: (body: SignInForm) => answer(api.POST('/api/session', { body })),
    onSuccess: onSignedIn,
    onError: (error) => asksForCode(error) && setNeedsCode(true),
    gcTime: 0,
  });
  const error = signIn.isIdle ? refusedEarlier : signIn.error;
  const tried = signIn.variables ?? earlier;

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
    <Stack
      component="form"
      method="post"
      noValidate
      spacing={2}
      useFlexGap
      onSubmit={submit}
      data-attempt={earlier && JSON.stringify(earlier)}
    >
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
        defaultValue={earlier?.login ?? username ?? ''}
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
          hint={earlier?.needsCode ? t('Enter it again, and the code below.') : undefined}
          type={shown ? 'text' : 'password'}
          autoComplete="current-password"
          error={missing.password ? t('Enter your password') : undefined}
          inputProps={{ autoCapitalize: 'none', spellCheck: false }}
        />
        <CheckInput label={t('Show password')} checked={shown} onChange={() => setShown(!shown)} />
        <CheckInput
          name="ownDevice"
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
      {error && <Failure error={error} />}
      {error && !needsCode && tried?.login.includes('@') && (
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
