import { announce, answer, api, t, useGoTo } from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { Narrow } from './Narrow';
import { useToken } from './parts';

/** It takes a press of the button, since mail scanners open links by themselves. */
export function ConfirmEmailPage() {
  const token = useToken();
  const goTo = useGoTo();
  return (
    <Narrow
      title={t('Confirm your email address')}
      lead={t('From then on, our mail goes to this address.')}
    >
      <FieldsForm
        fields={{}}
        submitLabel={t('Confirm')}
        send={({ id }) => answer(api.POST('/api/email/confirm', { body: { token, id } }))}
        onSent={() => {
          announce(t('The new email address is confirmed'));
          goTo('/', { replace: true });
        }}
      />
    </Narrow>
  );
}
