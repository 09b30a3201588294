import { isFamily } from '@hearth/contracts';
import { Box, Card, Loaded, Page, Stack, t, useCaller, useRead, useUrlState } from '@hearth/web';
import { TabBar } from '@hearth/web/records';
import { LanguageButton } from '../language/LanguageButton';
import { Channels } from '../notices/Channels';
import { Devices } from './Devices';
import { OwnPhone } from './OwnPhone';
import { Passkeys } from './Passkeys';
import { TwoStep } from './TwoStep';
import { Email, Password, SecurityQuestion } from './credentials';

const forms = {
  password: Password,
  passkeys: Passkeys,
  phone: OwnPhone,
  question: SecurityQuestion,
  email: Email,
  reminders: Channels,
  'two-step': TwoStep,
};

export function AccountPage() {
  const account = useRead('/api/account');
  const phone = isFamily(useCaller()) ? [{ name: 'phone' as const, label: t('My own phone') }] : [];
  const tab =
    useUrlState().oneOf('tab', [
      ...phone.map(({ name }) => name),
      'passkeys',
      'question',
      'email',
      'reminders',
      'two-step',
      'devices',
    ]) ?? 'password';
  const Form = tab !== 'devices' && forms[tab];
  const tabs = [
    { name: 'password', label: t('Password') },
    ...phone,
    { name: 'passkeys', label: t('Passkeys') },
    { name: 'question', label: t('Security question') },
    { name: 'email', label: t('Email address') },
    { name: 'reminders', label: t('Notices') },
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
