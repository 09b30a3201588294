import {
  prefills,
  type Condition,
  type Definition,
  type Prefill,
  type Question,
} from '@hearth/forms-contract';
import { Button, Question as Asking, t, Typography } from '@hearth/web';
import { OptionGroup } from '@hearth/web/forms';
import { useState } from 'react';
import type { Clash, Side } from './merge';
import {
  aboutLabels,
  conditionInWords,
  fillerLabels,
  kindLabels,
  nameOf,
  questionsIn,
} from './words';

const settingLabels: Record<string, string> = {
  title: 'Title',
  purpose: 'Description',
  label: 'Wording',
  help: 'Help text',
  noun: 'Name of one row',
  kind: 'Kind of answer',
  about: 'Whom is it about?',
  filledBy: 'Who fills it in?',
  when: 'When to show it',
  prefill: 'Start it filled in with',
  min: 'Lowest',
  max: 'Highest',
  decimals: 'Decimals',
  place: 'Section',
  order: 'Order',
};

const valueLabels: Record<string, Record<string, string>> = {
  kind: kindLabels,
  about: aboutLabels,
  filledBy: fillerLabels,
};

function subjectOf({ part, what }: Clash) {
  const [name = '', side] = what.split('.');
  const label = settingLabels[name] && t(settingLabels[name]);
  const setting = label && side === 'es' ? t('{{label}} in Spanish', { label }) : label;
  return [nameOf(part), setting].filter(Boolean).join(' · ');
}

function valueInWords({ what }: Clash, value: unknown, draft: Definition) {
  const questions = questionsIn(draft);
  function named(id: string) {
    const [key = '', option] = id.split('/');
    const question: Question | undefined = questions.get(key);
    const part = option ? question?.options?.find((one) => one.key === option) : question;
    const found = part ?? draft.sections.find((one) => one.key === key);
    return found ? nameOf(found) : [];
  }
  if (what === 'removal') return value ? t('keep it, with the changes') : t('remove it');
  if (what === 'when') return conditionInWords(value as Condition, questions) ?? t('Always');
  if (what === 'place' || what === 'order')
    return ([value].flat() as string[]).flatMap(named).join(', ');
  if (value === undefined || value === '') return t('empty');
  if (what === 'prefill') return t(prefills[value as Prefill].label);
  const label = valueLabels[what]?.[value as string];
  return label ? t(label) : String(value);
}

interface ClashesProps extends Record<Side, Definition> {
  clashes: Clash[];
  onChosen: (chosen: Record<string, Side>) => void;
}

export function Clashes({ clashes, mine, theirs, onChosen }: ClashesProps) {
  const [chosen, setChosen] = useState<Record<string, Side>>({});
  const [missed, setMissed] = useState(false);
  return (
    <Asking title={t('This was changed while you were editing')}>
      <Typography>
        {t('Choose what to keep here. All other changes stay, theirs and yours.')}
      </Typography>
      {clashes.map((clash) => (
        <OptionGroup
          key={clash.id}
          type="radio"
          label={subjectOf(clash)}
          error={missed && !chosen[clash.id] ? t('Choose one') : undefined}
          options={[
            {
              value: 'theirs',
              label: t('Theirs: {{value}}', { value: valueInWords(clash, clash.theirs, theirs) }),
            },
            {
              value: 'mine',
              label: t('Yours: {{value}}', { value: valueInWords(clash, clash.mine, mine) }),
            },
          ]}
          chosen={[chosen[clash.id] ?? []].flat()}
          onChange={([side]) => setChosen({ ...chosen, [clash.id]: side as Side })}
        />
      ))}
      <Button
        variant="contained"
        onClick={() => (clashes.every(({ id }) => chosen[id]) ? onChosen(chosen) : setMissed(true))}
      >
        {t('Continue')}
      </Button>
    </Asking>
  );
}
