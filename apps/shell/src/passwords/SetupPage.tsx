import { passwordFields, staffUserFields } from '@hearth/gateway-contract';
import { answer, api, beginSession, t } from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { Narrow } from './Narrow';
import { useToken } from './parts';

export function SetupPage() {
  const token = useToken();
  const { name, username, email } = staffUserFields;
  return (
    <Narrow
      title={t('Create the first Admin')}
      lead={t('This link works once. The account it makes can do everything in the portal.')}
    >
      <FieldsForm
        fields={{
          name: { ...name, label: 'Your name', autoComplete: 'name' },
          email: {
            ...email,
            hint: 'Requests from homes that have no worker will be mailed here.',
            autoComplete: 'email',
          },
          username: { ...username, autoComplete: 'username' },
          password: { ...passwordFields.password, label: 'Password' },
        }}
        submitLabel={t('Create the account')}
        send={({ values }) => answer(api.POST('/api/setup', { body: { ...values, token } }))}
        onSent={beginSession}
      />
    </Narrow>
  );
}
