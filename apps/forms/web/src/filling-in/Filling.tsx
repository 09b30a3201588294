import { formKinds, formPaths, partsIn } from '@hearth/forms-contract';
import { announce, Button, Failure, Refusal, signal, t, useGoTo } from '@hearth/web';
import { EntryForm, FilesCanWait } from '@hearth/web/forms';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type BaseSyntheticEvent,
  type ComponentType,
  type ReactNode,
} from 'react';
import { formsPath } from '../lists/forms-path';
import { Closed } from './Closed';
import { DraftMerge } from './DraftMerge';
import { NoEnter } from './NoEnter';
import { Parts } from './Parts';
import { Progress } from './Progress';
import { Queued, Sent, type SentForm } from './outcomes';
import { useFilling, type FillingProps, type FillingState, type Whereabouts } from './use-filling';

interface FillingFormProps {
  filling: FillingState<Whereabouts>;
  /** In place of the form's parts, one under another. */
  layout?: ReactNode;
  /** In place of the usual words, once it is sent. */
  receipt?: (sent: SentForm) => ReactNode;
  /** The form to fill in after this one, and whom it is about. */
  next?: { name: string; path: string };
  /** The screen that led here, if that is no list of forms. */
  back?: { label: string; path: string };
  /** A question to ask before it is submitted as it now is. */
  Doubt?: ComponentType<{ onSubmit: () => void; onClose: () => void }>;
}

export function FillingForm({ filling, layout, receipt, next, back, Doubt }: FillingFormProps) {
  const { form, id, lead, entry, keeper, kept, homeId, viewPage } = filling;
  const { fields } = entry;
  const { getValues, handleSubmit } = entry.form;
  const goTo = useGoTo();
  const [asking, setAsking] = useState(false);
  const [goingOn, setGoingOn] = useState(false);
  const { state, reference, refusal, clashes } = kept;
  const fieldErrors = refusal instanceof Refusal ? refusal.errors : [];
  const showRefusal = useEffectEvent(() => entry.showErrors(fieldErrors));
  useEffect(() => showRefusal(), [refusal]);
  // A merge is brought into view when it stops a submission, and never takes the keys from someone who is typing.
  const merge = useRef<HTMLElement>(null);
  const submitted = useRef(state === 'sending' || Boolean(clashes));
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

  const onward = next ? { ...next, label: t('Go to {{name}}', { name: next.name }) } : back;
  const nextButton = onward && (
    <Button variant="contained" href={onward.path}>
      {onward.label}
    </Button>
  );
  if (state === 'sent')
    return <Sent {...{ form, id, receipt }} reference={reference ?? ''} next={nextButton} />;
  if (state === 'queued')
    return <Queued form={form} next={nextButton} onEdit={() => void keeper.saveDraft()} />;

  function send() {
    setAsking(false);
    submitted.current = true;
    return keeper.submit(entry.entered().values);
  }
  async function submit(thenNext: boolean, event: BaseSyntheticEvent) {
    event.preventDefault();
    if (clashes) return merge.current?.focus();
    setGoingOn(thenNext);
    await handleSubmit(() => (Doubt ? setAsking(true) : send()))(event);
  }
  function leave() {
    if (clashes?.length) merge.current?.focus();
    else
      void keeper
        .saveDraft()
        .then(() =>
          goTo(back?.path ?? (signal.get() ? formKinds[form.kind].path : formPaths.index)),
        );
  }

  return (
    <FilesCanWait value>
      {lead}
      {state === 'closed' && (
        <Closed
          kind={form.kind}
          fields={fields}
          path={formsPath(homeId, form.kind, id)}
          page={viewPage}
          read={() => ({ base: keeper.base, typed: getValues() })}
          forget={() => keeper.forget()}
        />
      )}
      {asking && Doubt && <Doubt onSubmit={() => void send()} onClose={() => setAsking(false)} />}
      <EntryForm
        entry={{ ...entry, sending: state === 'sending' || state === 'closed' }}
        place={`/api/forms/providers/${homeId}`}
        onSubmit={(event) => submit(false, event)}
        layout={
          <>
            {layout ?? (
              <Parts form={{ parts: partsIn(filling.context.state, form) }} fields={fields} />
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
    </FilesCanWait>
  );
}

/** For a kind of form that needs nothing of its own. */
export const Filling = (props: FillingProps) => <FillingForm filling={useFilling(props)} />;
