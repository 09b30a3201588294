import {
  HANDLE_AGREEMENTS,
  SIGN_AGREEMENTS,
  type AgreementSummary,
} from '@hearth/agreements-contract';
import { Button, t, Unseen, useCan } from '@hearth/web';
import { linkTo } from '../agreement/paths';

interface NextStepProps {
  agreement: AgreementSummary;
  variant?: 'contained';
}

/** The one thing, if any, that the reader can do to move an agreement on. */
export function NextStep({ agreement, variant }: NextStepProps) {
  const { id, reference, status, reissuable, outdated, acknowledgeable } = agreement;
  const [signs, handles] = [useCan(SIGN_AGREEMENTS), useCan(HANDLE_AGREEMENTS)];
  const step = [
    {
      due: signs && status === 'issued' && !outdated,
      label: t('Read and sign'),
      href: linkTo('sign', id),
    },
    {
      due: handles && acknowledgeable,
      label: t('Acknowledge'),
      href: linkTo('acknowledge', id),
    },
    { due: handles && outdated, label: t('Replace'), href: `${linkTo('view', id)}&form=issue` },
    { due: handles && reissuable, label: t('Reissue'), href: `${linkTo('view', id)}&form=issue` },
  ].find(({ due }) => due);
  return (
    step && (
      <Button variant={variant} href={step.href}>
        {step.label}
        <Unseen> {reference}</Unseen>
      </Button>
    )
  );
}
