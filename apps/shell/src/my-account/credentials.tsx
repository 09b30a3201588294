import { emailFields, proofFields, questionFields } from '@hearth/gateway-contract';
import { announce, answer, api, t, Typography } from '@hearth/web';
import { MailStatus } from '@hearth/web/records';
import { twice } from '../passwords/new-password';
import { ConfirmedForm, type TabProps } from './ConfirmedForm';

const PasswordsOff = () => (
  <Typography>
    {t('Staff passwords are turned off. Staff log in with their work account.')}
  </Typography>
);

export const Password = ({ account }: TabProps) =>
  account.password === 'off' ? (
    <PasswordsOff />
  ) : (
    <ConfirmedForm
      account={account}
      fields={{
        ...proofFields,
        ...twice(
          undefined,
          account.justSignedIn
            ? undefined
            : 'At least three characters must differ from the current one.',
        ),
      }}
      submitLabel={account.password === 'set' ? t('Change password') : t('Save the password')}
      send={({ values: { currentPassword, password } }) =>
        answer(api.POST('/api/account/password', { body: { currentPassword, password } }))
      }
      onSent={() => announce(t('Password changed. Your other devices are signed out.'))}
    />
  );

export const SecurityQuestion = ({ account }: TabProps) => (
  <>
    <Typography>
      {t('If you call us for help to get in, we ask this to be sure that it is you.')}{' '}
      {account.securityQuestion &&
        t('Now it is: {{question, term}}', { question: account.securityQuestion })}
    </Typography>
    <ConfirmedForm
      account={account}
      fields={questionFields}
      submitLabel={t('Change security question')}
      send={({ values: body }) => answer(api.POST('/api/account/security-question', { body }))}
      onSent={() => announce(t('Changes saved'))}
    />
  </>
);

export const Email = ({ account }: TabProps) => {
  const { email, unconfirmedEmail, mailId } = account;
  return (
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
      <ConfirmedForm
        account={account}
        draftName="email"
        fields={{ email: { ...emailFields.email, label: 'New email address' }, ...proofFields }}
        submitLabel={t('Change email address')}
        send={({ values: body }) => answer(api.POST('/api/account/email', { body }))}
      />
    </>
  );
};
