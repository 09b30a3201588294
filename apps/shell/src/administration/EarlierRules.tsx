import { stateRuleFields } from '@hearth/gateway-contract';
import { answer, api, Inline, t, type Answer } from '@hearth/web';
import { ActionButton } from '@hearth/web/records';

export type Earlier = Answer<'/api/state-rules'>['earlier'];

/** The values by which past periods are still judged. */
export function EarlierRules({ earlier }: { earlier: Earlier }) {
  return earlier.map(({ value, ...query }) => {
    const line = t('{{rule, term}}, before {{date, day}}: {{value}}', {
      rule: stateRuleFields[query.rule].label,
      date: query.changedOn,
      value: value ?? t('Left empty'),
    });
    return (
      <Inline key={line}>
        <span>{line}</span>
        <ActionButton
          label={t('Remove')}
          about={line}
          color="error"
          ask={{
            title: t('Remove this earlier rule?'),
            text: t('Reports and audit packets will judge its days by the rule that followed it.'),
          }}
          act={() => answer(api.DELETE('/api/state-rules/earlier', { params: { query } }))}
          done={t('Changes saved')}
        />
      </Inline>
    );
  });
}
