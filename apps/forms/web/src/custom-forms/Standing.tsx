import { isAgency, isShown, SEND_REQUESTS, valueText, type Values } from '@hearth/contracts';
import {
  compileBuilt,
  formPaths,
  secondTurn,
  type Built,
  type FormRecord,
} from '@hearth/forms-contract';
import { Button, Card, language, Notice, Part, t, useCaller, useCan } from '@hearth/web';
import { Facts } from '@hearth/web/records';

/** Whether the caller may fill in, and add to, this form. */
export function useFills(built?: Pick<Built, 'definition'>) {
  const [sends, caller] = [useCan(SEND_REQUESTS), useCaller()];
  return sends && (built?.definition.filledBy !== 'staff' || isAgency(caller));
}

interface StandingProps {
  built: Built;
  completed: NonNullable<FormRecord['completed']>;
}

/** Staff's latest answer, ahead of the form that it is added to. */
function Answer({ built, answers }: { built: Built; answers: Values }) {
  const fields = secondTurn(compileBuilt(built, language()), answers)?.fields ?? {};
  const facts = Object.entries(fields).flatMap(([name, field]) => {
    const isText = isShown(field, answers) && field.kind !== 'files' && field.kind !== 'rows';
    const value = isText && valueText(name, field, answers, t);
    return value ? [{ label: field.label, value }] : [];
  });
  return (
    <Card>
      <Part title={t('Staff have answered')}>
        <Facts facts={facts} />
      </Part>
    </Card>
  );
}

/** What has become of one of the agency's own forms, and what to do next. */
export function Standing({ built, completed: { review, revision, answers } }: StandingProps) {
  const fills = useFills(built);
  if (review === 'waiting') return <Notice tone="neutral">{t('It is waiting for staff.')}</Notice>;
  if (review === 'done' && built.definition.filledBy === 'both')
    return <Answer built={built} answers={answers as Values} />;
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
