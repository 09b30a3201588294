import { type Fields, type Row, type Section, type Values } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState } from 'react';
import { isRefusal } from '../api/client';
import { queryClient } from '../api/query-client';
import { conflict } from '../entry/conflict';
import { EntryForm } from '../entry/EntryForm';
import { useEntry, type Entered } from '../entry/use-entry';
import { t } from '../language/translate';
import { announce } from '../ui/announcements';
import { useToday } from '../session/home';
import { ownerPath, useOwner } from './owner';
import { changeRow, createRow, readRow, rowQuery } from './rows';
import { rowName } from './values';

const endingFields: Fields = { endDate: { kind: 'date', label: 'End date', required: true } };

interface RowFormProps {
  section: Section;
  /** Absent for a new row. */
  row?: Row;
  defaults?: Values;
  /** Asks for the end date alone. */
  ending?: boolean;
  onSaved: (row: Row) => void;
  onClose: () => void;
}

/** How staff add, edit and end a row of any section. */
export function RowForm({ section, row, defaults, ending, onSaved, onClose }: RowFormProps) {
  const owner = useOwner();
  const today = useToday();
  const [stored, setStored] = useState(row);
  const entry = useEntry({
    draftName: `${ending ? 'end' : 'edit'} ${owner.childId ?? owner.homeId} ${section.name} ${row?.id}`,
    fields: ending ? endingFields : section.fields,
    initial: ending ? { endDate: today } : (row ?? defaults),
    today,
  });

  async function save({ id, values }: Entered) {
    const changes = Object.entries(values).filter(([name, value]) => value !== stored?.[name]);
    try {
      return stored
        ? await changeRow(section, owner, stored, Object.fromEntries(changes))
        : await createRow(section, owner, { ...values, id });
    } catch (error) {
      if (!isRefusal(error, 409)) throw error;
      const latest = await readRow(section, owner, stored?.id ?? id);
      setStored(latest);
      if (!ending) entry.rebase(latest);
      throw conflict(section.fields, stored, latest);
    }
  }

  function saved(result: Row) {
    // Opened again at once, the form must not start from the row as it was.
    queryClient.setQueryData(rowQuery(section, owner, result.id).queryKey, result);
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
      <EntryForm
        entry={entry}
        place={ownerPath(section, owner, 'write')}
        onSubmit={entry.submit(save, saved)}
      >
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
