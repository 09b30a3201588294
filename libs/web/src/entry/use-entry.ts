import type { Fields, FileSummary, Values } from '@hearth/contracts';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useMemo, useState } from 'react';
import { useForm, type Resolver } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import { Refusal } from '../api/client';
import { refreshAll } from '../api/query-client';
import { draftOf } from '../session/drafts';
import { useCaller } from '../session/session';
import { ATTACHMENTS, checkTyped, edits, toTyped, type Typed } from './typed';

/** A form's checked contents. Its id stays the same until it has been sent, so twice is once. */
export interface Entered {
  id: string;
  values: Values;
  fileIds: string[];
}

interface EntryOptions {
  /** Tells this form's draft from the others of the same person. */
  draftName: string;
  fields: Fields;
  initial?: Values;
  /** The home's date. Without it, the server alone refuses a date in the future. */
  today?: string;
}

const resolverFor =
  (fields: Fields, today: string): Resolver<Typed> =>
  (typed, _context, { fields: controls }) => {
    // A date that is half typed reads as empty, and would be saved as no date.
    const unfinished = Object.values(controls)
      .filter(({ ref }) => 'validity' in ref && ref.validity.badInput)
      .map(({ name }) => ({ field: name, message: 'Enter a real date' }));
    const errors = [...unfinished, ...checkTyped(fields, typed, today).errors];
    if (errors.length === 0) return { values: typed, errors: {} };
    const firstOfEach = errors
      .toReversed()
      .map(({ field, message }) => [field, { type: 'value', message }]);
    return { values: {}, errors: Object.fromEntries(firstOfEach) };
  };

/** The state of a form of fields: its checks, its draft, and sending it. */
export function useEntry({ draftName, fields, initial = {}, today = '9999' }: EntryOptions) {
  const { id: userId } = useCaller();
  const draft = useMemo(
    () => draftOf<{ id: string; typed: Typed }>(userId, draftName),
    [userId, draftName],
  );
  const [kept, setKept] = useState(draft.read);
  const [id, setId] = useState(() => kept?.id ?? newId());
  const [start, setStart] = useState(() => toTyped(fields, initial));
  const form = useForm<Typed>({
    defaultValues: { ...start, ...kept?.typed },
    resolver: resolverFor(fields, today),
  });

  useEffect(() => {
    function keep() {
      const typed = edits(start, form.getValues());
      if (Object.keys(typed).length > 0) draft.write({ id, typed });
      else draft.remove();
    }
    keep();
    return form.subscribe({ formState: { values: true }, callback: keep });
  }, [draft, form, id, start]);

  function clear() {
    form.reset(start);
    draft.remove();
    setKept(null);
    setId(newId());
  }

  function entered(): Entered {
    const typed = form.getValues();
    const fileIds = (typed[ATTACHMENTS] as FileSummary[]).map((file) => file.id);
    return { id, values: checkTyped(fields, typed, today).values, fileIds };
  }

  const isOurs = ({ field }: { field: string }) => field in start;
  const sending = useMutation({
    mutationFn: (send: () => Promise<unknown>) => send(),
    onSuccess() {
      clear();
      void refreshAll();
    },
    onError(error) {
      for (const { field, message } of error instanceof Refusal
        ? error.errors.filter(isOurs)
        : []) {
        form.setError(field, { message }, { shouldFocus: true });
      }
    },
  });
  const { error } = sending;
  const shownAtFields =
    error instanceof Refusal && error.errors.length > 0 && error.errors.every(isOurs);

  return {
    form,
    fields,
    clear,
    entered,
    /** True when the form opened with what was typed earlier. */
    resumed: kept !== null,
    sending: sending.isPending,
    failure: shownAtFields ? null : error,
    /** After the server has said that this id is taken by something else. */
    renewId: () => setId(newId()),
    /** Starts from other values, and keeps what was typed on top of them. */
    rebase(values: Values) {
      const next = toTyped(fields, values);
      form.reset({ ...next, ...edits(start, form.getValues()) });
      setStart(next);
    },
    /** A handler that checks the form and sends it. `then` runs once it has gone through. */
    submit: <Result>(
      send: (entered: Entered) => Promise<Result>,
      then?: (result: Result) => void,
    ) =>
      form.handleSubmit(() =>
        sending.mutate(() => send(entered()), { onSuccess: (result) => then?.(result as Result) }),
      ),
  };
}

export type Entry = ReturnType<typeof useEntry>;
