import type { Fields } from '@hearth/contracts';
import { formKinds, type FormContext, type FormDefinition } from '@hearth/forms-contract';
import {
  announce,
  Button,
  Failure,
  keepTrying,
  markOnScreen,
  Refusal,
  t,
  useCaller,
  useGoTo,
  useHomeId,
  withSearch,
} from '@hearth/web';
import { EntryForm, useEntry, type Typed } from '@hearth/web/forms';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type BaseSyntheticEvent,
  type ReactNode,
} from 'react';
import { formsPath } from '../lists/forms-path';
import { Closed } from './Closed';
import { DraftMerge } from './DraftMerge';
import { EmptyLog } from './EmptyLog';
import { NoEnter } from './NoEnter';
import { fieldsFor, Parts } from './Parts';
import { Progress } from './Progress';
import { isEmptyLog, useDailyRound } from './daily-round';
import { Keeper, type Kept } from './keeper';
import { Queued, Sent } from './outcomes';
import type { Start } from './start';

interface FillingProps {
  form: FormDefinition;
  id: string;
  context: FormContext;
  start: Start;
  /** Shown above the fields, for as long as they are. */
  lead?: ReactNode;
  /** For a form that arranges itself: its fields with this home's choices, and its screen. */
  own?: { fields: Fields; layout: (typed: Typed) => ReactNode };
}

export function Filling({ form, id, context, start, lead, own }: FillingProps) {
  const [homeId, caller, goTo] = [useHomeId(), useCaller(), useGoTo()];
  const { heading, paths, path: list } = formKinds[form.kind];
  const fields = own?.fields ?? fieldsFor(form, context);
  const entry = useEntry({
    fields,
    initial: start.known,
    typed: start.typed,
    check: form.check,
  });
  const { getValues, reset, subscribe, handleSubmit, watch } = entry.form;
  const [kept, setKept] = useState<Kept>(start.kept);
  const [askingOfEmpty, setAskingOfEmpty] = useState(false);
  const [goingOn, setGoingOn] = useState(false);
  const ofHome = (path: string) =>
    withSearch(path, { id, provider: caller.providerId ? null : homeId });
  const [keeper] = useState(
    () =>
      new Keeper({
        id,
        form,
        userId: caller.id,
        title: t(heading),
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

  const [childId, date] = watch(['childId', form.dateField]);
  const { next, warning } = useDailyRound(form, id, context, { childId, date });
  const { state, reference, refusal, clashes } = kept;
  const fieldErrors = refusal instanceof Refusal ? refusal.errors : [];
  const showRefusal = useEffectEvent(() => entry.showErrors(fieldErrors));
  useEffect(() => showRefusal(), [refusal]);
  // A merge is brought into view when it stops a submission, and never takes the keys from someone who is typing.
  const merge = useRef<HTMLElement>(null);
  const submitted = useRef(start.kept.state === 'sending' || Boolean(start.kept.clashes));
  useEffect(() => {
    if (clashes && submitted.current) merge.current?.focus();
    submitted.current &&= !clashes;
  }, [clashes]);

  const goOn = useEffectEvent(() => {
    announce(t('Sent. Your reference number is {{reference}}.', { reference: reference ?? '' }));
    if (next) goTo(next.path);
  });
  useEffect(() => {
    if (goingOn && state === 'sent') goOn();
  }, [goingOn, state]);

  const nextButton = next && (
    <Button variant="contained" href={next.path}>
      {t('Go to {{name}}', { name: next.name })}
    </Button>
  );
  if (state === 'sent')
    return <Sent {...{ form, id }} reference={reference ?? ''} next={nextButton} />;
  if (state === 'queued')
    return <Queued form={form} next={nextButton} onEdit={() => void keeper.saveDraft()} />;

  function send() {
    setAskingOfEmpty(false);
    submitted.current = true;
    return keeper.submit(entry.entered().values);
  }
  async function submit(thenNext: boolean, event: BaseSyntheticEvent) {
    event.preventDefault();
    if (clashes) return merge.current?.focus();
    setGoingOn(thenNext);
    await handleSubmit(() => (isEmptyLog(form, getValues()) ? setAskingOfEmpty(true) : send()))(
      event,
    );
  }
  function leave() {
    if (clashes?.length) merge.current?.focus();
    else void keeper.saveDraft().then(() => goTo(list));
  }

  return (
    <>
      {lead}
      {state === 'closed' && (
        <Closed
          kind={form.kind}
          fields={fields}
          path={formsPath(homeId, form.kind, id)}
          page={ofHome(paths.print)}
          read={() => ({ base: keeper.base, typed: getValues() })}
          forget={() => keeper.forget()}
        />
      )}
      {askingOfEmpty && (
        <EmptyLog onSubmit={() => void send()} onClose={() => setAskingOfEmpty(false)} />
      )}
      <EntryForm
        entry={{ ...entry, sending: state === 'sending' || state === 'closed' }}
        place={`/api/forms/providers/${homeId}`}
        onSubmit={(event) => submit(false, event)}
        layout={
          <>
            {own ? (
              own.layout(watch())
            ) : (
              <Parts form={form} fields={fields} after={{ [form.dateField]: warning }} />
            )}
            {clashes && (
              <DraftMerge
                ref={merge}
                {...{ fields, clashes }}
                onSettled={() => void keeper.settle()}
              />
            )}
            {refusal !== undefined && fieldErrors.length === 0 && <Failure error={refusal} />}
            <Progress state={state} />
            <NoEnter />
          </>
        }
      >
        {next && (
          <Button variant="contained" onClick={(event) => void submit(true, event)}>
            {t('Submit and go to {{name}}', { name: next.name })}
          </Button>
        )}
        <Button type="submit" variant={next ? 'outlined' : 'contained'}>
          {t('Submit')}
        </Button>
        <Button variant="outlined" onClick={leave}>
          {t('Save as draft')}
        </Button>
      </EntryForm>
    </>
  );
}
