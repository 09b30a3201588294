import { SECURE_LOGINS, type Login, type LoginCardProps } from '@hearth/gateway-contract';
import {
  answer,
  call,
  Card,
  formatMoment,
  Inline,
  Part,
  Question,
  Status,
  t,
  useCan,
  type Tone,
} from '@hearth/web';
import { ActionButton, DeliveryStatus, Facts, isStuck } from '@hearth/web/records';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState } from 'react';
import { v4 as newId } from 'uuid';
import { LinkStatus } from './LinkStatus';
import { LostPhone, UnlinkWorkAccount } from './resets';
import { SecurityCheck } from './SecurityCheck';

const statuses: Record<Login['status'], [Tone, string]> = {
  active: ['done', 'Active'],
  invited: ['waiting', 'Invited'],
  uninvited: ['overdue', 'Needs an invitation'],
  temporary: ['waiting', 'Temporary password'],
  locked: ['overdue', 'Locked'],
  ended: ['past', 'Ended'],
};

export function LoginStatus({ login }: { login: Login }) {
  const { status, delivery, refusal } = login;
  if (status === 'invited' && delivery && isStuck(delivery))
    return <DeliveryStatus delivery={delivery} />;
  if (status === 'active' && refusal) return <DeliveryStatus delivery="refused" />;
  const [tone, label] = statuses[status];
  return <Status tone={tone}>{t(label)}</Status>;
}

type ActionsProps = Pick<LoginCardProps, 'login' | 'path'>;

/** A call whose id stays the same until it has gone through, so that twice is once. */
function usePostOnce<Result>(url: string) {
  const [id, setId] = useState(() => newId());
  return async () => {
    const result = await answer(call<Result>('post', url, { body: { id } }));
    setId(newId());
    return result;
  };
}

function SendLink({ login: { status }, path }: ActionsProps) {
  const label =
    status === 'uninvited'
      ? 'Send the invitation'
      : status === 'invited'
        ? 'Send the invitation again'
        : 'Send reset link';
  return (
    <ActionButton
      variant={status === 'uninvited' ? 'contained' : 'outlined'}
      label={t(label)}
      act={usePostOnce(`${path}/link`)}
    />
  );
}

function TemporaryPassword({ login: { name, username }, path }: ActionsProps) {
  const [password, setPassword] = useState<string>();
  return (
    <>
      <ActionButton
        variant="outlined"
        label={t('Issue temporary password')}
        ask={{
          title: t('Issue a temporary password?'),
          text: t('{{name}} is signed out everywhere, and the present password stops working.', {
            name,
          }),
        }}
        act={usePostOnce<{ password: string }>(`${path}/temporary-password`)}
        onDone={(issued) => setPassword(issued.password)}
      />
      {password && (
        <Question title={t('Temporary password for {{username}}', { username })}>
          <Typography
            component="code"
            sx={{ fontFamily: 'monospace', fontSize: '1.375rem', userSelect: 'all' }}
          >
            {password}
          </Typography>
          <Typography>
            {t(
              'Give it by phone or in person. It is shown this once, lasts seven days, and must be changed at the first sign-in.',
            )}
          </Typography>
          <Button variant="contained" onClick={() => setPassword(undefined)}>
            {t('Done')}
          </Button>
        </Question>
      )}
    </>
  );
}

function Actions({ login, path }: ActionsProps) {
  const secures = useCan(SECURE_LOGINS);
  const [checking, setChecking] = useState(false);
  const { name, status, email } = login;
  const post = (action: string) => () => answer(call('post', `${path}/${action}`));

  if (status === 'locked') {
    return (
      secures && (
        <>
          <ActionButton
            variant="outlined"
            label={t('Unlock')}
            act={post('unlock')}
            done={t('Unlocked')}
          />
          <LostPhone {...{ login, path }} />
          <UnlinkWorkAccount {...{ login, path }} />
        </>
      )
    );
  }
  return (
    <>
      {login.securityQuestion && (
        <Button variant="outlined" aria-haspopup="dialog" onClick={() => setChecking(true)}>
          {t('Check security answer')}
        </Button>
      )}
      {checking && <SecurityCheck {...{ login, path }} onClose={() => setChecking(false)} />}
      {email && status !== 'ended' && <SendLink {...{ login, path }} />}
      {secures && status !== 'ended' && <TemporaryPassword {...{ login, path }} />}
      {secures && <LostPhone {...{ login, path }} />}
      <UnlinkWorkAccount {...{ login, path }} />
      {secures && (
        <ActionButton
          variant="outlined"
          color="error"
          label={t('Lock')}
          ask={{
            title: t('Lock this login?'),
            text: t('{{name}} is signed out at once, and cannot sign in until it is unlocked.', {
              name,
            }),
          }}
          act={post('lock')}
          done={t('Locked')}
        />
      )}
    </>
  );
}

/** A family's or a colleague's login, with all that the reader may do to it. */
export function LoginCard({ login, path, facts = [], edit }: LoginCardProps) {
  const { name, username, email, lastSignInAt, twoStep, passkeys, ownDevices, ssoEmail, refusal } =
    login;
  return (
    <Card>
      <Part title={name} actions={<LoginStatus login={login} />}>
        <Stack spacing={2}>
          <Facts
            width="15rem"
            facts={[
              { label: t('Username'), value: username },
              { label: t('Email address'), value: email },
              ...(refusal ? [{ label: t('Email refused'), value: refusal }] : []),
              {
                label: t('Last sign-in'),
                value: lastSignInAt ? formatMoment(lastSignInAt) : t('Never'),
              },
              { label: t('Two-step sign-in'), value: twoStep ? t('On') : t('Off') },
              { label: t('Passkeys'), value: String(passkeys) },
              ...(ownDevices > 0
                ? [
                    {
                      label: t('Devices that stay logged in or get notifications'),
                      value: String(ownDevices),
                    },
                  ]
                : []),
              ...(ssoEmail ? [{ label: t('Work account'), value: ssoEmail }] : []),
              ...facts,
            ]}
          />
          <LinkStatus login={login} />
          <Inline>
            {' '}
            {edit}
            <Actions {...{ login, path }} />
          </Inline>
        </Stack>
      </Part>
    </Card>
  );
}
