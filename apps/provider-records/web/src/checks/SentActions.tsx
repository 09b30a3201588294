import {
  APPROVE_LICENSES,
  type ChecklistItem,
  type Submission,
} from '@hearth/provider-records-contract';
import { answer, api, Button, Inline, Muted, t, useCaller, useCan } from '@hearth/web';
import { ActionButton } from '@hearth/web/records';
import { useState } from 'react';
import { isUnanswered, Unanswered } from '../references/Unanswered';
import { HOME, useHomeParams } from './calls';
import { RecordCheck, ReturnSent } from './forms';

/** A form opens right above what was sent, so that its dates can be copied. */
export function SentActions({ item, sent }: { item: ChecklistItem; sent: Submission }) {
  const [form, setForm] = useState<'accept' | 'return'>();
  const params = useHomeParams().of(sent.id);
  const { kind, status, unsigned, senderId } = sent;
  const isMine = useCaller().id === senderId;
  const decides = useCan(APPROVE_LICENSES) && !isMine && kind === 'waiver' && status === 'sent';
  const isPaper = kind !== 'waiver' && (status === 'sent' || status === 'returned');

  if (isUnanswered(sent)) return <Unanswered sent={sent} />;
  const shown = { item, sent, onClose: () => setForm(undefined) };
  if (form && status !== 'accepted')
    return form === 'accept' ? <RecordCheck {...shown} /> : <ReturnSent {...shown} />;
  return (
    <Inline sx={{ '&:empty': { display: 'none' } }}>
      {isPaper && unsigned.length === 0 && (
        <Button
          variant={status === 'sent' ? 'contained' : 'text'}
          onClick={() => setForm('accept')}
        >
          {status === 'sent' ? t('Accept') : t('Accept after all')}
        </Button>
      )}
      {unsigned.length > 0 && (
        <Muted>{t('If they sign on paper, record a check with that page.')}</Muted>
      )}
      {decides && (
        <ActionButton
          variant="contained"
          label={t('Approve the waiver')}
          act={() => answer(api.POST(`${HOME}/checklist/waivers/{id}/approval`, { params }))}
          done={t('Waived')}
        />
      )}
      {(decides || (isPaper && status === 'sent')) && (
        <Button variant="outlined" onClick={() => setForm('return')}>
          {decides ? t('Decline') : t('Return')}
        </Button>
      )}
      {(status === 'asked' || (status === 'sent' && isMine && kind !== 'reference')) && (
        <ActionButton
          label={kind === 'appointment' ? t('Call it off') : t('Take it back')}
          act={() => answer(api.POST(`${HOME}/checklist/submissions/{id}/withdrawal`, { params }))}
          done={t('Taken back')}
        />
      )}
    </Inline>
  );
}
