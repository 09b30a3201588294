import type { SignInForm } from '@hearth/contracts';
import {
  answer,
  api,
  beginSession,
  Box,
  Button,
  Card,
  CheckInput,
  Refusal,
  Failure,
  Link,
  Muted,
  nextPath,
  Notice,
  Stack,
  t,
  TextInput,
  Typography,
  useMutation,
  usePortal,
  useUrlState,
} from '@hearth/web';
import { useState, type SubmitEvent } from 'react';

const takeFocus = (input: HTMLElement | null) => input?.focus();

function LoginForm() {
  const [missing, setMissing] = useState({ login: false, password: false });
  const [shown, setShown] = useState(false);
  const [needsCode, setNeedsCode] = useState(false);
  const signIn = useMutation({
    mutationFn: (body: SignInForm) => answer(api.POST('/api/session', { body })),
    onSuccess: beginSession,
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
    if (login && password && !signIn.isPending)
      signIn.mutate({ login, password, code: String(form.get('code') ?? '') });
  }

  return (
    <Stack component="form" method="post" noValidate spacing={2} useFlexGap onSubmit={submit}>
      <Typography variant="h1">{t('My account')}</Typography>
      {nextPath(useUrlState().search) && (
        <Notice tone="neutral">{t('Log in to go on to your page.')}</Notice>
      )}
      <TextInput
        name="username"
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
      <Button type="submit" variant="contained">
        {t('Login')}
      </Button>
      <Link href="/forgot" sx={{ alignSelf: 'center', py: 1.25, my: -1 }}>
        {t('Forgot your password?')}
      </Link>
    </Stack>
  );
}

export function LoginPage() {
  const agency = usePortal().data?.agencyName;
  return (
    <Box
      sx={{
        display: 'grid',
        gap: { xs: 3, md: 6 },
        gridTemplateColumns: { md: '1fr 1fr' },
        alignItems: 'center',
      }}
    >
      <title>{`${t('Log in')} · Hearth`}</title>
      <Card>
        <LoginForm />
      </Card>
      <Stack spacing={1.5}>
        <Typography variant="h2">{t('Thinking about fostering?')}</Typography>
        <Muted sx={{ fontSize: '1rem', minHeight: '3lh' }}>
          {agency &&
            t(
              'This is where the foster and kinship families of {{agency}} keep up with their records and their worker. There is room for you too.',
              { agency },
            )}
        </Muted>
        <Button variant="outlined" href="/whoweare">
          {t('Learn more')}
        </Button>
        <Button variant="outlined" href="/form/fosterparentreferalform">
          {t("I'm ready to start")}
        </Button>
        <Button variant="outlined" href="/forms/public/powerofyou">
          {t('Power of You')}
        </Button>
        <Button href="/fosterfamilyinquiry">{t('Ask us to get in touch')}</Button>
      </Stack>
    </Box>
  );
}
