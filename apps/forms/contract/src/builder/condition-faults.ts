import { phrased, type Words } from '@hearth/contracts';
import type { Condition, Definition, FormSection, Question } from './definition';
import { decides, isStaffTurn, optionKeysOf, spotsOf, type Spot } from './outline';

/** What is wrong with the condition of a section, or of a question in it. */
export function conditionJudge(definition: Definition) {
  const spots = new Map(spotsOf(definition).map((spot) => [spot.question.key, spot]));

  const restsOn = ({ question, section, rows }: Spot) =>
    [question.when, !rows && section.when].flatMap(
      (when) => (when && spots.get(when.question)) || [],
    );

  /** That question, and all that decide whether it is shown. */
  function behind(start: Spot) {
    const reached = new Set([start]);
    for (const spot of reached) for (const next of restsOn(spot)) reached.add(next);
    return [...reached];
  }

  return (
    when: Condition,
    section: FormSection,
    own?: { question: Question; rows?: Question },
  ): Words | undefined => {
    const on = spots.get(when.question);
    if (!on) return 'Its condition is on a question that was removed. Choose another.';
    const label = on.question.label.en;
    if (on.rows !== own?.rows)
      return own?.rows
        ? 'A question in a row can depend only on another in the same row.'
        : phrased('It cannot depend on “{{label}}”, which is asked in each row.', { label });
    if (!decides(on.question.kind))
      return phrased('It cannot depend on “{{label}}”, which has no options.', { label });
    if (isStaffTurn(definition, on.section) && !isStaffTurn(definition, section))
      return phrased('It cannot depend on “{{label}}”, which staff answer after the family.', {
        label,
      });
    const isOwn = (spot: Spot) => (own ? spot.question === own.question : spot.section === section);
    if (behind(on).some(isOwn))
      return phrased(
        'Its conditions go round in a loop: it waits for “{{label}}”, which waits for it.',
        { label },
      );
    if (on.question.kind === 'tick') return undefined;
    if (when.options.length === 0)
      return phrased('Choose which answers to “{{label}}” show it.', { label });
    const offered = new Set(optionKeysOf(on.question));
    return when.options.every((option) => offered.has(option))
      ? undefined
      : phrased('Its condition is on an option of “{{label}}” that was removed.', { label });
  };
}
