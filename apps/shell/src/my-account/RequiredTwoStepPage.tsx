import { Button, endSession, Muted, refreshAll, t, useGoTo } from '@hearth/web';
import { ActionButton } from '@hearth/web/records';
import { useState } from 'react';
import { Narrow } from '../passwords/Narrow';
import { AddPasskey } from './Passkeys';
import { RecoveryCodes, TwoStepSetup } from './TwoStep';

/** Only a password leads here. */
const account = { password: 'set', justSignedIn: false } as const;

export function RequiredTwoStepPage() {
  const [codes, setCodes] = useState<string[]>();
  const [byPasskey, setByPasskey] = useState(false);
  const goTo = useGoTo();
  // Until the session has been read again, every address leads back here.
  const goOn = () => void refreshAll().then(() => goTo('/'));
  return (
    <Narrow title={t('Set up two-step sign-in')} lead={t('The agency requires it of all staff.')}>
      {codes ? (
        <RecoveryCodes codes={codes} onDone={goOn} />
      ) : (
        <>
          {byPasskey ? (
            <>
              <Muted>
                {t(
                  'From then on you log in only on a device that has your passkey, or with your phone at hand if it is there.',
                )}
              </Muted>
              <AddPasskey account={account} onAdded={goOn} />
            </>
          ) : (
            <TwoStepSetup account={account} onCodes={setCodes} />
          )}
          <Button variant="outlined" onClick={() => setByPasskey(!byPasskey)}>
            {byPasskey ? t('Use an authenticator app instead') : t('Use a passkey instead')}
          </Button>
          <ActionButton label={t('Back to login')} act={() => endSession()} />
        </>
      )}
    </Narrow>
  );
}
