import { readNumber } from '@hearth/contracts';
import { draftLimits, type Wording } from '@hearth/forms-contract';
import { Muted, t, TextInput } from '@hearth/web';
import { Grid } from '@hearth/web/records';
import { useState, type KeyboardEvent } from 'react';
import { blank } from './edits';

interface WordingInputProps {
  label: string;
  hint?: string;
  /** Of its English input. */
  name?: string;
  value?: Wording;
  max: number;
  /** It may have several lines. */
  paragraphs?: boolean;
  optional?: boolean;
  onChange: (wording: Wording) => void;
}

/** English, with the Spanish beside it. */
export function WordingInput({
  label,
  hint,
  name,
  value = blank,
  max,
  paragraphs,
  optional,
  onChange,
}: WordingInputProps) {
  const input = (side: keyof Wording) => ({
    multiline: true,
    value: value[side],
    inputProps: { lang: side },
    error:
      value[side].trim().length > max ? t('Use at most {{max}} characters', { max }) : undefined,
    onKeyDown: (event: KeyboardEvent) =>
      !paragraphs && event.key === 'Enter' && event.preventDefault(),
    onChange: ({ target }: { target: { value: string } }) =>
      onChange({
        ...value,
        [side]: paragraphs ? target.value : target.value.replace(/\s*\n\s*/g, ' '),
      }),
  });
  return (
    <div>
      <Grid width="13rem" sx={{ gap: 1.5, alignItems: 'start' }}>
        <TextInput {...{ label, name, optional }} {...input('en')} />
        <TextInput label={t('{{label}} in Spanish', { label })} {...input('es')} />
      </Grid>
      {hint && <Muted sx={{ mt: 0.5 }}>{hint}</Muted>}
    </div>
  );
}

interface LimitInputProps {
  label: string;
  value?: number;
  placeholder?: string;
  onChange: (value?: number) => void;
}

/** Only what reads as a number reaches the draft. */
export function LimitInput({ label, placeholder, value, onChange }: LimitInputProps) {
  const [typing, setTyping] = useState<{ text: string; over?: number; wrong: boolean }>();
  const own = typing?.over === value ? typing : undefined;
  const max = draftLimits.number;
  function type(text: string) {
    const number = readNumber(text);
    const wrong = text.trim() !== '' && !(Math.abs(number ?? Infinity) <= max);
    setTyping({ text, wrong, over: wrong ? value : number });
    if (!wrong) onChange(number);
  }
  return (
    <TextInput
      {...{ label, placeholder }}
      value={own?.text ?? value ?? ''}
      error={
        own?.wrong ? t('Enter a number from {{min}} to {{max}}', { min: -max, max }) : undefined
      }
      onChange={({ target }) => type(target.value)}
    />
  );
}
