import {
  dateIn,
  timeZones,
  type Fields,
  type Row,
  type Section,
  type Values,
} from '@hearth/contracts';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState } from 'react';
import { isRefusal, Refusal } from '../api/client';
import { EntryForm } from '../entry/EntryForm';
import { useEntry, type Entered } from '../entry/use-entry';
import { t } from '../language/translate';
import { announce } from '../ui/announcements';
import { changeRow, createRow, readRow } from './rows';
import { rowName, valueText } from './values';

const endingFields: Fields = { endDate: { kind: 'date', label: 'End date', required: true } };

/** Says what a row holds now that it did not when the form was opened. */
function conflict({ fields }: Section, before: Row | undefined, latest: Row): Refusal {
  if (!before)
    return new Refusal(409, 'This was saved without your latest changes. Save again to add them.');
  const changes = Object.entries(fields)
    .filter(([name]) => latest[name] !== before[name])
    .map(([name, field]) => `${t(field.label)}: ${valueText(name, field, latest) ?? t('empty')}`)
    .join('; ');
  return new Refusal(
    409,
    t(
      'Someone else changed this while you were editing ({{changes}}). What you typed is kept. Check it and save again.',
      { changes },
    ),
  );
}

interface RowFormProps {
  section: Section;
  /** Absent when the row is a new home. */
  home?: { id: string; today: string };
  /** Absent for a new row. */
  row?: Row;
  defaults?: Values;
  /** Asks for the end date alone. */
  ending?: boolean;
  onSaved: (row: Row) => void;
  onClose: () => void;
}

/** How staff add, edit and end a row of any section. */
export function RowForm({ section, home, row, defaults, ending, onSaved, onClose }: RowFormProps) {
  const homeId = home?.id ?? null;
  const today = home?.today ?? dateIn(timeZones[0]);
  const [stored, setStored] = useState(row);
  const entry = useEntry({
    draftName: `${ending ? 'end' : 'edit'} ${homeId} ${section.name} ${row?.id}`,
    fields: ending ? endingFields : section.fields,
    initial: ending ? { endDate: today } : (row ?? defaults),
    today,
  });

  async function save({ id, values }: Entered) {
    const changes = Object.entries(values).filter(([name, value]) => value !== stored?.[name]);
    try {
      return stored
        ? await changeRow(section, homeId, stored, Object.fromEntries(changes))
        : await createRow(section, homeId, { ...values, id });
    } catch (error) {
      if (!isRefusal(error, 409)) throw error;
      const latest = await readRow(section, homeId, stored?.id ?? id);
      setStored(latest);
      if (!ending) entry.rebase(latest);
      throw conflict(section, stored, latest);
    }
  }

  function saved(result: Row) {
    announce(row ? t('Changes saved') : t('Record added successfully'));
    onSaved(result);
  }

  return (
    <>
      {ending && row && (
        <Typography>
          {t('{{name}} stays on record, marked as ended from this date.', {
            name: rowName(section, row),
          })}
        </Typography>
      )}
      <EntryForm entry={entry} service={section.service} onSubmit={entry.submit(save, saved)}>
        <Button type="submit" variant="contained">
          {t('Save')}
        </Button>
        <Button variant="outlined" onClick={onClose}>
          {t('Close')}
        </Button>
      </EntryForm>
    </>
  );
}
