import { endingFields, type Standing, type Stay } from '@hearth/children-contract';
import type { Fields, ValuesOf } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  Loaded,
  Muted,
  Notice,
  t,
  useGoTo,
  useLocation,
  useToday,
} from '@hearth/web';
import { Controls, useWatch } from '@hearth/web/forms';
import { FieldsForm, useConfirming, useOwner } from '@hearth/web/records';
import { useState } from 'react';
import { useStanding } from '../child/use-standing';
import { STAY, type StayFormProps } from './StayForm';
import { canceledRespites, respiteQuestions } from './respite-questions';

function Consequence({ stay }: { stay: Stay }) {
  const { place, earlierPlace, ended, state } = stay;
  if (useWatch({ name: 'mistaken' })) {
    if (!earlierPlace && !ended && stay.kind === 'Primary')
      return (
        <Notice tone="waiting">
          {t(
            'The child will have no placement. To put them back in an earlier one, choose Reopen beside it.',
          )}
        </Notice>
      );
    return (
      earlierPlace && (
        <Notice tone="neutral">
          {ended
            ? t('Its days go back to the placement with {{place}}.', { place: earlierPlace })
            : t(
                'This undoes the move. The placement with {{place}} goes on, with its agreement and its respites.',
                { place: earlierPlace },
              )}
        </Notice>
      )
    );
  }
  if (ended) return null;
  return (
    <Muted>
      {state === 'booked'
        ? t('It has not begun, so this cancels it.')
        : t("From the moment you save, {{place}} can no longer open this child's records.", {
            place,
          })}
    </Muted>
  );
}

function Form({ stay, child, reread, onClose }: StayFormProps & { child: Standing }) {
  const [today, goTo, { pathname }] = [useToday(), useGoTo(), useLocation()];
  const [respites] = useState(() =>
    stay.id === child.placementId
      ? child.respites.filter(({ providerId }) => !providerId || providerId !== child.providerId)
      : [],
  );
  const fields: Fields = { ...endingFields, ...respiteQuestions(respites, today) };
  const words =
    stay.kind === 'Respite'
      ? {
          button: t('End respite'),
          undone: t('The respite is undone'),
          ended:
            stay.state === 'booked' ? t('The respite is canceled') : t('The respite has ended'),
        }
      : {
          button: t('End placement'),
          undone: t('The placement is undone'),
          ended: t('The placement has ended'),
        };
  const ended = (one: Stay) => ({ ...one, endDate: one.ended ? one.endDate : today });
  const { confirming, question } = useConfirming();
  return (
    <>
      <FieldsForm
        draftName={`true ${stay.id}`}
        fields={fields}
        layout={
          <>
            <Controls fields={fields} />
            <Consequence stay={stay} />
          </>
        }
        editing={{ record: ended(stay), reread: () => reread().then(ended) }}
        submitLabel={stay.ended ? t('Save') : words.button}
        send={async ({ values, version }) => {
          const { endDate, reasonForMove, reasonShared, behaviors, mistaken } = values as ValuesOf<
            typeof endingFields
          >;
          const cancelRespites = canceledRespites(respites, values);
          const body = {
            endDate,
            reasonForMove,
            reasonShared,
            behaviors,
            mistaken,
            cancelRespites,
            version,
          };
          const params = { path: { childId: child.id, id: stay.id } };
          await confirming((confirmed) =>
            answer(api.POST(`${STAY}/end`, { params, body: { ...body, confirmed } })),
          );
          return mistaken;
        }}
        onSent={(mistaken) => {
          announce(mistaken ? words.undone : words.ended);
          // The home that is chosen may no longer have this child at all.
          if (mistaken) goTo(`${pathname}?child=${child.id}&provider=`, { replace: true });
          else onClose();
        }}
        onClose={onClose}
      />
      {question}
    </>
  );
}

/** Ends a stay, changes its end, or undoes it as a mistake. */
export const EndingForm = (props: StayFormProps) => (
  <Loaded query={useStanding(useOwner().childId ?? '')}>
    {(child) => <Form {...props} child={child} />}
  </Loaded>
);
