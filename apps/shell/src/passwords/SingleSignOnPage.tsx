import { answer, api, Failure, Loading, t, useLocation, useQuery } from '@hearth/web';
import { Narrow } from './Narrow';
import { BackToLogin } from './parts';

/** A new page, so that nothing is left of whoever was signed in before. */
async function finish(search: string) {
  const { next } = await answer(api.POST('/api/session/sso', { body: { search } }));
  window.location.replace(next);
  return next;
}

/** Where the identity provider sends the browser back to. */
export function SingleSignOnPage() {
  const { search } = useLocation();
  const { error } = useQuery({
    queryKey: ['single sign-on', search],
    queryFn: () => finish(search),
    staleTime: 'static',
    // The code works once.
    retry: false,
    refetchOnWindowFocus: false,
    meta: { impersonal: true },
  });
  return (
    <Narrow title={t('Log in with your work account')}>
      {error ? <Failure error={error} /> : <Loading />}
      <BackToLogin />
    </Narrow>
  );
}
