import type { Submission } from '@hearth/provider-records-contract';
import { answer, api, t } from '@hearth/web';
import { ActionButton } from '@hearth/web/records';
import { HOME, useHomeParams } from '../checks/calls';

/** There only while a reminder may go. */
export function RemindButton({ sent }: { sent: Submission }) {
  const params = useHomeParams().of(sent.id);
  return (
    sent.remindable && (
      <ActionButton
        label={sent.status === 'expired' ? t('Ask again') : t('Remind')}
        about={sent.party ?? ''}
        act={() => answer(api.POST(`${HOME}/checklist/references/{id}/reminder`, { params }))}
        done={t('We will email them a new link')}
      />
    )
  );
}
