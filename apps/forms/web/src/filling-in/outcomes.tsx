import { formKinds, type Fields, type FormDefinition } from '@hearth/contracts';
import {
  answer,
  Button,
  call,
  Inline,
  Notice,
  PhoneLink,
  Receipt,
  t,
  useGoTo,
  usePortal,
  useProfile,
} from '@hearth/web';
import { optionOf, type Typed } from '@hearth/web/forms';
import { ActionButton, MailStatus, useDelivery } from '@hearth/web/records';
import { useState, type ReactNode } from 'react';
import { v4 as newId } from 'uuid';

export function Sent({
  form,
  id,
  reference,
  next,
}: {
  form: FormDefinition;
  id: string;
  reference: string;
  next: ReactNode;
}) {
  const who = useProfile().data?.worker?.name ?? t('The agency');
  const mailed = useDelivery(id) === 'sent';
  const reviewed = form.kind === 'incidents' || form.kind === 'mileage';
  return (
    <>
      <Receipt
        title={t(
          form.kind === 'mileage' && mailed
            ? 'Record added successfully. Email sent. Your reference number is {{reference}}.'
            : 'Sent. Your reference number is {{reference}}.',
          { reference },
        )}
      >
        {reviewed && mailed
          ? t('{{who}} has been emailed, and will review it.', { who })
          : t('{{who}} can now read it.', { who })}{' '}
        {form.kind === 'mileage'
          ? t('You can follow it on its way under Payments.')
          : t('It can no longer be changed, but you can add to it.')}
      </Receipt>
      {reviewed && (
        <MailStatus
          about={id}
          sent={null}
          otherwise={
            form.kind === 'incidents'
              ? t('Please phone your worker too.')
              : t('{{who}} sees it in the portal all the same.', { who })
          }
        />
      )}
      <Inline>
        {next}
        <Button variant={next ? 'outlined' : 'contained'} href="/myprofile">
          {t('Done')}
        </Button>
        <Button variant="outlined" href={`${formKinds[form.kind].paths.print}?id=${id}`}>
          {t('See the form')}
        </Button>
      </Inline>
    </>
  );
}

export function Queued({
  form,
  next,
  onEdit,
}: {
  form: FormDefinition;
  next: ReactNode;
  onEdit: () => void;
}) {
  const phone = usePortal().data?.emergencyPhone;
  return (
    <>
      <Receipt tone="waiting" title={t('This has not been sent yet.')}>
        {t(
          'We cannot reach the portal. The form is kept on this device, and goes out by itself when the portal is open and the signal is back.',
        )}{' '}
        {form.kind === 'incidents' && phone && (
          <b>
            {t('Do not wait for it. Phone us now:')} <PhoneLink phone={phone} />
          </b>
        )}
      </Receipt>
      <Inline>
        {next}
        <Button variant="outlined" onClick={onEdit}>
          {t('Change the form')}
        </Button>
      </Inline>
    </>
  );
}

export function Merged({ fields, dropped }: { fields: Fields; dropped: Typed }) {
  const theirs = Object.entries(dropped).map(([name, value]) => {
    const field = fields[name];
    return `${t(field?.label ?? name)}: ${field?.kind === 'choice' ? optionOf(field, String(value)) : String(value)}`;
  });
  return (
    <Notice tone="overdue">
      {t(
        'This draft was also changed on another device. Both texts are now in the form: check it before you submit.',
      )}{' '}
      {theirs.length > 0 && t('There, it said: {{theirs}}.', { theirs: theirs.join('; ') })}
    </Notice>
  );
}

interface ClosedProps {
  form: FormDefinition;
  /** The form's own path in the API, and its page. */
  path: string;
  page: string;
  read: () => Typed;
  forget: () => void;
}

/** The form was completed elsewhere while this device still had text. */
export function Closed({ form, path, page, read, forget }: ClosedProps) {
  const [id] = useState(() => newId());
  const goTo = useGoTo();
  const text = () =>
    Object.entries(form.fields)
      .flatMap(([name, { kind, label }]) =>
        kind === 'text' && read()[name] ? `${label}\n${read()[name]}` : [],
      )
      .join('\n\n');
  function leave() {
    forget();
    goTo(page, { replace: true });
  }
  return (
    <>
      <Notice tone="overdue">
        {t('Form is completed, you cannot edit')}.{' '}
        {t('It was submitted on another device. What you typed here is still below.')}
      </Notice>
      <Inline>
        {form.kind !== 'mileage' && (
          <ActionButton
            variant="contained"
            label={t('Add my text as an addendum')}
            act={() => answer(call('post', `${path}/addenda`, { body: { id, text: text() } }))}
            done={t('Addendum added')}
            onDone={leave}
          />
        )}
        <Button variant="outlined" color="error" onClick={leave}>
          {t('Discard my text')}
        </Button>
      </Inline>
    </>
  );
}
