import { refereeFields, type Submission } from '@hearth/provider-records-contract';
import { announce, answer, api, Button, Inline, Muted, t } from '@hearth/web';
import { ActionButton, FieldsForm, MailStatus } from '@hearth/web/records';
import { useState } from 'react';
import { HOME, useHomeParams } from '../checks/calls';
import { RemindButton } from './RemindButton';

export const isUnanswered = ({ kind, status }: Submission) =>
  kind === 'reference' && (status === 'asked' || status === 'expired');

/** All that can be done about a reference who has not answered, by the family or by staff. */
export function Unanswered({ sent }: { sent: Submission }) {
  const { id, party: name, email, date, status } = sent;
  const [correcting, setCorrecting] = useState(false);
  const params = useHomeParams().of(id);
  if (correcting)
    return (
      <FieldsForm
        draftName={`referee ${id}`}
        fields={refereeFields}
        initial={{ name, email }}
        submitLabel={t('Save')}
        send={({ values: body }) =>
          answer(api.PUT(`${HOME}/checklist/references/{id}`, { params, body }))
        }
        onSent={() => {
          announce(t('Saved'));
          setCorrecting(false);
        }}
        onClose={() => setCorrecting(false)}
      />
    );
  return (
    <>
      <Muted sx={{ overflowWrap: 'anywhere' }}>
        {email}
        {status === 'asked' && date && ` · ${t('Can answer until {{date, day}}', { date })}`}
      </Muted>
      <MailStatus
        key={`${email} ${date}`}
        about={id}
        sent={null}
        otherwise={t('Check the address, or call the agency.')}
      />
      <Inline>
        <RemindButton sent={sent} />
        <Button onClick={() => setCorrecting(true)}>{t('Correct the address')}</Button>
        <ActionButton
          label={t('Take it back')}
          about={name ?? ''}
          ask={{ title: t('Take it back?'), text: t('Their link will stop working.') }}
          act={() => answer(api.POST(`${HOME}/checklist/submissions/{id}/withdrawal`, { params }))}
          done={t('Taken back')}
        />
      </Inline>
    </>
  );
}
