import type { Fields } from '@hearth/contracts';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { isRefusal } from '../api/client';
import { t } from '../language/translate';
import { EntryForm } from './EntryForm';
import type { Place } from './place';
import { useEditing, type Editing, type Versioned } from './use-editing';
import { useEntry, type Entered, type EntryOptions } from './use-entry';

export interface FieldsFormProps<F extends Fields, Result> extends EntryOptions<F> {
  place?: Place;
  submitLabel: string;
  editing?: Editing;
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
  const entry = useEntry<F>({ ...props, initial: editing?.record ?? props.initial });
  const { fromVersion } = useEditing(entry, editing);

  const save = (entered: Entered<F>) =>
    fromVersion((version) => send({ ...entered, version })).catch((error: unknown) => {
      if (props.renews && isRefusal(error, 409)) entry.renewId();
      throw error;
    });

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
