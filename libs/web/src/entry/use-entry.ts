import type { FieldError, Fields, FileSummary, Values, ValuesOf } from '@hearth/contracts';

import { use, useEffect, useMemo, useState } from 'react';
import { useForm } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import { Refusal } from '../api/client';
import { refreshAll } from '../api/query-client';
import { useAction } from '../api/use-action';
import { draftOf, VISITOR } from '../outbox/drafts';
import { CallerContext } from '../session/session';
import { conflictOf, type Conflict } from './conflict';
import { resolverFor } from './resolver';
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
  /** Values that the form opens with as if they were typed, and that are kept in no draft. */
  suggested?: Typed;
  /** The home's date. Without it, the server alone refuses a date in the future. */
  today?: string;
  /** The form's own rules, for values that have passed those of their fields. */
  check?: (values: Entered<F>['values']) => FieldError[];
}

interface Draft {
  id: string;
  typed: Typed;
  /** Of the record that it was typed over. */
  version?: number;
  /** What that record had in the fields that were typed. */
  over?: Typed;
}

/** A draft's quarrel with a record that has changed since it was typed. Without `over`, every difference counts. */
function overtaken(fields: Fields, kept: Draft | null, start: Typed, version?: number) {
  if (kept?.version === undefined || kept.version === version) return undefined;
  const unknown = Object.fromEntries(Object.keys(kept.typed).map((name) => [name, undefined]));
  return conflictOf(fields, { ...start, ...(kept.over ?? unknown) }, start, {
    ...start,
    ...kept.typed,
  });
}

interface Asking {
  conflict: Conflict;
  then?: () => void;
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
  const userId = use(CallerContext)?.id ?? VISITOR;
  const draft = useMemo(
    () => (draftName ? draftOf<Draft>(userId, draftName, newId()) : undefined),
    [userId, draftName],
  );
  useEffect(() => draft?.hold?.(), [draft]);
  const [kept, setKept] = useState(() => draft?.read() ?? null);
  const [id, setId] = useState(() => kept?.id ?? newId());
  const [start, setStart] = useState(() => startOf(fields, initial));
  const [suggested] = useState(options.suggested);
  const [version, setVersion] = useState(versionOf(initial));
  const form = useForm<Typed>({
    defaultValues: { ...start, ...suggested, ...options.typed, ...kept?.typed } as Record<
      string,
      object
    >,
    resolver: resolverFor(fields, today, options.check as EntryOptions<Fields>['check']),
  });

  const [asking, setAsking] = useState((): Asking | undefined => {
    const conflict = overtaken(fields, kept, start, version);
    return conflict && { conflict };
  });

  const secrets = Object.keys(fields)
    .filter((name) => fields[name]?.kind === 'password')
    .join();
  useEffect(() => {
    // Until the person has chosen, the draft stays one of the older record.
    if (asking) return;
    function keep() {
      const typed = edits({ ...start, ...suggested }, form.getValues());
      for (const name of secrets.split(',')) delete typed[name];
      const over = Object.fromEntries(Object.keys(typed).map((name) => [name, start[name]]));
      if (Object.keys(typed).length > 0) draft?.write({ id, typed, version, over });
      else draft?.remove();
    }
    keep();
    return form.subscribe({ formState: { values: true }, callback: keep });
  }, [asking, draft, form, id, start, secrets, suggested, version]);

  function clear() {
    form.reset({ ...start, ...suggested });
    draft?.remove();
    setKept(null);
    setId(newId());
  }

  function entered(): Entered<F> {
    const typed = form.getValues();
    const fileIds = (typed[ATTACHMENTS] as FileSummary[]).map((file) => file.id);
    return { id, values: checkTyped(fields, typed, today).values as Entered<F>['values'], fileIds };
  }

  function rebase(values: object) {
    const next = startOf(fields, values);
    form.reset({ ...next, ...edits(start, form.getValues()) });
    setStart(next);
    setVersion(versionOf(values));
  }

  async function reconcile(latest: object) {
    const theirs = startOf(fields, latest);
    const conflict = conflictOf(fields, start, theirs, form.getValues());
    if (conflict) await new Promise<void>((then) => setAsking({ conflict, then }));
    rebase(latest);
    return conflict !== undefined;
  }

  function choose(chosen: Typed) {
    form.reset({ ...form.getValues(), ...chosen });
    setAsking(undefined);
    asking?.then?.();
  }

  const isOurs = ({ field }: FieldError) => (field.split('.')[0] ?? '') in fields;
  function showErrors(errors: FieldError[]) {
    for (const { field, ...words } of errors.filter(isOurs).toReversed())
      form.setError(field, words, { shouldFocus: true });
  }
  const sending = useAction({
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
    conflict: asking?.conflict,
    choose,
    sending: sending.isPending,
    failure: shownAtFields ? null : error,
    /** After the server has said that this id is taken by something else. */
    renewId: () => setId(newId()),
    /** Starts from other values, and keeps what was typed on top of them. */
    rebase,
    /** The same, once the person has settled any conflict with them. Says whether there was one. */
    reconcile,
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
