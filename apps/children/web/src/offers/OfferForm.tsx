import {
  childPaths,
  MOST_CHILDREN,
  offeredChildFields,
  offerFields,
  type NewOffer,
  type OfferDraft,
  type StayKind,
} from '@hearth/children-contract';
import { must, type Fields, type ValuesOf } from '@hearth/contracts';
import { announce, answer, api, Notice, Part, t, useGoTo, useToday } from '@hearth/web';
import { Controls, FieldsForm } from '@hearth/web/forms';
import { Grid } from '@hearth/web/records';
import { useState } from 'react';
import { asInstant, deadlineFields, usualDeadline } from './deadline';
import { ageAndGender } from './words';

interface OfferFormProps {
  kind: StayKind;
  company: OfferDraft['children'];
  homeIds: string[];
  days: { beginDate?: string; endDate?: string };
  /** The days and times are then the family's. */
  requestId: string | null;
  onClose: () => void;
}

const { beginDate, beginTime, endDate, endTime, length, school, note } = offerFields;

function termsOf(kind: StayKind, asked: boolean): Fields {
  if (kind === 'Primary') return { beginDate, beginTime, length, school };
  return asked ? {} : { beginDate, beginTime, endDate: must(endDate), endTime };
}

export function OfferForm({ kind, company, homeIds, days, requestId, onClose }: OfferFormProps) {
  const [goTo, today] = [useGoTo(), useToday()];
  const [deadline] = useState(() => usualDeadline(days.beginDate ?? today, today));
  const terms = termsOf(kind, requestId !== null);
  const fields: Fields = {
    children: {
      kind: 'rows',
      label: 'Children',
      noun: 'child',
      max: MOST_CHILDREN,
      fields: offeredChildFields,
    },
    ...terms,
    note,
    ...deadlineFields,
  };
  return (
    <FieldsForm
      draftName={`offer ${kind} ${company.map(({ id }) => id).join()}`}
      fields={fields}
      initial={{
        children: company,
        beginDate: days.beginDate ?? today,
        endDate: days.endDate,
        ...deadline,
      }}
      layout={
        <>
          <Notice tone="neutral">
            {t("Families read this, with each child's age and gender. Write no name and no race.")}
          </Notice>
          {company.map((child, index) => (
            <Part key={child.id} title={`${child.name} (${ageAndGender(child)})`}>
              <Controls fields={offeredChildFields} path={`children.${index}.`} />
            </Part>
          ))}
          <Part title={t('The stay')}>
            {requestId === null && (
              <Grid>
                <Controls fields={fields} names={Object.keys(terms)} />
              </Grid>
            )}
            <Controls fields={fields} names={['note']} />
            <Grid>
              <Controls fields={deadlineFields} />
            </Grid>
          </Part>
        </>
      }
      submitLabel={
        homeIds.length > 1
          ? t('Send to {{homes}} homes', { homes: homeIds.length })
          : t('Send to 1 home')
      }
      send={async ({ id, values }) => {
        const { deadlineTime, ...entered } = values as unknown as NewOffer &
          ValuesOf<typeof deadlineFields>;
        const body = {
          ...days,
          ...entered,
          ...{ id, kind, homeIds, requestId },
          ...(kind === 'Primary' && { endDate: null }),
          deadline: asInstant({ deadline: entered.deadline, deadlineTime }),
          children: entered.children.map((told, index) => ({
            ...told,
            id: company[index]?.id ?? '',
          })),
        };
        await answer(api.POST('/api/children/offers', { body }));
        return id;
      }}
      onSent={(id) => {
        announce(t('The offer was sent'));
        goTo(`${childPaths.offers}?id=${id}`, { replace: true });
      }}
      onClose={onClose}
    />
  );
}
