import type { Field } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState } from 'react';
import { t } from '../language/translate';
import { Facts } from '../tables/Facts';
import { Inline } from '../ui/Card';
import { OptionGroup } from '../ui/OptionGroup';
import { useLinkedRows } from './choices';
import type { Conflict, Difference } from './conflict';
import { typedText } from './typed-text';

/** Puts what a field's control holds into words. */
function useWords(field: Field) {
  const rows = useLinkedRows(field.kind === 'row' ? field.section : undefined).data?.items;
  return (typed: unknown) =>
    String(rows?.find(({ id }) => id === typed)?.['name'] ?? typedText(field, typed) ?? t('empty'));
}

const Theirs = ({ field, theirs }: Difference) => useWords(field)(theirs);

type Side = 'theirs' | 'mine' | 'both';

interface ClashProps extends Difference {
  side?: Side;
  missed: boolean;
  onChange: (side: Side) => void;
}

function Clash({ label, field, theirs, mine, side, missed, onChange }: ClashProps) {
  const words = useWords(field);
  const joins = field.kind === 'text' && field.multiline && theirs && mine;
  return (
    <OptionGroup
      type="radio"
      label={label}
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

interface ConflictChoiceProps extends Conflict {
  /** With what the form is to hold in each of these controls, by name. */
  onChosen: (typed: Record<string, unknown>) => void;
}

/** Shows what was changed elsewhere, and goes on only once its person has chosen wherever the two differ. */
export function ConflictChoice({ clashes, news, onChosen }: ConflictChoiceProps) {
  const [sides, setSides] = useState<Record<string, Side>>({});
  const [missed, setMissed] = useState(false);

  function choose() {
    if (clashes.some(({ name }) => !sides[name])) return setMissed(true);
    const chosen = ({ name, theirs, mine }: Difference) =>
      ({ theirs, mine, both: `${theirs}\n\n${mine}` })[sides[name] ?? 'theirs'];
    onChosen(Object.fromEntries([...clashes, ...news].map((one) => [one.name, chosen(one)])));
  }

  return (
    <>
      {clashes.length > 0 && <Typography>{t('Choose what to keep.')}</Typography>}
      {clashes.map((clash) => (
        <Clash
          key={clash.name}
          {...clash}
          missed={missed}
          side={sides[clash.name]}
          onChange={(side) => setSides({ ...sides, [clash.name]: side })}
        />
      ))}
      {news.length > 0 && (
        <>
          <Typography>{t('These changes stay, beside yours:')}</Typography>
          <Facts facts={news.map((one) => ({ label: one.label, value: <Theirs {...one} /> }))} />
        </>
      )}
      <Inline>
        <Button variant="contained" onClick={choose}>
          {t('Continue')}
        </Button>
      </Inline>
    </>
  );
}
