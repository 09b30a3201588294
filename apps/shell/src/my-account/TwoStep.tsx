import { codeFields, proofFields } from '@hearth/gateway-contract';
import {
  announce,
  answer,
  api,
  Box,
  Button,
  Inline,
  Link,
  Notice,
  refreshAll,
  t,
  Typography,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { useState } from 'react';
import { ConfirmedForm, type Confirming, type TabProps } from './ConfirmedForm';

const mono = { fontFamily: 'monospace', fontSize: '1.0625rem' };

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  return (
    <>
      <Notice tone="done">
        {t(
          'Two-step sign-in is on. Keep these recovery codes somewhere safe: without your phone, each lets you in once. They are shown only now.',
        )}
      </Notice>
      <Box component="ul" aria-label={t('Recovery codes')} sx={{ ...mono, m: 0 }}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </Box>
      <Inline>
        <Button variant="contained" onClick={onDone}>
          {t('I have saved them')}
        </Button>
        <Button
          variant="outlined"
          download="hearth-recovery-codes.txt"
          href={`data:text/plain,${encodeURIComponent(codes.join('\n'))}`}
        >
          {t('Download')}
        </Button>
      </Inline>
    </>
  );
}

export function TwoStepSetup({
  account,
  onCodes,
}: Confirming & { onCodes: (codes: string[]) => void }) {
  const [offer, setOffer] = useState<{ secret: string; uri: string; qrCode: string }>();
  if (!offer) {
    return (
      <>
        <Typography>
          {t(
            'With two-step sign-in, you also enter a code from an authenticator app on your phone. A stolen password is then not enough.',
          )}
        </Typography>
        <ConfirmedForm
          account={account}
          fields={proofFields}
          submitLabel={t('Set up two-step sign-in')}
          send={({ id, values }) =>
            answer(api.POST('/api/account/two-step/secret', { body: { ...values, id } }))
          }
          onSent={setOffer}
        />
      </>
    );
  }
  return (
    <>
      <Typography>
        {t('Scan this with your authenticator app.')}{' '}
        <Link href={offer.uri}>{t('On this phone, open the app.')}</Link>
      </Typography>
      <img
        src={offer.qrCode}
        alt={t('QR code for an authenticator app')}
        width={200}
        height={200}
      />
      <Typography>
        {t('Or type this key:')}{' '}
        <Box component="code" sx={mono}>
          {offer.secret.replace(/.{4}/g, '$& ')}
        </Box>
      </Typography>
      <FieldsForm
        key="code"
        fields={{ code: { ...codeFields.code, autoComplete: 'one-time-code' } }}
        submitLabel={t('Turn on')}
        send={async ({ id, values }) =>
          onCodes(
            (await answer(api.POST('/api/account/two-step/on', { body: { ...values, id } }))).codes,
          )
        }
      />
    </>
  );
}

export function TwoStep({ account }: TabProps) {
  const [codes, setCodes] = useState<string[]>();
  const [action, setAction] = useState<'renew' | 'off'>();
  const close = () => setAction(undefined);
  if (codes)
    return (
      <RecoveryCodes
        codes={codes}
        onDone={() => void refreshAll().then(() => setCodes(undefined))}
      />
    );
  if (!account.twoStep && account.password !== 'set')
    return <Typography>{t('You log in without a password, so you need no codes.')}</Typography>;
  if (!account.twoStep) return <TwoStepSetup account={account} onCodes={setCodes} />;

  async function send(body: { id: string; currentPassword: string | null }) {
    if (action === 'renew')
      return setCodes(
        (await answer(api.POST('/api/account/two-step/recovery-codes', { body }))).codes,
      );
    await answer(api.POST('/api/account/two-step/off', { body }));
    announce(t('Two-step sign-in is off'));
  }
  return (
    <>
      <Typography>
        {t('Two-step sign-in is on. Recovery codes left: {{left}}.', {
          left: account.recoveryCodesLeft,
        })}
      </Typography>
      {action ? (
        <ConfirmedForm
          account={account}
          fields={proofFields}
          submitLabel={action === 'off' ? t('Turn off') : t('Make new codes')}
          send={({ id, values }) => send({ ...values, id }).then(close)}
          onClose={close}
        />
      ) : (
        <Inline>
          <Button variant="outlined" onClick={() => setAction('renew')}>
            {t('New recovery codes')}
          </Button>
          {!account.twoStepRequired && (
            <Button variant="outlined" color="error" onClick={() => setAction('off')}>
              {t('Turn off')}
            </Button>
          )}
        </Inline>
      )}
    </>
  );
}
