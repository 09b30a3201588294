import {
  childPaths,
  offeredChildFields,
  offerFields,
  type NewOffer,
  type OfferDraft,
  type StayKind,
} from '@hearth/children-contract';
import { must, type Fields, type ValuesOf } from '@hearth/contracts';
import { announce, answer, api, Notice, Part, Refusal, t, useGoTo, useToday } from '@hearth/web';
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

type Child = OfferFormProps['company'][number];

const TOLD = ['strengths', 'needs', 'rate'] as const;
type Told = (typeof TOLD)[number];

/** A field goes by its child, and not by a position, so what is typed stays theirs when a sibling joins or leaves. */
const nameFor = (name: string, { id }: Child) => `${name}-${id}`;

const ofEach = <Value,>(company: Child[], valueOf: (name: Told, child: Child) => Value) =>
  Object.fromEntries(
    company.flatMap((child) => TOLD.map((name) => [nameFor(name, child), valueOf(name, child)])),
  );

/** The server names a child's field by position, as `children.0.needs`. */
function atOwnFields(error: unknown, company: Child[]) {
  if (!(error instanceof Refusal)) return error;
  const errors = error.errors.map((one) => {
    const [, at, name] = one.field.split('.');
    const child = company[Number(at)];
    return child && name ? { ...one, field: nameFor(name, child) } : one;
  });
  return new Refusal(error.status, error, errors);
}

export function OfferForm({ kind, company, homeIds, days, requestId, onClose }: OfferFormProps) {
  const [goTo, today] = [useGoTo(), useToday()];
  const [deadline] = useState(() => usualDeadline(days.beginDate ?? today, today));
  const terms = termsOf(kind, requestId !== null);
  const fields: Fields = {
    ...ofEach(company, (name) => offeredChildFields[name]),
    ...terms,
    note,
    ...deadlineFields,
  };
  return (
    <FieldsForm
      draftName={`offer ${kind} ${company[0]?.id} ${requestId}`}
      fields={fields}
      initial={{
        ...ofEach(company, (name, child) => child[name]),
        beginDate: days.beginDate ?? today,
        endDate: days.endDate,
        ...deadline,
      }}
      layout={
        <>
          <Notice tone="neutral">
            {t("Families read this, with each child's age and gender. Write no name and no race.")}
          </Notice>
          {company.map((child) => (
            <Part key={child.id} title={`${child.name} (${ageAndGender(child)})`}>
              <Controls fields={fields} names={TOLD.map((name) => nameFor(name, child))} />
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
        const valuesOf = (names: readonly string[], from = (name: string) => name) =>
          Object.fromEntries(names.map((name) => [name, values[from(name)]]));
        const body = {
          ...days,
          ...valuesOf([...Object.keys(terms), 'note']),
          ...{ id, kind, homeIds, requestId },
          ...(kind === 'Primary' && { endDate: null }),
          deadline: asInstant(values as ValuesOf<typeof deadlineFields>),
          children: company.map((child) => ({
            ...valuesOf(TOLD, (name) => nameFor(name, child)),
            id: child.id,
          })),
        } as NewOffer;
        await answer(api.POST('/api/children/offers', { body })).catch((error: unknown) => {
          throw atOwnFields(error, company);
        });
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
