import {
  draftLimits,
  fitsInRow,
  hasOptions,
  prefillFits,
  prefills,
  type Prefill,
  type Question,
  type QuestionKind,
  type Spot,
} from '@hearth/forms-contract';
import { CheckInput, SelectInput, t } from '@hearth/web';
import { Grid } from '@hearth/web/records';
import type { ReactNode } from 'react';
import { changeKind, changeQuestion, keyAs } from './edits';
import { LimitInput, WordingInput } from './inputs';
import { Options } from './Options';
import { ShowWhen } from './ShowWhen';
import { kindLabels, labeled } from './words';
import { controlName, useBench, useTools } from './workbench';

interface Props {
  spot: Spot;
  change: (changes: Partial<Question>) => void;
}

const NumberSettings = ({ spot: { question }, change }: Props) => (
  <Grid width="8rem" sx={{ gap: 1.5 }}>
    <LimitInput
      label={t('Lowest')}
      value={question.min}
      placeholder="0"
      onChange={(min) => change({ min })}
    />
    <LimitInput label={t('Highest')} value={question.max} onChange={(max) => change({ max })} />
    <SelectInput
      label={t('Decimals')}
      value={String(question.decimals ?? 0)}
      options={Array.from({ length: draftLimits.decimals + 1 }, (_, count) => ({
        value: String(count),
        label: String(count),
      }))}
      onChange={({ target }) => change({ decimals: Number(target.value) || undefined })}
    />
  </Grid>
);

const DateSettings = ({ spot: { question, rows }, change }: Props) => (
  <div>
    <CheckInput
      label={t('It cannot be in the future')}
      checked={Boolean(question.past || question.dates)}
      readOnly={question.dates}
      onChange={(past) => change({ past })}
    />
    {(!rows || question.dates) && (
      <CheckInput
        label={t('This is the day that the form is about')}
        hint={t('A drill held on March 31 and sent on April 1 then counts for March.')}
        checked={Boolean(question.dates)}
        onChange={(dates) => change(dates ? { dates, required: true } : { dates })}
      />
    )}
  </div>
);

function PrefillChoice({ spot, change }: Props) {
  const { draft } = useBench();
  const { question } = spot;
  const offered = (Object.keys(prefills) as Prefill[]).filter(
    (prefill) =>
      prefill === question.prefill ||
      prefillFits(draft, { ...spot, question: { ...question, prefill } }),
  );
  if (offered.length === 0) return null;
  return (
    <SelectInput
      label={t('Start it filled in with')}
      value={question.prefill ?? ''}
      options={[
        { value: '', label: t('Nothing') },
        ...offered.map((value) => ({ value, label: t(prefills[value].label) })),
      ]}
      onChange={({ target }) => change({ prefill: (target.value as Prefill | '') || undefined })}
    />
  );
}

/** `columns` is the list of the questions in its rows. */
export function QuestionSettings({ spot, columns }: { spot: Spot; columns: ReactNode }) {
  const { edit, open } = useTools();
  const { draft, design } = useBench();
  const { question, section, rows } = spot;
  const { key, kind } = question;
  const change = (changes: Partial<Question>) => edit((one) => changeQuestion(one, key, changes));

  function setKind(next: QuestionKind) {
    const nextKey = keyAs(draft, design.usedKeys, key, next);
    edit((one) => changeKind(one, key, next, nextKey));
    open(nextKey, 'kind');
  }

  return (
    <>
      <WordingInput
        label={kind === 'signature' ? t('Declaration') : t('Question')}
        name={controlName(key, 'label')}
        value={question.label}
        max={draftLimits.label}
        onChange={(label) => change({ label })}
      />
      <Grid width="13rem" sx={{ columnGap: 1.5, rowGap: 0.5 }}>
        <SelectInput
          label={t('Kind of answer')}
          name={controlName(key, 'kind')}
          value={kind}
          options={labeled(kindLabels).filter(
            ({ value }) => !rows || value === kind || fitsInRow(value as QuestionKind),
          )}
          onChange={({ target }) => setKind(target.value as QuestionKind)}
        />
        <CheckInput
          label={t('Required')}
          checked={Boolean(question.required)}
          onChange={(required) => change({ required })}
        />
      </Grid>
      {hasOptions(kind) && <Options question={question} />}
      {kind === 'number' && <NumberSettings {...{ spot, change }} />}
      {kind === 'date' && <DateSettings {...{ spot, change }} />}
      {kind === 'rows' && !rows && (
        <>
          <WordingInput
            label={t('Name of one row')}
            hint={t('With “vehicle”, the button says “Add vehicle”.')}
            value={question.noun}
            max={draftLimits.title}
            onChange={(noun) => change({ noun })}
          />
          {columns}
        </>
      )}
      <WordingInput
        optional
        paragraphs
        label={t('Help text')}
        value={question.help}
        max={draftLimits.help}
        onChange={(help) => change({ help })}
      />
      <PrefillChoice {...{ spot, change }} />
      <ShowWhen section={section} own={spot} onChange={(when) => change({ when })} />
    </>
  );
}
