import { formKinds, type Fields, type FormContext, type FormDefinition } from '@hearth/contracts';
import {
  announce,
  Box,
  Button,
  Failure,
  keepTrying,
  markOnScreen,
  Muted,
  Refusal,
  t,
  useCaller,
  useGoTo,
  useHomeId,
  withSearch,
  type UnsentForm,
} from '@hearth/web';
import { EntryForm, useEntry, type Typed } from '@hearth/web/forms';
import { formsPath } from '@hearth/web/records';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Keeper, type Kept } from './keeper';
import { Closed, Merged, Queued, Sent } from './outcomes';
import { fieldsFor, Parts } from './Parts';

const progress: Partial<Record<Kept['state'], string>> = {
  saving: 'Saving…',
  saved: 'Draft saved',
  local: 'Not saved to the portal yet. It is kept on this device.',
  sending: 'Sending…',
};

export interface Start extends Pick<UnsentForm, 'basis'> {
  /** What is prefilled, for a new form. */
  known: object;
  /** What the server has, and what this device has on top of that. */
  saved?: Typed;
  typed?: Typed;
}

interface Next {
  name: string;
  path: string;
}

interface FillingProps {
  form: FormDefinition;
  id: string;
  context: FormContext;
  start: Start;
  /** For a form that arranges itself: its fields with this home's choices, and its screen. */
  own?: { fields: Fields; layout: (typed: Typed) => ReactNode };
  /** The form to offer after this one. */
  nextAfter?: (typed: Typed, context: FormContext) => Next | undefined;
}

export function Filling({ form, id, context, start, own, nextAfter }: FillingProps) {
  const [homeId, caller, goTo] = [useHomeId(), useCaller(), useGoTo()];
  const { heading, paths, path: list } = formKinds[form.kind];
  const fields = own?.fields ?? fieldsFor(form, context);
  const entry = useEntry({
    fields,
    initial: start.known,
    typed: start.typed ?? start.saved,
    check: form.check,
  });
  const { getValues, reset, subscribe, handleSubmit, watch } = entry.form;
  const [kept, setKept] = useState<Kept>({ state: 'untouched' });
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
        base: start.saved ?? (start.typed ? {} : getValues()),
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
  const next = nextAfter?.({ childId, date }, context);
  const { state, reference, refusal, merged } = kept;
  const fieldErrors = refusal instanceof Refusal ? refusal.errors : [];
  const showRefusal = useEffectEvent(() => entry.showErrors(fieldErrors));
  useEffect(() => showRefusal(), [refusal]);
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

  const submit = (thenNext: boolean) =>
    handleSubmit(() => {
      setGoingOn(thenNext);
      return keeper.submit(entry.entered().values);
    });
  const leave = () => void keeper.saveDraft().then(() => goTo(list));
  return (
    <>
      {state === 'closed' && (
        <Closed
          form={form}
          path={formsPath(homeId, form.kind, id)}
          page={ofHome(paths.print)}
          read={getValues}
          forget={() => keeper.forget()}
        />
      )}
      <EntryForm
        entry={{ ...entry, sending: state === 'sending' || state === 'closed' }}
        place={`/api/forms/providers/${homeId}`}
        onSubmit={submit(false)}
        layout={
          <>
            {own ? own.layout(watch()) : <Parts form={form} fields={fields} />}
            {merged && <Merged fields={fields} dropped={merged} />}
            {refusal !== undefined && fieldErrors.length === 0 && <Failure error={refusal} />}
            <Box
              sx={{
                position: 'sticky',
                bottom: { xs: 64, md: 0 },
                minHeight: 28,
                py: 0.5,
                pointerEvents: 'none',
                textAlign: 'right',
              }}
            >
              <Muted
                role="status"
                component="span"
                sx={{
                  bgcolor: 'background.default',
                  borderRadius: 1,
                  px: 1,
                  py: 0.5,
                  '&:empty': { p: 0 },
                }}
              >
                {t(progress[state] ?? '')}
              </Muted>
            </Box>
          </>
        }
      >
        {next && (
          <Button variant="contained" onClick={() => void submit(true)()}>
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
