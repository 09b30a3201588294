import type { Caller } from '@hearth/contracts';
import { answer, api, Button, Failure, loadPasskeys, t, useAction, usePortal } from '@hearth/web';

interface OtherWaysProps {
  ownDevice: boolean;
  next: string;
  onSignedIn: (caller: Caller) => void;
}

/** The ways in that take no password. */
export function OtherWays({ ownDevice, next, onSignedIn }: OtherWaysProps) {
  const { mutate, error } = useAction({ mutationFn: (way: () => Promise<void>) => way() });

  async function withPasskey() {
    const [{ showPasskey }, ceremony] = await Promise.all([
      loadPasskeys(),
      answer(api.GET('/api/session/passkey/options')),
    ]);
    const body = { credential: await showPasskey(ceremony), ownDevice };
    onSignedIn(await answer(api.POST('/api/session/passkey', { body })));
  }

  async function withWorkAccount() {
    const { url } = await answer(api.POST('/api/session/sso/start', { body: { next } }));
    window.location.assign(url);
  }

  return (
    <>
      <Button variant="outlined" onClick={() => mutate(withPasskey)}>
        {t('Use a passkey')}
      </Button>
      {usePortal().data?.singleSignOn && (
        <Button variant="outlined" onClick={() => mutate(withWorkAccount)}>
          {t('Staff: use your work account')}
        </Button>
      )}
      {error && <Failure error={error} />}
    </>
  );
}
