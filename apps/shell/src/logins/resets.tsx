import type { LoginCardProps } from '@hearth/gateway-contract';
import { answer, call, t } from '@hearth/web';
import { ActionButton } from '@hearth/web/records';

type Props = Pick<LoginCardProps, 'login' | 'path'>;

export const LostPhone = ({ login: { name, twoStep, passkeys, ownDevices }, path }: Props) =>
  (twoStep || passkeys + ownDevices > 0) && (
    <ActionButton
      variant="outlined"
      label={t('Reset after a lost phone')}
      ask={{
        title: t('Reset after a lost phone?'),
        text: t(
          'This turns off two-step sign-in, removes every passkey, and signs {{name}} out everywhere. Do it only when you are sure who is asking.',
          { name },
        ),
      }}
      act={() => answer(call('post', `${path}/two-step-reset`))}
      done={t('The lost phone no longer lets anyone in')}
    />
  );

export const UnlinkWorkAccount = ({ login: { name, ssoEmail }, path }: Props) =>
  ssoEmail && (
    <ActionButton
      variant="outlined"
      label={t('Unlink the work account')}
      ask={{
        title: t('Unlink the work account?'),
        text: t(
          '{{name}} is signed out, and loses any password, passkeys and two-step sign-in. The next work account to log in with this login’s address is linked to it, so correct a wrong address first.',
          { name },
        ),
      }}
      act={() => answer(call('post', `${path}/sso-unlink`))}
      done={t('Unlinked')}
    />
  );
