import { isFamily } from '@hearth/contracts';
import { accountPaths } from '@hearth/gateway-contract';
import {
  Box,
  Card,
  Loaded,
  Page,
  Rows,
  Stack,
  t,
  useCaller,
  useRead,
  useUrlState,
} from '@hearth/web';
import { LinkRow, TabBar, usePhone } from '@hearth/web/records';
import { LanguageButton } from '../language/LanguageButton';
import { rolesOf } from '../layout/Account';
import { LogOut } from '../layout/LogOut';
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

type Name = keyof typeof forms | 'devices';

function Setting({ name }: { name: Name }) {
  const account = useRead('/api/account');
  if (name === 'devices') return <Devices />;
  const Form = forms[name];
  return (
    <Box sx={{ maxWidth: '34rem' }}>
      <Card>
        <Stack spacing={2} useFlexGap>
          <Loaded query={account}>{(loaded) => <Form account={loaded} />}</Loaded>
        </Stack>
      </Card>
    </Box>
  );
}

/** A phone has too little room for so many tabs, so there each is a screen of its own. */
export function AccountPage() {
  const [caller, phone] = [useCaller(), usePhone()];
  const tabs: { name: Name; label: string }[] = [
    { name: 'password', label: t('Password') },
    ...(isFamily(caller) ? [{ name: 'phone' as const, label: t('My own phone') }] : []),
    { name: 'passkeys', label: t('Passkeys') },
    { name: 'question', label: t('Security question') },
    { name: 'email', label: t('Email address') },
    { name: 'reminders', label: t('Notices') },
    { name: 'two-step', label: t('Two-step sign-in') },
    { name: 'devices', label: t('Devices') },
  ];
  const wanted = useUrlState().search.get('tab');
  const chosen = tabs.find(({ name }) => name === wanted);
  const current = chosen?.name ?? 'password';
  if (!phone)
    return (
      <Page title={t('My login')} actions={<LanguageButton variant="outlined" />}>
        <TabBar label={t('My login')} tabs={tabs} current={current}>
          <Setting name={current} />
        </TabBar>
      </Page>
    );
  if (chosen)
    return (
      <Page key={current} title={chosen.label}>
        <Setting name={current} />
      </Page>
    );
  return (
    <Page
      title={t('My login')}
      lead={`${caller.username} · ${rolesOf(caller)}`}
      actions={
        <>
          <LanguageButton variant="outlined" />
          <LogOut variant="outlined" />
        </>
      }
    >
      <Card flush>
        <Rows>
          {tabs.map(({ name, label }) => (
            <LinkRow key={name} href={`${accountPaths.myLogin}?tab=${name}`} title={label} />
          ))}
        </Rows>
      </Card>
    </Page>
  );
}
