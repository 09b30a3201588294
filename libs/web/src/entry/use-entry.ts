import type { FieldError, Fields, FileSummary, Values, ValuesOf } from '@hearth/contracts';
import { useMutation } from '@tanstack/react-query';
import { use, useEffect, useMemo, useState } from 'react';
import { set, useForm, type Resolver } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import { Refusal } from '../api/client';
import { refreshAll } from '../api/query-client';
import { draftOf } from '../session/drafts';
import { CallerContext } from '../session/session';
import { ATTACHMENTS, checkTyped, edits, toTyped, type Typed } from './typed';

/** A form's checked contents. Its id stays the same until it has been sent, so twice is once. */
export interface Entered<F extends Fields = Fields> {
  id: string;
  values: Fields extends F ? Values : ValuesOf<F>;
  fileIds: string[];
}

export interface EntryOptions<F extends Fields> {
  /** Tells this form's draft from the others of the same person. Without it, none is kept. */
  draftName?: string;
  fields: F;
  initial?: object;
  /** What was typed earlier, where the form keeps its draft by other means. */
  typed?: Typed;
  /** The home's date. Without it, the server alone refuses a date in the future. */
  today?: string;
  /** The form's own rules, for values that have passed those of their fields. */
  check?: (values: Entered<F>['values']) => FieldError[];
}

const resolverFor =
  <F extends Fields>({ fields, today = '9999', check }: EntryOptions<F>): Resolver<Typed> =>
  (typed, _context, { fields: controls }) => {
    // A date or time that is half typed reads as empty, and would be saved as none.
    const unfinished = Object.values(controls)
      .filter(({ ref }) => ref && 'validity' in ref && ref.validity.badInput)
      .map(({ name, ref }) => ({
        field: name,
        message: ref.type === 'time' ? 'Enter a time, like 3:30 PM' : 'Enter a real date',
      }));
    const checked = checkTyped(fields, typed, today);
    const found = [...unfinished, ...checked.errors];
    if (found.length === 0) found.push(...(check?.(checked.values as Entered<F>['values']) ?? []));
    if (found.length === 0) return { values: typed, errors: {} };
    const errors = {};
    // In reverse, so that a field's first error is the one that stays.
    for (const { field, message } of found.toReversed())
      set(errors, field, { type: 'value', message });
    return { values: {}, errors };
  };

interface Draft {
  id: string;
  typed: Typed;
  /** Of the record that it was typed over. */
  version?: number;
}

const versionOf = (record: object) => (record as Pick<Draft, 'version'>).version;

const startOf = (fields: Fields, values: object): Typed => ({
  ...toTyped(fields, values as Values),
  [ATTACHMENTS]: [],
});

/** The state of a form of fields: its checks, its draft, and sending it. */
export function useEntry<const F extends Fields>(options: EntryOptions<F>) {
  const { draftName, initial = {}, today = '9999' } = options;
  const fields: Fields = options.fields;
  const userId = use(CallerContext)?.id ?? 'visitor';
  const draft = useMemo(
    () => (draftName ? draftOf<Draft>(userId, draftName) : undefined),
    [userId, draftName],
  );
  const [kept, setKept] = useState(() => draft?.read() ?? null);
  const [id, setId] = useState(() => kept?.id ?? newId());
  const [start, setStart] = useState(() => startOf(fields, initial));
  const [version, setVersion] = useState(versionOf(initial));
  const form = useForm<Typed>({
    defaultValues: { ...start, ...options.typed, ...kept?.typed } as Record<string, object>,
    resolver: resolverFor(options),
  });

  const secrets = Object.keys(fields)
    .filter((name) => fields[name]?.kind === 'password')
    .join();
  useEffect(() => {
    function keep() {
      const typed = edits(start, form.getValues());
      for (const name of secrets.split(',')) delete typed[name];
      if (Object.keys(typed).length > 0) draft?.write({ id, typed, version });
      else draft?.remove();
    }
    keep();
    return form.subscribe({ formState: { values: true }, callback: keep });
  }, [draft, form, id, start, secrets, version]);

  function clear() {
    form.reset(start);
    draft?.remove();
    setKept(null);
    setId(newId());
  }

  function entered(): Entered<F> {
    const typed = form.getValues();
    const fileIds = (typed[ATTACHMENTS] as FileSummary[]).map((file) => file.id);
    return { id, values: checkTyped(fields, typed, today).values as Entered<F>['values'], fileIds };
  }

  const isOurs = ({ field }: FieldError) => (field.split('.')[0] ?? '') in fields;
  function showErrors(errors: FieldError[]) {
    for (const { field, message } of errors.filter(isOurs).toReversed())
      form.setError(field, { message }, { shouldFocus: true });
  }
  const sending = useMutation({
    mutationFn: (send: () => Promise<unknown>) => send(),
    gcTime: 0,
    onSuccess() {
      clear();
      void refreshAll();
    },
    onError: (error) => showErrors(error instanceof Refusal ? error.errors : []),
  });
  const { error } = sending;
  const shownAtFields =
    error instanceof Refusal && error.errors.length > 0 && error.errors.every(isOurs);

  return {
    form,
    fields,
    clear,
    entered,
    showErrors,
    /** True when the form opened with what was typed earlier. */
    resumed: kept !== null,
    /** True when, moreover, the record has changed since. */
    overtaken: kept?.version !== undefined && kept.version !== version,
    sending: sending.isPending,
    failure: shownAtFields ? null : error,
    /** After the server has said that this id is taken by something else. */
    renewId: () => setId(newId()),
    /** Starts from other values, and keeps what was typed on top of them. */
    rebase(values: object) {
      const next = startOf(fields, values);
      form.reset({ ...next, ...edits(start, form.getValues()) });
      setStart(next);
      setVersion(versionOf(values));
    },
    /** A handler that checks the form and sends it. `then` runs once it has gone through. */
    submit: <Result>(
      send: (entered: Entered<F>) => Promise<Result>,
      then?: (result: Result) => void,
    ) =>
      form.handleSubmit(() =>
        sending.mutate(() => send(entered()), { onSuccess: (result) => then?.(result as Result) }),
      ),
  };
}

export type Entry = Omit<ReturnType<typeof useEntry<Fields>>, 'submit' | 'entered'>;
