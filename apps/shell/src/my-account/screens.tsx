import { emailFields, proofFields, questionFields } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Box,
  Card,
  endSession,
  Loaded,
  Notice,
  Page,
  Stack,
  t,
  Typography,
  useGoTo,
  useRead,
  useUrlState,
  type Answer,
} from '@hearth/web';
import { ActionButton, FieldsForm, TabBar } from '@hearth/web/records';
import { useState } from 'react';
import { LanguageButton } from '../language/LanguageButton';
import { Narrow } from '../passwords/Narrow';
import { twice } from '../passwords/new-password';
import { Devices } from './Devices';
import { Reminders } from './Reminders';
import { RecoveryCodes, TwoStep, TwoStepSetup } from './TwoStep';

interface TabProps {
  account: Answer<'/api/account'>;
}

const Password = () => (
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

const SecurityQuestion = ({ account: { securityQuestion: question } }: TabProps) => (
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

const Email = ({ account: { email, unconfirmedEmail } }: TabProps) => (
  <>
    <Typography>
      {email ? t('Your address is {{email}}.', { email }) : t('Your login has no email address.')}
    </Typography>
    {unconfirmedEmail && (
      <Notice tone="waiting">
        {t('We sent a link to {{unconfirmedEmail}}. Open it to finish the change.', {
          unconfirmedEmail,
        })}
      </Notice>
    )}
    <FieldsForm
      draftName="email"
      fields={{ email: { ...emailFields.email, label: 'New email address' }, ...proofFields }}
      submitLabel={t('Change email address')}
      send={({ values: body }) => answer(api.POST('/api/account/email', { body }))}
    />
  </>
);

const forms = {
  password: Password,
  question: SecurityQuestion,
  email: Email,
  reminders: Reminders,
  'two-step': TwoStep,
};

export function AccountPage() {
  const account = useRead('/api/account');
  const tab =
    useUrlState().oneOf('tab', ['question', 'email', 'reminders', 'two-step', 'devices']) ??
    'password';
  const Form = tab !== 'devices' && forms[tab];
  const tabs = [
    { name: 'password', label: t('Password') },
    { name: 'question', label: t('Security question') },
    { name: 'email', label: t('Email address') },
    { name: 'reminders', label: t('Reminders') },
    { name: 'two-step', label: t('Two-step sign-in') },
    { name: 'devices', label: t('Devices') },
  ];
  return (
    <Page title={t('My login')} actions={<LanguageButton variant="outlined" />}>
      <TabBar label={t('My login')} tabs={tabs} current={tab}>
        {Form ? (
          <Box sx={{ maxWidth: '34rem' }}>
            <Card>
              <Stack spacing={2} useFlexGap>
                <Loaded query={account}>{(loaded) => <Form account={loaded} />}</Loaded>
              </Stack>
            </Card>
          </Box>
        ) : (
          <Devices />
        )}
      </TabBar>
    </Page>
  );
}

export function RequiredTwoStepPage() {
  const [codes, setCodes] = useState<string[]>();
  const goTo = useGoTo();
  return (
    <Narrow title={t('Set up two-step sign-in')} lead={t('The agency requires it of all staff.')}>
      {codes ? (
        <RecoveryCodes codes={codes} onDone={() => goTo('/')} />
      ) : (
        <TwoStepSetup onCodes={setCodes} />
      )}
      {!codes && <ActionButton label={t('Back to login')} act={() => endSession()} />}
    </Narrow>
  );
}
