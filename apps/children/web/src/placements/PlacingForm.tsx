import {
  placingFields,
  type ChildSummary,
  type Fields,
  type Match,
  type NewPlacement,
  type StayKind,
} from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Box,
  Notice,
  refreshAll,
  say,
  t,
  useGoTo,
  useToday,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { useState } from 'react';
import { recordOf } from '../search/FindChildren';

export const Phrases = ({ phrases, color }: { phrases: Match['reasons']; color?: string }) => (
  <Box component="ul" sx={{ m: 0, pl: 2, color }}>
    {phrases.map((phrase, index) => (
      <li key={index}>{say(phrase)}</li>
    ))}
  </Box>
);

export interface Placing {
  child: ChildSummary;
  kind: StayKind;
}

export function PlacingForm({
  child,
  kind,
  home,
  onClose,
}: Placing & { home?: Match; onClose: () => void }) {
  const goTo = useGoTo();
  // As it was when the form opened, so that a placement made meanwhile is never ended unseen.
  const [{ placementId, place }] = useState(child);
  const replaces = kind === 'Primary' ? placementId : null;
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
  const warned = home !== undefined && home.warnings.length > 0;
  const fields: Fields = {
    ...(!home && {
      placeName: { ...placeName, required: true },
      placeType: { ...placeType, required: true },
    }),
    beginDate,
    endDate:
      kind === 'Respite'
        ? { ...endDate, label: 'Last day', required: true }
        : { ...endDate, hint: 'Only for a stay that is already over.' },
    levelOfCare,
    ...(home && { rate }),
    ...(replaces && { reasonForMove }),
    ...(warned && {
      overrideReason: {
        ...overrideReason,
        required: true,
        missing: 'There are warnings about this home. Give a reason to go on',
      },
    }),
  };
  async function send(id: string, values: object) {
    const past = kind === 'Primary' && 'endDate' in values && values.endDate;
    const body = {
      ...(values as NewPlacement),
      id,
      kind,
      providerId: home?.id ?? null,
      replaces: past ? null : replaces,
    };
    // A refusal may be about a warning that is new since the page loaded.
    await answer(
      api.POST('/api/children/children/{childId}/placements', {
        params: { path: { childId: child.id } },
        body,
      }),
    ).finally(refreshAll);
    return past ? null : body.providerId;
  }
  return (
    <>
      {replaces && (
        <Notice tone="neutral">
          {t('This is a move: the placement with {{place}} ends on the begin date.', {
            place: place ?? '',
          })}
        </Notice>
      )}
      {warned && (
        <Notice tone="waiting">
          <Phrases phrases={home.warnings} />
        </Notice>
      )}
      <FieldsForm
        draftName={`place ${child.id} ${kind} ${home?.id}`}
        fields={fields}
        initial={{ beginDate: useToday(), levelOfCare: child.levelOfCare }}
        submitLabel={kind === 'Respite' ? t('Save the respite') : t('Place the child')}
        send={({ id, values }) => send(id, values)}
        onSent={(providerId) => {
          announce(t('Record added successfully'));
          goTo(recordOf(child.id, kind === 'Respite' ? child.providerId : providerId), {
            replace: true,
          });
        }}
        onClose={onClose}
      />
    </>
  );
}
