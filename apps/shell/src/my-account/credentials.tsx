import { emailFields, proofFields, questionFields } from '@hearth/gateway-contract';
import { announce, answer, api, t, Typography, type Answer } from '@hearth/web';
import { FieldsForm, MailStatus } from '@hearth/web/records';
import { twice } from '../passwords/new-password';

interface TabProps {
  account: Answer<'/api/account'>;
}

export const Password = () => (
  <FieldsForm
    fields={{
      ...proofFields,
      ...twice(undefined, 'At least three characters must differ from the current one.'),
    }}
    submitLabel={t('Change password')}
    send={({ values: { currentPassword, password } }) =>
      answer(api.POST('/api/account/password', { body: { currentPassword, password } }))
    }
    onSent={() => announce(t('Password changed. Your other devices are signed out.'))}
  />
);

export const SecurityQuestion = ({ account: { securityQuestion: question } }: TabProps) => (
  <>
    <Typography>
      {t('If you call us for help to get in, we ask this to be sure that it is you.')}{' '}
      {question && t('Now it is: {{question, term}}', { question })}
    </Typography>
    <FieldsForm
      fields={questionFields}
      submitLabel={t('Change security question')}
      send={({ values: body }) => answer(api.POST('/api/account/security-question', { body }))}
      onSent={() => announce(t('Changes saved'))}
    />
  </>
);

export const Email = ({ account: { email, unconfirmedEmail, mailId } }: TabProps) => (
  <>
    <Typography>
      {email ? t('Your address is {{email}}.', { email }) : t('Your login has no email address.')}
    </Typography>
    {unconfirmedEmail && mailId && (
      <MailStatus
        key={mailId}
        about={mailId}
        sent={t('We sent a link to {{unconfirmedEmail}}. Open it to finish the change.', {
          unconfirmedEmail,
        })}
        otherwise={t(
          'Your address stays as it is until you open the link for {{unconfirmedEmail}}.',
          { unconfirmedEmail },
        )}
      />
    )}
    <FieldsForm
      draftName="email"
      fields={{ email: { ...emailFields.email, label: 'New email address' }, ...proofFields }}
      submitLabel={t('Change email address')}
      send={({ values: body }) => answer(api.POST('/api/account/email', { body }))}
    />
  </>
);
