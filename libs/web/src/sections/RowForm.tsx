import { must, type Fields, type Row, type Section, type Values } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { queryClient } from '../api/query-client';
import { EntryForm } from '../entry/EntryForm';
import { Controls } from '../entry/FieldControl';
import { useEditing } from '../entry/use-editing';
import { useEntry, type Entered } from '../entry/use-entry';
import { t } from '../language/translate';
import { announce } from '../ui/announcements';
import type { Confirming } from '../ui/use-confirming';
import { useToday } from '../session/home';
import { EndsEarlier, endsEarlier } from './EndsEarlier';
import { ownerPath, useOwner } from './owner';
import { changeRow, createRow, readRow, rowQuery } from './rows';
import { editedFields, rowName } from './values';

/** The one thing that it takes to end a row, or to void it. */
function endingFields({ fields, voidedBy: name = 'endDate' }: Section, row?: Row): Fields {
  const field = fields[name];
  // An end that is set already can be taken back here.
  return field ? { [name]: row?.[name] ? field : must(field) } : {};
}

interface RowFormProps {
  section: Section;
  /** Absent for a new row. */
  row?: Row;
  defaults?: Values;
  /** What else the section's operation takes for a new row. */
  more?: Fields;
  /** Asks for the end date alone, or for why the row is void. */
  ending?: boolean;
  /** For a section that `confirms`. */
  confirming?: Confirming;
  onSaved: (row: Row) => void;
  onClose: () => void;
}

/** How staff add, edit and end a row of any section. */
export function RowForm(props: RowFormProps) {
  const { section, row, defaults, more, ending, confirming, onSaved, onClose } = props;
  const owner = useOwner();
  const today = useToday();
  const begins = String(row?.['beginDate'] ?? '');
  const succeeds = !row && section.succeeds;
  const shown = ending ? endingFields(section, row) : { ...editedFields(section), ...more };
  const fresh = { ...(succeeds && { beginDate: today, endsEarlier: true }), ...defaults };
  const entry = useEntry({
    draftName: `${ending ? 'end' : 'edit'} ${owner.childId ?? owner.homeId} ${section.name} ${row?.id}`,
    fields: { ...shown, ...(succeeds && { endsEarlier }) } as Fields,
    initial: row ?? fresh,
    suggested:
      ending && !section.voidedBy && !row?.['endDate']
        ? { endDate: begins > today ? begins : today }
        : undefined,
    today,
  });
  const { fromVersion } = useEditing(entry, {
    record: row,
    async reread() {
      const { id, values } = entry.entered();
      // The row has no say in what was sent beside it.
      return { ...values, ...(await readRow(section, owner, row?.id ?? id)) };
    },
  });

  const write = ({ id, values }: Entered, beside?: Values) =>
    fromVersion((_, stored) => {
      if (!stored) return createRow(section, owner, { ...values, ...beside, id });
      const changes = Object.entries(values).filter(
        ([name, value]) => name in section.fields && value !== stored[name],
      );
      return changeRow(section, owner, stored, { ...Object.fromEntries(changes), ...beside });
    });
  const save = (entered: Entered) =>
    confirming?.((confirmed) => write(entered, { confirmed })) ?? write(entered);

  function saved(result: Row) {
    // Opened again at once, the form must not start from the row as it was.
    queryClient.setQueryData(rowQuery(section, owner, result.id).queryKey, result);
    announce(row ? t('Changes saved') : t('Record added successfully'));
    onSaved(result);
  }

  const name = row && rowName(section, row);
  return (
    <>
      {ending && name && (
        <Typography>
          {section.voidedBy
            ? t('{{name}} stays on record, marked as void, and no longer counts.', { name })
            : t('{{name}} stays on record, marked as ended from this date.', { name })}{' '}
          {section.succeeds &&
            begins >= today &&
            t('Ending it on the day that it begins calls it off, and the one before goes on.')}
        </Typography>
      )}
      <EntryForm
        entry={entry}
        place={ownerPath(section, owner, 'write')}
        layout={
          <>
            <Controls fields={shown} />
            {succeeds && <EndsEarlier section={section} />}
          </>
        }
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
