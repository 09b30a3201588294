import {
  announce,
  answer,
  api,
  Failure,
  isRefusal,
  Loading,
  t,
  useGoTo,
  useQuery,
  useSession,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { Navigate } from 'react-router';
import { Narrow } from './Narrow';
import { twice } from './new-password';
import { BackToLogin, useToken } from './parts';

export function ResetPage() {
  const token = useToken();
  const goTo = useGoTo();
  const session = useSession();
  const { data, error, refetch } = useQuery({
    queryKey: ['link', token],
    queryFn: () => answer(api.POST('/api/password/link', { body: { token } })),
    staleTime: 'static',
  });
  if (isRefusal(error, 410))
    return <Navigate replace to="/index" state={{ deadLink: error.message }} />;

  async function finish() {
    await session.refetch();
    announce(t('Password reset successfully, please log in'));
    goTo('/', { replace: true, state: data?.username });
  }
  return (
    <Narrow
      title={
        data?.purpose === 'invitation'
          ? t('Welcome. Choose your password')
          : t('Choose a new password')
      }
      lead={data && t('Your username is {{username}}.', data)}
    >
      {!data && !error && <Loading />}
      {error && <Failure error={error} retry={refetch} />}
      {data && (
        <FieldsForm
          fields={twice()}
          submitLabel={t('Save the password')}
          send={({ values: { password } }) =>
            answer(api.POST('/api/password/reset', { body: { token, password } }))
          }
          onSent={() => void finish()}
        />
      )}
      <BackToLogin />
    </Narrow>
  );
}
