import type { Login } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { v4 as newId } from 'uuid';
import { answer, call } from '../api/client';
import { formatMoment } from '../language/format';
import { t } from '../language/translate';
import { DeliveryStatus, isStuck } from '../mail/MailStatus';
import { useCan } from '../session/session';
import { Facts, type Fact } from '../tables/Facts';
import type { Tone } from '../theme/tones';
import { Card, Inline } from '../ui/Card';
import { ActionButton } from '../ui/ActionButton';
import { Question } from '../ui/Question';
import { Part } from '../ui/Page';
import { Status } from '../ui/Status';
import { LinkStatus } from './LinkStatus';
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

interface ActionsProps {
  login: Login;
  /** The login's own path in the API. */
  path: string;
}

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
  const secures = useCan('logins:secure');
  const [checking, setChecking] = useState(false);
  const { name, status, email } = login;
  const post = (action: string) => () => answer(call('post', `${path}/${action}`));

  if (status === 'locked') {
    return (
      secures && (
        <ActionButton
          variant="outlined"
          label={t('Unlock')}
          act={post('unlock')}
          done={t('Unlocked')}
        />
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
      {secures && login.twoStep && (
        <ActionButton
          variant="outlined"
          label={t('Turn off two-step sign-in')}
          ask={{
            title: t('Turn off two-step sign-in?'),
            text: t(
              'Do this only when you are sure that {{name}} has lost the phone and the recovery codes.',
              { name },
            ),
          }}
          act={post('two-step-reset')}
          done={t('Two-step sign-in is off')}
        />
      )}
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
export function LoginCard({
  login,
  path,
  facts = [],
  edit,
}: ActionsProps & { facts?: Fact[]; edit: ReactNode }) {
  const { name, username, email, lastSignInAt, twoStep, refusal } = login;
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
