import type { Fields } from '@hearth/contracts';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { isRefusal } from '../api/client';
import { t } from '../language/translate';
import { conflict } from './conflict';
import { EntryForm } from './EntryForm';
import type { Place } from './place';
import { useEntry, type Entered, type EntryOptions } from './use-entry';

interface Versioned {
  version: number;
}

export interface FieldsFormProps<F extends Fields, Result> extends EntryOptions<F> {
  place?: Place;
  submitLabel: string;
  /** For an edit: the record as it is, and how to read it again if someone else changes it. */
  editing?: { record: Versioned; reread: () => Promise<Versioned> };
  /** `version` is that of the record that the edit began from. */
  send: (entered: Entered<F> & Versioned) => Promise<Result>;
  /** For a message: if an earlier wording got through unnoticed, sending again is a new one. */
  renews?: boolean;
  onSent?: (result: Result) => void;
  onClose?: () => void;
  layout?: ReactNode;
  /** Offers a button that empties the form. */
  resets?: boolean;
}

/** A form that is declared fields and one button. */
export function FieldsForm<const F extends Fields, Result>(props: FieldsFormProps<F, Result>) {
  const { editing, place, layout, submitLabel, send, onSent, onClose } = props;
  const [stored, setStored] = useState(editing?.record);
  const entry = useEntry<F>({ ...props, initial: editing?.record ?? props.initial });

  async function catchUp(reread: () => Promise<Versioned>) {
    const latest = await reread();
    setStored(latest);
    entry.rebase(latest);
    return latest;
  }
  async function save(entered: Entered<F>) {
    try {
      return await send({ ...entered, version: stored?.version ?? 0 });
    } catch (error) {
      if (props.renews && isRefusal(error, 409)) entry.renewId();
      if (!editing || !isRefusal(error, 409)) throw error;
      const latest = await catchUp(editing.reread);
      throw latest.version === stored?.version ? error : conflict(entry.fields, stored, latest);
    }
  }

  return (
    <EntryForm {...{ entry, place, layout }} onSubmit={entry.submit(save, onSent)}>
      <Button type="submit" variant="contained">
        {submitLabel}
      </Button>
      {props.resets && (
        <Button variant="outlined" onClick={entry.clear}>
          {t('Reset form')}
        </Button>
      )}
      {onClose && (
        <Button variant="outlined" onClick={onClose}>
          {t('Close')}
        </Button>
      )}
    </EntryForm>
  );
}
