import { emailFields } from '@hearth/gateway-contract';
import { answer, api, Notice, PhoneLink, t, Typography, usePortal, useRead } from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { useState } from 'react';
import { WithFostering } from '../sign-in/Fostering';
import { Narrow } from './Narrow';
import { BackToLogin } from './parts';

export function ForgotPage() {
  const [sent, setSent] = useState(false);
  const mails = useRead('/api/mail/server').data?.present;
  const phone = usePortal().data?.agencyPhone;
  return (
    <WithFostering>
      <Narrow
        title={t('Forgot your password?')}
        lead={t('We will email you your username, and a link to choose a new password.')}
      >
        {mails === false && (
          <Notice tone="waiting">
            {sent && `${t('We have your request.')} `}
            {t('The portal cannot send email yet. Please call us.')}
          </Notice>
        )}
        {sent && mails !== false && (
          <Notice tone="done">
            <b>{t('Password change request sent, please check email')}</b>.{' '}
            {t('If the address has a login, a link is on its way. It works for an hour.')}
          </Notice>
        )}
        <FieldsForm
          fields={{ email: { ...emailFields.email, autoComplete: 'email' } }}
          submitLabel={t('Send the link')}
          send={({ values: body }) => answer(api.POST('/api/password/forgot', { body }))}
          onSent={() => setSent(true)}
        />
        {phone && (
          <Typography>
            {t('No email? Call us:')} <PhoneLink phone={phone} />
          </Typography>
        )}
        <BackToLogin />
      </Narrow>
    </WithFostering>
  );
}
