import {
  placingFields,
  type Match,
  type NewPlacement,
  type Standing,
  type StayKind,
} from '@hearth/children-contract';
import type { Fields, Values } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  keepPreviousData,
  Notice,
  readQuery,
  refreshAll,
  t,
  useGoTo,
  useQuery,
  useToday,
} from '@hearth/web';
import { FieldsForm, useConfirming } from '@hearth/web/records';
import { useState } from 'react';
import { recordOf } from '../search/FindChildren';
import { Phrases } from './Phrases';
import { WatchingDates } from './WatchingDates';
import { canceledRespites, respiteQuestions } from './respite-questions';

export const MATCHES = '/api/children/children/{childId}/matches';

export interface Days {
  beginDate?: string;
  endDate?: string;
}

export interface Placing {
  child: Standing;
  kind: StayKind;
  days: Days;
}

/** A year that is half typed is no date to look for a bed on. */
const whole = (date = '') => (/^(19|2[01])\d\d-/.test(date) ? date : undefined);

export const wholeDays = ({ beginDate, endDate }: Days): Days => ({
  beginDate: whole(beginDate),
  endDate: whole(endDate),
});

export const matchQuery = ({ child, kind, days }: Placing, home?: string) =>
  readQuery(MATCHES, { path: { childId: child.id }, query: { kind, home, ...wholeDays(days) } });

function fieldsOf(
  kind: StayKind,
  { ours, moves, warned }: Record<'ours' | 'moves' | 'warned', boolean>,
): Fields {
  const {
    placeName,
    placeType,
    beginDate,
    endDate,
    levelOfCare,
    rate,
    reasonForMove,
    overrideReason,
  } = placingFields;
  return {
    ...(!ours && {
      placeName: { ...placeName, required: true },
      placeType: { ...placeType, required: true },
    }),
    beginDate,
    endDate:
      kind === 'Respite'
        ? { ...endDate, label: 'Last day', required: true }
        : { ...endDate, hint: 'Only for a stay that is already over.' },
    levelOfCare,
    ...(ours && { rate }),
    ...(moves && { reasonForMove }),
    ...(warned && {
      overrideReason: {
        ...overrideReason,
        required: true,
        missing: 'There are warnings about this home. Give a reason to go on',
      },
    }),
  };
}

export function PlacingForm({
  child,
  kind,
  days: sought,
  home,
  onClose,
}: Placing & { home?: Pick<Match, 'id' | 'today'>; onClose: () => void }) {
  const [goTo, agencyToday] = [useGoTo(), useToday()];
  // Late at night, a home further west is still on the day before.
  const { id: homeId, today = agencyToday } = home ?? {};
  // As it was when the form opened, so that a placement made meanwhile is never ended unseen.
  const [{ placementId, place, respites }] = useState(child);
  const { confirming, question } = useConfirming();
  const [days, setDays] = useState(sought);
  const match = useQuery({
    ...matchQuery({ child, kind, days }, homeId),
    enabled: homeId !== undefined,
    placeholderData: keepPreviousData,
  }).data?.items[0];

  const past = days.endDate !== undefined && (kind === 'Primary' || days.endDate < today);
  const replaces = kind === 'Primary' && !past ? placementId : null;
  const { warnings = [], notes = [] } = (!past && match) || {};
  const elsewhere = replaces ? respites.filter(({ providerId }) => providerId !== homeId) : [];
  const own = fieldsOf(kind, {
    ours: Boolean(homeId),
    moves: kind === 'Primary' && placementId !== null,
    warned: warnings.length > 0,
  });
  const fields = { ...own, ...respiteQuestions(elsewhere, today) };

  async function send(id: string, values: Values) {
    const entered = Object.fromEntries(Object.entries(values).filter(([name]) => name in own));
    const body = {
      ...(entered as unknown as NewPlacement),
      ...{ id, kind, replaces },
      providerId: homeId ?? null,
      cancelRespites: canceledRespites(elsewhere, values),
    };
    // A refusal may be about a warning that is new since the page loaded.
    await confirming((confirmed) =>
      answer(
        api.POST('/api/children/children/{childId}/placements', {
          params: { path: { childId: child.id } },
          body: { ...body, confirmed },
        }),
      ),
    ).catch((error: unknown) => refreshAll().then(() => Promise.reject(error)));
    return kind === 'Respite' || past ? child.providerId : body.providerId;
  }

  const verb =
    kind === 'Respite'
      ? t('Save the respite')
      : past
        ? t('Add the past stay')
        : t('Place the child');
  return (
    <>
      {kind === 'Primary' && place && (
        <Notice tone="neutral">
          {past
            ? t(
                'With an end date this is no move: it joins the history, and the child stays with {{place}}.',
                { place },
              )
            : t('This is a move: the placement with {{place}} ends on the begin date.', { place })}
          {!past &&
            elsewhere.length < respites.length &&
            ` ${t('The respite in this home ends too.')}`}
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="waiting">
          <Phrases phrases={warnings} />
        </Notice>
      )}
      {notes.length > 0 && (
        <Notice tone="neutral">
          <Phrases phrases={notes} />
        </Notice>
      )}
      <FieldsForm
        draftName={`place ${child.id} ${kind} ${homeId}`}
        fields={fields}
        layout={<WatchingDates fields={fields} onChange={setDays} />}
        initial={{
          beginDate: (sought.beginDate !== agencyToday && sought.beginDate) || today,
          endDate: sought.endDate,
          levelOfCare: child.levelOfCare,
        }}
        submitLabel={verb}
        send={({ id, values }) => send(id, values)}
        onSent={(providerId) => {
          announce(t('Record added successfully'));
          goTo(recordOf(child.id, providerId), { replace: true });
        }}
        onClose={onClose}
      />
      {question}
    </>
  );
}
