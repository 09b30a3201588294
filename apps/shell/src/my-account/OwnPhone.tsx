import { proofFields } from '@hearth/gateway-contract';
import { Inline, Notice, t, Typography, useCaller } from '@hearth/web';
import { ActionButton } from '@hearth/web/records';
import { markPhone, ready, sharedKey } from '../offline/own-phone';
import { ConfirmedForm, type TabProps } from './ConfirmedForm';

function Marked() {
  const [isReady, { id }] = [ready.useValue(), useCaller()];
  return (
    <>
      <Notice tone={isReady ? 'done' : 'waiting'}>
        {isReady
          ? t('This phone is ready to work with no signal.')
          : t('This phone is getting ready. Keep the portal open, with a signal.')}
      </Notice>
      <Inline>
        <ActionButton
          variant="outlined"
          label={t('This is not my own phone')}
          ask={{
            title: t('Erase the copy on this phone?'),
            text: t('What you have not sent stays. You may have to log in again.'),
          }}
          act={() => markPhone(false)}
          onDone={() => localStorage.setItem(sharedKey(id), '')}
        />
      </Inline>
    </>
  );
}

export const OwnPhone = ({ account }: TabProps) => (
  <>
    <Typography>
      {t(
        'On your own phone you stay logged in for 30 days. Today, Bedtime, the emergency cards and the forms open with no signal, from a copy on the phone. Choose this only if the phone has a screen lock and nobody else uses it.',
      )}
    </Typography>
    <Typography>
      {t('The copy is erased when you log out, and after seven days with no signal.')}
    </Typography>
    {useCaller().ownDevice ? (
      <Marked />
    ) : (
      <ConfirmedForm
        account={account}
        fields={proofFields}
        submitLabel={t('This is my own phone')}
        send={({ values }) => markPhone(true, values.currentPassword)}
      />
    )}
  </>
);
