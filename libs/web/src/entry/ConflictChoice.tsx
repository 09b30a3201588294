import { linkName, valueText, type Field, type Fields, type FileSummary } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState } from 'react';
import { t } from '../language/translate';
import { Facts } from '../tables/Facts';
import { Inline } from '../ui/Card';
import { OptionGroup } from '../ui/OptionGroup';
import { Question } from '../ui/Question';
import { useLinkedRows } from './choices';
import type { Conflict } from './conflict';
import { labelOf, optionOf } from './labels';
import { toValues, type Typed } from './typed';

interface Shown {
  name: string;
  field: Field;
}

/** Puts what a control holds into words. */
function useWords({ name, field }: Shown) {
  const rows = useLinkedRows(field.kind === 'row' ? field.section : undefined).data?.items;
  function words(typed: unknown) {
    if (field.kind === 'file') return (typed as FileSummary[])[0]?.name;
    if (field.kind === 'choice') return optionOf(field, String(typed));
    const values = toValues({ [name]: { ...field, when: undefined } }, { [name]: typed });
    const linked = field.kind === 'row' && {
      [linkName(name)]: rows?.find(({ id }) => id === typed)?.['name'] ?? null,
    };
    return valueText(name, field, { ...values, ...linked }, t);
  }
  return (typed: Typed) => words(typed[name]) || t('empty');
}

const Words = ({ typed, ...shown }: Shown & { typed: Typed }) => useWords(shown)(typed);

type Side = 'theirs' | 'mine' | 'both';

interface ClashProps extends Shown {
  conflict: Conflict;
  side?: Side;
  missed: boolean;
  onChange: (side: Side) => void;
}

function Clash({ conflict: { theirs, mine }, side, missed, onChange, ...shown }: ClashProps) {
  const { name, field } = shown;
  const words = useWords(shown);
  const joins = field.kind === 'text' && field.multiline && theirs[name] && mine[name];
  return (
    <OptionGroup
      type="radio"
      label={labelOf(field)}
      error={missed && !side ? t('Choose one') : undefined}
      options={[
        { value: 'theirs', label: t('Saved now: {{value}}', { value: words(theirs) }) },
        { value: 'mine', label: t('You typed: {{value}}', { value: words(mine) }) },
        ...(joins ? [{ value: 'both', label: t('Keep both') }] : []),
      ]}
      chosen={side ? [side] : []}
      onChange={([chosen]) => onChange(chosen as Side)}
    />
  );
}

interface ConflictChoiceProps {
  fields: Fields;
  conflict: Conflict;
  /** With what the form is to hold in each field that they changed. */
  onChosen: (typed: Typed) => void;
}

/** Covers a form until its person has seen what was changed elsewhere, and has chosen where the two differ. */
export function ConflictChoice({ fields, conflict, onChosen }: ConflictChoiceProps) {
  const { theirs, mine, clashes, news } = conflict;
  const [sides, setSides] = useState<Record<string, Side>>({});
  const [missed, setMissed] = useState(false);
  const shown = (name: string) => ({ name, field: fields[name] as Field });

  function choose() {
    if (clashes.some((name) => !sides[name])) return setMissed(true);
    const chosen = (name: string) =>
      ({ theirs: theirs[name], mine: mine[name], both: `${theirs[name]}\n\n${mine[name]}` })[
        sides[name] ?? 'theirs'
      ];
    onChosen(Object.fromEntries([...clashes, ...news].map((name) => [name, chosen(name)])));
  }

  return (
    <Question title={t('This was changed while you were editing')}>
      {clashes.length > 0 && <Typography>{t('Choose what to keep.')}</Typography>}
      {clashes.map((name) => (
        <Clash
          key={name}
          {...{ ...shown(name), conflict, missed }}
          side={sides[name]}
          onChange={(side) => setSides({ ...sides, [name]: side })}
        />
      ))}
      {news.length > 0 && (
        <>
          <Typography>{t('These changes stay, beside yours:')}</Typography>
          <Facts
            facts={news.map((name) => ({
              label: labelOf(shown(name).field),
              value: <Words {...shown(name)} typed={theirs} />,
            }))}
          />
        </>
      )}
      <Inline>
        <Button variant="contained" onClick={choose}>
          {t('Continue')}
        </Button>
      </Inline>
    </Question>
  );
}
