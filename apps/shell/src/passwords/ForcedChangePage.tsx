import { contentPaths } from '@hearth/content-management-contract';
import {
  announce,
  answer,
  api,
  endSession,
  Link,
  Muted,
  noteSignedOut,
  t,
  usePortal,
} from '@hearth/web';
import { ActionButton, FieldsForm } from '@hearth/web/records';
import { Narrow } from './Narrow';
import { twice } from './new-password';

export function ForcedChangePage() {
  const agency = usePortal().data?.agencyName;
  return (
    <Narrow
      title={t('Choose your own password')}
      lead={t('The one that you were given is temporary.')}
    >
      <FieldsForm
        fields={twice('Please enter password/confirm password')}
        submitLabel={t('Submit')}
        send={({ values: { password } }) =>
          answer(api.POST('/api/account/first-password', { body: { password } }))
        }
        onSent={() => {
          announce(t('Password changed successfully, please log in again'));
          noteSignedOut();
        }}
      />
      <ActionButton label={t('Back to login')} act={() => endSession()} />
      {agency && (
        <Muted>
          {t(
            'Welcome. This is where the foster and kinship families of {{agency}} keep up with their records and their worker.',
            { agency },
          )}{' '}
          <Link href={contentPaths.whoWeAre}>{t('Learn more')}</Link>
        </Muted>
      )}
    </Narrow>
  );
}
