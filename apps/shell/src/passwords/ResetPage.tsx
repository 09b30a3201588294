import { contentPaths } from '@hearth/content-management-contract';
import type { Caller } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Failure,
  isRefusal,
  leaveSession,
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

/** Someone else who is logged in on this browser is logged out, or the link's owner would land in their account. */
async function openLink(token: string, caller: Caller | null | undefined) {
  const link = await answer(api.POST('/api/password/link', { body: { token } }));
  if (caller && caller.username !== link.username) {
    await leaveSession();
    announce(
      t('This link is for another login, so {{name}} has been logged out.', { name: caller.name }),
    );
  }
  return link;
}

export function ResetPage() {
  const token = useToken();
  const goTo = useGoTo();
  const session = useSession();
  const { data, error, refetch } = useQuery({
    queryKey: ['link', token],
    queryFn: () => openLink(token, session.data),
    staleTime: 'static',
  });
  if (isRefusal(error, 410))
    return <Navigate replace to={contentPaths.frontPage} state={{ deadLink: error.message }} />;

  async function finish() {
    await session.refetch();
    announce(
      data?.purpose === 'invitation'
        ? t('Your password is saved. Please log in.')
        : t('Password reset successfully, please log in'),
    );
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
          send={({ id, values: { password } }) =>
            answer(api.POST('/api/password/reset', { body: { token, password, id } }))
          }
          onSent={() => void finish()}
        />
      )}
      <BackToLogin />
    </Narrow>
  );
}
