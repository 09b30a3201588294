import type { Fields } from '@hearth/contracts';
import type { proofFields } from '@hearth/gateway-contract';
import { Inline, leaveSession, Notice, refreshAll, t, type Answer } from '@hearth/web';
import { Controls, FieldsForm, type FieldsFormProps } from '@hearth/web/forms';
import { ActionButton } from '@hearth/web/records';

export interface TabProps {
  account: Answer<'/api/account'>;
}

/** What decides how a person shows again who they are. */
export interface Confirming {
  account: Pick<TabProps['account'], 'password' | 'justSignedIn'>;
}

/**
 * A form with `proofFields` among its fields. It asks for the current password only of someone who has
 * one, and has not just signed in without it.
 */
export function ConfirmedForm<const F extends Fields & typeof proofFields, Result>({
  account: { password, justSignedIn },
  ...form
}: Confirming & FieldsFormProps<F, Result>) {
  if (!justSignedIn && password !== 'set') {
    return (
      <>
        <Notice tone="neutral">
          {t('To be sure that it is you, we ask you to log in again. You then come back here.')}
        </Notice>
        <Inline>
          <ActionButton variant="contained" label={t('Log in again')} act={leaveSession} />
        </Inline>
      </>
    );
  }
  const { currentPassword, ...others } = form.fields;
  const asked = { ...form.fields, currentPassword: { ...currentPassword, required: true } };
  return (
    <FieldsForm
      {...form}
      fields={justSignedIn ? form.fields : asked}
      layout={<Controls fields={justSignedIn ? others : asked} />}
      send={(entered) =>
        form.send(entered).catch((error: unknown) => {
          // The minutes may have run out while they typed.
          if (justSignedIn) void refreshAll();
          throw error;
        })
      }
    />
  );
}
