import { isAgency, oneOfNamed, type Fields } from '@hearth/contracts';
import {
  compileBuilt,
  formPaths,
  isStaffs,
  type Built,
  type FormContext,
  type Offered,
} from '@hearth/forms-contract';
import {
  Button,
  Empty,
  language,
  Loaded,
  Loading,
  Muted,
  Notice,
  t,
  Typography,
  useCaller,
  useUrlState,
  useWaiting,
} from '@hearth/web';
import { useEffect, useEffectEvent, useState } from 'react';
import { FillingForm } from '../filling-in/Filling';
import { FormFrame, NoChild, Opened } from '../filling-in/FormPage';
import { Opening, type Found } from '../filling-in/Opening';
import { fieldsFor } from '../filling-in/Parts';
import { useFilling, type FillingProps } from '../filling-in/use-filling';
import { usePeople } from '../filling-in/use-people';
import { BackToChecklist, wayBack } from '../licensing/BackToChecklist';
import { carriedOver } from '../licensing/carry-over';
import { useAsked, withSubject } from '../licensing/use-asked';
import { WhoReads } from './Standing';
import { prefilled, unsigned, withFiles, type OnRecord } from './prefill';
import { own, useOffered } from './use-offered';

const subjectField = { child: 'childId', member: 'memberId', home: undefined } as const;

function useOnRecord(context: FormContext): OnRecord {
  const [offered, { name }] = [useOffered().data as Offered, useCaller()];
  return { ...offered, context, author: name };
}

function CustomFilling(props: FillingProps) {
  const { form, context, start } = props;
  const { definition, designId } = form.built as Built;
  const [asked] = useState(useAsked(designId));
  const onRecord = useOnRecord(context);
  const subject = subjectField[definition.about];
  const chosen = { ...start.known, ...start.typed } as Record<string, unknown>;
  const members = onRecord.household.filter(
    // One person's earlier answers must not be filed under another.
    ({ id, active }) => (active && !asked.item?.earlier.length) || id === chosen['memberId'],
  );
  const fields: Fields = {
    ...fieldsFor(form, context),
    ...(subject === 'memberId' && {
      memberId: { ...oneOfNamed('Household member', members), radios: true },
    }),
  };
  const filling = useFilling(props, fields);
  const { getValues, setValue, subscribe } = filling.entry.form;

  /** What was filled in for one child follows the choice of another, unless it has been typed over. */
  const follow = useEffectEvent((was: unknown, now: unknown) => {
    const [before, after] = [was, now].map((id) => prefilled(definition, onRecord, id));
    for (const [name, value] of Object.entries(after ?? {}))
      if (name in fields && getValues(name) === before?.[name]) setValue(name, value);
  });
  useEffect(() => {
    if (!subject) return;
    let last = getValues(subject);
    return subscribe({
      formState: { values: true },
      callback() {
        const [was, now] = [last, getValues(subject)];
        last = now;
        if (now !== was) follow(was, now);
      },
    });
  }, [subject, getValues, subscribe]);
  if (asked.items.length === 0) return <FillingForm filling={filling} />;
  const { state, reference = '' } = filling.kept;
  return state === 'sent' ? (
    <BackToChecklist id={props.id} reference={reference} />
  ) : (
    <FillingForm filling={filling} back={wayBack()} />
  );
}

/** With no signal, a to-do that has been done is still listed, and would lead to a second form. */
function AlreadyWaiting({ id, designId }: { id: string; designId: string }) {
  const earlier = useWaiting(useCaller().id, 'custom-forms').find(
    (one) => one.id !== id && !one.sentAt && (one.form as Built | undefined)?.designId === designId,
  );
  return (
    earlier && (
      <Notice tone="waiting" action={<Button href={earlier.page}>{t('Open')}</Button>}>
        {t('Another one of these is on this device, and has not been sent yet.')}
      </Notice>
    )
  );
}

function Begun({ context, offered, ...found }: Found & { context: FormContext; offered?: Built }) {
  const { record, unsent } = found;
  // It stays on the version that it opened with, whatever is published meanwhile.
  const [built] = useState(() => (unsent?.form as Built | undefined) ?? record.built ?? offered);
  const [onRecord, people, caller] = [useOnRecord(context), usePeople(), useCaller()];
  const { search } = useUrlState();
  const member = search.get('member');
  const [{ item, items }] = useState(useAsked(built?.designId));
  if (!built || (isStaffs({ built }) && !isAgency(caller)))
    return (
      <Empty title={t('This form is not offered to this home')}>
        {t(
          'It may not be published yet. If your checklist asks for it, you can send a paper copy there.',
        )}
        <br />
        <Button href={formPaths.index}>{t('All forms')}</Button>
      </Empty>
    );
  const { definition } = built;
  if (definition.about === 'child' && context.children.length === 0) return <NoChild />;

  const [childId, memberId] = [people(context).childId, member ?? undefined];
  const subject = subjectField[definition.about];
  const facts = prefilled(definition, onRecord, subject && { childId, memberId }[subject]);
  const known = () => ({
    ...(item ? carriedOver(definition, item, facts) : facts),
    ...{ childId, memberId, subjectId: item?.subjectId },
  });
  const returned =
    record.returned && withFiles(unsigned(definition, record.returned), record.returnedFiles);
  return (
    <>
      {!offered && <Typography variant="h2">{own(definition.title)}</Typography>}
      {isStaffs({ built }) && (
        <WhoReads staffOnly={!(definition.shared && (offered ?? built).definition.shared)} />
      )}
      {own(definition.purpose) && !record.completed && <Muted>{own(definition.purpose)}</Muted>}
      <AlreadyWaiting id={found.id} designId={built.designId} />
      {item && item.earlier.length > 0 && !record.completed && (
        <Notice tone={item.reason ? 'waiting' : 'neutral'}>
          {t('Your earlier answers are filled in. Change what needs changing.')}{' '}
          <b style={{ whiteSpace: 'pre-wrap' }}>{item.reason}</b>
        </Notice>
      )}
      <Opened
        {...{ ...found, context, known }}
        record={{ ...record, returned }}
        form={withSubject(compileBuilt(built, language()), items)}
        filling={CustomFilling}
      />
    </>
  );
}

export function CustomForm() {
  const { search } = useUrlState();
  const designId = search.get('form');
  // An item's draft and earlier answers may be newer than the copy at hand.
  const afresh = !search.has('id') && (search.has('subject') || search.has('member'));
  const offered = useOffered({ afresh });
  const { item } = useAsked(designId);
  const waits = offered.isFetching && (afresh || (item && !search.has('id')));
  const latest = offered.data?.forms.find((form) => form.designId === designId);
  return (
    <FormFrame title={latest ? own(latest.definition.title) : t('Form')}>
      {(context) => (
        <Loaded query={offered}>
          {() =>
            waits ? (
              <Loading />
            ) : (
              <Opening kind="custom-forms" draftId={item?.draftId}>
                {(found) => <Begun {...found} context={context} offered={latest} />}
              </Opening>
            )
          }
        </Loaded>
      )}
    </FormFrame>
  );
}
