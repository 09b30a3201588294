import {
  answer,
  api,
  beginSession,
  Box,
  Button,
  Card,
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
import { PasswordInput } from './PasswordInput';

function LoginForm() {
  const [missing, setMissing] = useState({ login: false, password: false });
  const signIn = useMutation({
    mutationFn: (body: { login: string; password: string }) =>
      answer(api.POST('/api/session', { body })),
    onSuccess: beginSession,
    gcTime: 0,
  });

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const login = String(form.get('username')).trim();
    const password = String(form.get('password'));
    setMissing({ login: !login, password: !password });
    if (login && password && !signIn.isPending) signIn.mutate({ login, password });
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
      <PasswordInput
        autoComplete="current-password"
        error={missing.password ? t('Enter your password') : undefined}
      />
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
      </Stack>
    </Box>
  );
}
