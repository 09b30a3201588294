import type { FirstAdmin } from '@hearth/contracts';
import {
  answer,
  api,
  beginSession,
  Box,
  Button,
  Card,
  Failure,
  Page,
  Refusal,
  Stack,
  t,
  TextInput,
  useMutation,
  usePortal,
} from '@hearth/web';
import type { SubmitEvent } from 'react';
import { useParams } from 'react-router';
import { PasswordInput } from './PasswordInput';

export function SetupPage() {
  const { token } = useParams();
  const min = usePortal().data?.minPasswordLength;
  const { mutate, error, isPending } = useMutation({
    mutationFn: (body: FirstAdmin) => answer(api.POST('/api/setup', { body })),
    onSuccess: beginSession,
    gcTime: 0,
  });
  const errors = error instanceof Refusal ? error.errors : [];
  function errorOf(name: keyof FirstAdmin) {
    const message = errors.find(({ field }) => field === name)?.message;
    return message && t(message);
  }
  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.currentTarget));
    if (!isPending) mutate({ ...typed, token } as FirstAdmin);
  }

  return (
    <Box sx={{ maxWidth: 480, mx: 'auto' }}>
      <Page
        title={t('Create the first Admin')}
        lead={t('This link works once. The account it makes can do everything in the portal.')}
      >
        <Card>
          <Stack component="form" method="post" noValidate spacing={2} useFlexGap onSubmit={submit}>
            <TextInput
              name="name"
              label={t('Your name')}
              autoComplete="name"
              error={errorOf('name')}
            />
            <TextInput
              name="email"
              type="email"
              label={t('Email address')}
              hint={t('Requests from homes that have no worker will be mailed here.')}
              autoComplete="email"
              error={errorOf('email')}
            />
            <TextInput
              name="username"
              label={t('Username')}
              autoComplete="username"
              error={errorOf('username')}
            />
            <PasswordInput
              autoComplete="new-password"
              hint={
                min
                  ? t('At least {{min}} characters, with a letter and a digit.', { min })
                  : undefined
              }
              error={errorOf('password')}
            />
            {error && (errors.length === 0 || errorOf('token')) && <Failure error={error} />}
            <Button type="submit" variant="contained">
              {t('Create the account')}
            </Button>
          </Stack>
        </Card>
      </Page>
    </Box>
  );
}
