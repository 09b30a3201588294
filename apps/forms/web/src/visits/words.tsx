import { visitStatuses, type VisitKind, type VisitSummary } from '@hearth/forms-contract';
import { Status, t } from '@hearth/web';

export const startLabel = (kind: VisitKind) =>
  kind === 'visits' ? t('Record a visit') : t('Add a note');

type Standing = Pick<VisitSummary, 'reference' | 'status' | 'shared' | 'struck'>;

const tones = { waiting: 'neutral', returned: 'waiting', approved: 'done' } as const;

export function VisitStatus({ reference, status, shared, struck }: Standing) {
  if (!reference) return <Status tone="waiting">{t('Saved as draft')}</Status>;
  if (struck) return <Status tone="overdue">{t('Struck out')}</Status>;
  return (
    <>
      {status && <Status tone={tones[status]}>{t(visitStatuses[status])}</Status>}{' '}
      {shared && <Status tone="neutral">{t('Shared with the family')}</Status>}
    </>
  );
}
