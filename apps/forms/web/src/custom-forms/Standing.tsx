import { isAgency, SEND_REQUESTS } from '@hearth/contracts';
import { formPaths, type Built, type FormRecord } from '@hearth/forms-contract';
import { Button, Muted, Notice, t, useCaller, useCan } from '@hearth/web';

/** Whether the caller may fill in, and add to, this form. */
export function useFills(built?: Pick<Built, 'definition'>) {
  const [sends, caller] = [useCan(SEND_REQUESTS), useCaller()];
  return sends && (built?.definition.filledBy !== 'staff' || isAgency(caller));
}

interface StandingProps {
  built: Built;
  completed: NonNullable<FormRecord['completed']>;
}

/** What has become of one of the agency's own forms, and what to do next. */
export function Standing({ built, completed: { review, revision } }: StandingProps) {
  const fills = useFills(built);
  if (review === 'waiting') return <Notice tone="neutral">{t('It is waiting for staff.')}</Notice>;
  if (!revision || review === 'done') return null;
  if (revision.reference)
    return (
      <Notice
        tone="neutral"
        action={
          <Button href={`${formPaths.customView}?id=${revision.id}`}>{t('See the form')}</Button>
        }
      >
        {t('This form has been replaced by {{reference}}.', { reference: revision.reference })}
      </Notice>
    );
  const again = `${formPaths.newCustom}?form=${built.designId}&id=${revision.id}`;
  return (
    <Notice
      tone="waiting"
      action={fills && <Button href={again}>{t('Change and send again')}</Button>}
    >
      {t('It was returned. The reason is under “Added later”.')}
    </Notice>
  );
}

/** For staff, on a form that they fill in. */
export const WhoReads = ({ staffOnly }: { staffOnly?: boolean }) => (
  <Muted>
    {staffOnly ? t('Only staff can read this form.') : t('This form is shared with the family.')}
  </Muted>
);
