import { signingPassword } from '@hearth/agreements-contract';
import { answer, api, loadPasskeys, t, useCaller, useRead } from '@hearth/web';
import { Controls, OptionGroup, useFormContext } from '@hearth/web/forms';
import { useState } from 'react';

async function passkeyProof(subjectId: string) {
  const [{ showPasskey }, ceremony] = await Promise.all([
    loadPasskeys(),
    answer(api.POST('/api/account/passkey-proof/options', { body: { subjectId } })),
  ]);
  const body = { subjectId, credential: await showPasskey(ceremony) };
  return answer(api.POST('/api/account/passkey-proof', { body }));
}

const passwordProof = (subjectId: string, password: string) =>
  answer(api.POST('/api/account/password-proof', { body: { subjectId, password } }));

function Choice(props: { byPasskey: boolean; onChange: (byPasskey: boolean) => void }) {
  const { clearErrors } = useFormContext();
  return (
    <OptionGroup
      type="radio"
      label={t('Confirm that it is you')}
      options={[
        { value: 'passkey', label: t('With my passkey') },
        { value: 'password', label: t('With my password') },
      ]}
      chosen={[props.byPasskey ? 'passkey' : 'password']}
      onChange={([way]) => {
        clearErrors('password');
        props.onChange(way === 'passkey');
      }}
    />
  );
}

/** How a signer shows who they are: with their password or, if they have one, a passkey. */
export function useProof(agreementId: string) {
  const hasPasskey = Boolean(useRead('/api/account/passkeys').data?.items.length);
  // Someone who came in with a passkey has it at hand.
  const [wantsPasskey, setWantsPasskey] = useState(useCaller().signedInWith === 'passkey');
  const byPasskey = hasPasskey && wantsPasskey;
  return {
    byPasskey,
    // Either way it is among the form's fields, and so kept out of the draft.
    fields: { password: { ...signingPassword.password, required: !byPasskey } },
    controls: (
      <>
        {hasPasskey && <Choice byPasskey={byPasskey} onChange={setWantsPasskey} />}
        {!byPasskey && <Controls fields={signingPassword} />}
      </>
    ),
    /** The gateway's word for it. */
    prove: (password: string | null) =>
      byPasskey ? passkeyProof(agreementId) : passwordProof(agreementId, password ?? ''),
  };
}
