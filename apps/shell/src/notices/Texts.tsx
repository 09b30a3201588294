import { phoneCodeFields, phoneFields } from '@hearth/gateway-contract';
import {
  announce,
  answer,
  api,
  Button,
  Inline,
  Muted,
  Notice,
  Part,
  t,
  Typography,
} from '@hearth/web';
import { ActionButton, FieldsForm } from '@hearth/web/records';
import { useState } from 'react';
import type { Choices } from './KindChoices';

const sendCode = (number: string) => answer(api.POST('/api/account/phone', { body: { number } }));

function Code({ number, from, onOther }: { number: string; from: string; onOther: () => void }) {
  return (
    <>
      <Muted>
        {t(
          'We are texting a code to {{number}}. If you have ever told us STOP, first text START to {{from}}.',
          { number, from },
        )}
      </Muted>
      <FieldsForm
        fields={phoneCodeFields}
        submitLabel={t('Confirm')}
        send={({ values: body }) => answer(api.POST('/api/account/phone/confirmation', { body }))}
        onSent={() => announce(t('Changes saved'))}
      />
      <Inline>
        <ActionButton label={t('Send it again')} act={() => sendCode(number)} done={t('Sent')} />
        <Button onClick={onOther}>{t('Use another number')}</Button>
      </Inline>
    </>
  );
}

export function Texts({ from, number, newNumber, stopped }: NonNullable<Choices['texts']>) {
  const [changing, setChanging] = useState(false);
  const change = () => setChanging(true);
  return (
    <Part title={t('Text messages')}>
      {changing || !(number ?? newNumber) ? (
        <>
          <Muted>
            {t(
              'By confirming a number, you agree to get texts from us about the things that you tick below. Your carrier may charge for them. Reply STOP at any time.',
            )}
          </Muted>
          <FieldsForm
            fields={phoneFields}
            submitLabel={t('Text me a code')}
            send={({ values }) => sendCode(values.number)}
            onSent={() => setChanging(false)}
            onClose={changing ? () => setChanging(false) : undefined}
          />
        </>
      ) : newNumber ? (
        <Code number={newNumber} from={from} onOther={change} />
      ) : (
        <>
          <Typography>{number}</Typography>
          {stopped && (
            <Notice tone="waiting">
              {t('This number has told us STOP. To get texts again, text START to {{from}}.', {
                from,
              })}
            </Notice>
          )}
          <Inline>
            <Button variant="outlined" onClick={change}>
              {t('Use another number')}
            </Button>
            <ActionButton
              label={t('Stop texts')}
              act={() => answer(api.DELETE('/api/account/phone'))}
              done={t('Changes saved')}
            />
          </Inline>
        </>
      )}
    </Part>
  );
}
