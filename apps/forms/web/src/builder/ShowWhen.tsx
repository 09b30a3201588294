import {
  conditionJudge,
  decides,
  spotsOf,
  type Condition,
  type FormSection,
  type Question,
} from '@hearth/forms-contract';
import { SelectInput, t } from '@hearth/web';
import { OptionGroup } from '@hearth/web/forms';
import { conditionOn } from './edits';
import { answersTo, nameOf } from './words';
import { useBench } from './workbench';

interface ShowWhenProps {
  section: FormSection;
  /** Without it, the condition is the section's. */
  own?: { question: Question; rows?: Question };
  onChange: (when?: Condition) => void;
}

/** It offers only the questions that a condition here could rest on. */
export function ShowWhen({ section, own, onChange }: ShowWhenProps) {
  const { draft, questions } = useBench();
  const { when } = own?.question ?? section;
  const on = when && questions.get(when.question);
  const judge = conditionJudge(draft);
  const offered = spotsOf(draft).filter(
    ({ question }) =>
      question === on || (decides(question.kind) && !judge(conditionOn(question), section, own)),
  );
  const answers = on ? answersTo(on) : [];
  const removed = when?.options.filter((key) => !answers.some(({ value }) => value === key)) ?? [];
  return (
    <>
      <SelectInput
        label={t('When to show it')}
        hint={
          offered.length === 0
            ? t(
                'To show it only sometimes, first add a question with a list, a tick, or yes or no.',
              )
            : undefined
        }
        value={when?.question ?? ''}
        options={[
          { value: '', label: t('Always') },
          ...(when && !on
            ? [{ value: when.question, label: t('A question that was removed') }]
            : []),
          ...offered.map(({ question }) => ({
            value: question.key,
            label:
              question.kind === 'tick'
                ? t('When “{{label}}” is ticked', { label: nameOf(question) })
                : t('When the answer to “{{label}}” is…', { label: nameOf(question) }),
          })),
        ]}
        onChange={({ target }) => {
          const chosen = questions.get(target.value);
          onChange(chosen && conditionOn(chosen));
        }}
      />
      {when && answers.length > 0 && (
        <OptionGroup
          type="checkbox"
          label={t('Any of these answers')}
          options={[
            ...answers,
            ...removed.map((value) => ({ value, label: t('An option that was removed') })),
          ]}
          chosen={when.options}
          onChange={(options) => onChange({ ...when, options })}
        />
      )}
    </>
  );
}
