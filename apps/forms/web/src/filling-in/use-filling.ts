import { dateIn, type Fields } from '@hearth/contracts';
import { formKinds, type FormContext, type FormDefinition } from '@hearth/forms-contract';
import { keepTrying, markOnScreen, t, useCaller, useHomeId, withSearch } from '@hearth/web';
import { useEntry } from '@hearth/web/forms';
import { useEffect, useState, type ReactNode } from 'react';
import { formsPath } from '../lists/forms-path';
import { fieldsFor } from './Parts';
import { Keeper, type Kept } from './keeper';
import type { Start } from './start';

/** As much of a home as any form needs. */
export type Whereabouts = Pick<FormContext, 'timeZone' | 'state'>;

export interface FillingProps<Context extends Whereabouts = FormContext> {
  form: FormDefinition;
  id: string;
  context: Context;
  start: Start;
  /** Shown above the fields, for as long as they are. */
  lead?: ReactNode;
}

/** A form that is being filled in, and kept as it is typed. `fields` are the form's, with this home's choices. */
export function useKeptForm<Context extends Whereabouts>(
  props: FillingProps<Context>,
  fields: Fields,
) {
  const { form, id, start } = props;
  const [homeId, caller] = [useHomeId(), useCaller()];
  const { heading, paths } = formKinds[form.kind];
  const entry = useEntry({
    fields,
    initial: start.known,
    typed: start.typed,
    check: form.check,
  });
  const { getValues, reset, subscribe } = entry.form;
  const [kept, setKept] = useState<Kept>(start.kept);
  const ofHome = (path: string) =>
    withSearch(path, {
      form: form.built?.designId ?? null,
      id,
      provider: caller.providerId ? null : homeId,
    });
  const [keeper] = useState(
    () =>
      new Keeper({
        id,
        form,
        userId: caller.id,
        title: form.heading ?? t(heading),
        today: () => dateIn(props.context.timeZone),
        page: ofHome(paths.edit),
        path: formsPath(homeId, form.kind),
        basis: start.basis,
        base: start.base ?? structuredClone(getValues()),
        kept: start.kept,
        read: () => structuredClone(getValues()),
        write: (typed) => reset(typed),
        onChange: setKept,
      }),
  );

  useEffect(() => {
    let last = JSON.stringify(getValues());
    function noticeTyping() {
      const now = JSON.stringify(getValues());
      if (now !== last) keeper.typed();
      last = now;
    }
    const stops = [
      markOnScreen(id),
      keepTrying(() => keeper.flush()),
      subscribe({ formState: { values: true }, callback: noticeTyping }),
      () => keeper.stop(),
    ];
    return () => stops.forEach((stop) => stop());
  }, [id, keeper, getValues, subscribe]);

  return { ...props, entry, keeper, kept, homeId, viewPage: ofHome(paths.print) };
}

/** The same for a form of a family's, which chooses among its children and adults. */
export const useFilling = (props: FillingProps, fields = fieldsFor(props.form, props.context)) =>
  useKeptForm(props, fields);

export type FillingState<Context extends Whereabouts = FormContext> = ReturnType<
  typeof useKeptForm<Context>
>;
