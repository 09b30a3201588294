import {
  Box,
  Card,
  endSession,
  Loaded,
  Page,
  Stack,
  t,
  useGoTo,
  useRead,
  useUrlState,
} from '@hearth/web';
import { ActionButton, TabBar } from '@hearth/web/records';
import { useState } from 'react';
import { LanguageButton } from '../language/LanguageButton';
import { Narrow } from '../passwords/Narrow';
import { Devices } from './Devices';
import { Reminders } from './Reminders';
import { RecoveryCodes, TwoStep, TwoStepSetup } from './TwoStep';
import { Email, Password, SecurityQuestion } from './credentials';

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
