import {
  missingTicks,
  rejectionFields,
  signingFields,
  type Agreement,
} from '@hearth/agreements-contract';
import {
  announce,
  answer,
  api,
  Card,
  Inline,
  language,
  Muted,
  Notice,
  Part,
  t,
  useCaller,
  useHomeId,
} from '@hearth/web';
import { Controls, FieldsForm, OptionGroup } from '@hearth/web/forms';
import { ActionButton, FormButton, Sheet, useOpenForm } from '@hearth/web/records';
import { AGREEMENT } from '../agreement/paths';
import { useProof } from './use-proof';

function told(message: string) {
  announce(message);
  window.scrollTo(0, 0);
}

export function SignatureForm({ id, textSha256, adults, wantsPaper }: Agreement) {
  const params = { path: { providerId: useHomeId(), id } };
  const memberId = useCaller().memberId ?? '';
  const { form, close } = useOpenForm();
  const proof = useProof(id);

  /** Who answers, to which text, and the proof that it is they. */
  const bySigner = async (password: string | null) => ({
    memberId,
    textSha256,
    ...(await proof.prove(password)),
  });

  const layout = (
    <>
      <OptionGroup
        type="radio"
        label={t('Who is signing')}
        hint={adults.length > 1 ? t('Anyone else signs with their own login.') : undefined}
        options={adults.map((one) => ({
          value: one.id,
          label: one.name,
          disabled: one.id !== memberId,
        }))}
        chosen={[memberId]}
        onChange={() => undefined}
      />
      <Muted>
        {proof.byPasskey
          ? t(
              'Your passkey takes the place of your handwritten signature, for this agreement only. You can download a copy at any time. You may sign on paper instead, at no cost.',
            )
          : t(
              'Your password takes the place of your handwritten signature, for this agreement only. You can download a copy at any time. You may sign on paper instead, at no cost.',
            )}
      </Muted>
      <Controls fields={signingFields} />
      {proof.controls}
    </>
  );
  return (
    <>
      <Card>
        <Part title={t('Your signature')}>
          <FieldsForm
            fields={{ ...signingFields, ...proof.fields }}
            layout={layout}
            draftName={`sign ${id}`}
            check={missingTicks}
            submitLabel={t('Accept and sign')}
            send={async ({ id, values: { password, ...values } }) => {
              const body = { id, ...values, language: language(), ...(await bySigner(password)) };
              return answer(api.POST(`${AGREEMENT}/signature`, { params, body }));
            }}
            onSent={() => told(t('Signed successfully'))}
          />
        </Part>
      </Card>
      {wantsPaper && (
        <Notice tone="neutral">
          {t(
            'You asked for paper, and your worker will get a copy to you. You can still sign here.',
          )}
        </Notice>
      )}
      <Inline>
        {!wantsPaper && (
          <ActionButton
            variant="outlined"
            label={t('Sign on paper instead')}
            ask={{
              title: t('Sign on paper?'),
              text: t('Your worker will get a printed copy to you.'),
            }}
            act={() => answer(api.POST(`${AGREEMENT}/paper-request`, { params }))}
            done={t('Your worker has your request.')}
          />
        )}
        <FormButton opens="reject" color="error">
          {t('Reject this agreement')}
        </FormButton>
      </Inline>
      {form === 'reject' && (
        <Sheet title={t('Reject this agreement')} onClose={close}>
          <FieldsForm
            draftName={`reject ${id}`}
            fields={{ ...rejectionFields, ...proof.fields }}
            layout={
              <>
                <Controls fields={rejectionFields} />
                {proof.controls}
              </>
            }
            submitLabel={t('Reject')}
            send={async ({ id, values: { password, comment } }) => {
              const body = { id, comment, ...(await bySigner(password)) };
              return answer(api.POST(`${AGREEMENT}/rejection`, { params, body }));
            }}
            onSent={() => {
              close();
              told(t('Rejected'));
            }}
            onClose={close}
          />
        </Sheet>
      )}
    </>
  );
}
