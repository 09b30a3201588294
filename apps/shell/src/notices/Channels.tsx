import { accountPaths } from '@hearth/gateway-contract';
import {
  Inline,
  Link,
  Loaded,
  Muted,
  onDemand,
  Part,
  t,
  Typography,
  useCaller,
  useRead,
} from '@hearth/web';
import { ActionButton } from '@hearth/web/records';
import type { Choices } from './KindChoices';
import { agreeToMail } from './mail-consent';
import { canPush, startPushes, stopPushes } from './push';
import { Texts } from './Texts';

const KindChoices = onDemand(async () => (await import('./KindChoices')).KindChoices);

function Email({ homeAgrees }: Choices) {
  const { email, providerId } = useCaller();
  return (
    <Part title={t('Email')}>
      <Typography sx={{ overflowWrap: 'anywhere' }}>
        {email ?? (
          <Link href={`${accountPaths.myLogin}?tab=email`}>
            {t('Your login has no email address.')}
          </Link>
        )}
      </Typography>
      {providerId && !homeAgrees && (
        <>
          <Muted>
            {t(
              'Your home has not agreed to agency email, so we email you only about your login and agreements to sign.',
            )}
          </Muted>
          <Inline>
            <ActionButton
              variant="outlined"
              label={t('Yes, email me')}
              act={() => agreeToMail(providerId, { unwanted: [] })}
              done={t('Changes saved')}
            />
          </Inline>
        </>
      )}
    </Part>
  );
}

function Pushes({ push: { key, here } }: Choices) {
  return (
    <Part title={t('Notifications on this device')}>
      {canPush() ? (
        <>
          <Muted>
            {here
              ? t('They are on, until you choose Log out or someone else logs in here.')
              : t('They show on the screen also when the portal is closed, and name no child.')}
          </Muted>
          <Inline>
            <ActionButton
              variant="outlined"
              label={here ? t('Turn off notifications') : t('Turn on notifications')}
              act={here ? stopPushes : () => startPushes(key)}
              done={t('Changes saved')}
            />
          </Inline>
        </>
      ) : (
        <Muted>
          {t(
            'This browser cannot show them. On an iPhone, tap Share, then Add to Home Screen, and open the portal from there.',
          )}
        </Muted>
      )}
    </Part>
  );
}

export const Channels = () => (
  <Loaded query={useRead('/api/account/reminders')}>
    {(choices) => (
      <>
        <Email {...choices} />
        <Pushes {...choices} />
        {choices.texts && <Texts {...choices.texts} />}
        <KindChoices {...choices} />
      </>
    )}
  </Loaded>
);
