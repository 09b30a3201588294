import { addDays } from '@hearth/contracts';
import { apiTokenFields } from '@hearth/gateway-contract';
import { answer, Button, call, Inline, Question, t, Typography, useToday } from '@hearth/web';
import { ActionButton, FieldsForm, Sheet } from '@hearth/web/records';
import { useState } from 'react';

function Secret({ token, onDone }: { token: string; onDone: () => void }) {
  const [copied, setCopied] = useState(false);
  return (
    <Question title={t('Copy the token now')}>
      <Typography
        component="code"
        sx={{ fontFamily: 'monospace', overflowWrap: 'anywhere', userSelect: 'all' }}
      >
        {token}
      </Typography>
      <Typography>
        {t('It is shown this once. Keep it like a password, and never send it by email.')}
      </Typography>
      <Inline>
        {window.isSecureContext && (
          <ActionButton
            variant="contained"
            label={copied ? t('Copied') : t('Copy')}
            act={() => navigator.clipboard.writeText(token)}
            onDone={() => setCopied(true)}
          />
        )}
        <Button variant="outlined" onClick={onDone}>
          {t('Done')}
        </Button>
      </Inline>
    </Question>
  );
}

/** The form, and then the secret, which is kept nowhere but on this screen. */
export function NewToken({ open, onClose }: { open: boolean; onClose: () => void }) {
  const [secret, setSecret] = useState<string>();
  const today = useToday();
  if (secret) return <Secret token={secret} onDone={() => setSecret(undefined)} />;
  return (
    open && (
      <Sheet title={t('Make a token')} onClose={onClose}>
        <FieldsForm
          draftName="api token"
          fields={apiTokenFields}
          initial={{ expiresOn: addDays(today, 90) }}
          submitLabel={t('Make the token')}
          renews
          send={({ id, values }) =>
            answer(call<{ token: string }>('post', '/api/api-tokens', { body: { ...values, id } }))
          }
          onSent={({ token }) => {
            setSecret(token);
            onClose();
          }}
          onClose={onClose}
        />
      </Sheet>
    )
  );
}
