import {
  callFields,
  confirmationFields,
  type Confirmation,
  type Offer,
  type Standing,
} from '@hearth/children-contract';
import { must, type Fields } from '@hearth/contracts';
import {
  announce,
  answer,
  api,
  keepPreviousData,
  Notice,
  readNow,
  readQuery,
  refreshAll,
  t,
  useQuery,
  useToday,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/forms';
import { useConfirming } from '@hearth/web/records';
import { useState } from 'react';
import { Phrases } from '../placements/Phrases';
import { MATCHES, wholeDays, type Days } from '../placements/PlacingForm';
import { canceledRespites, respiteQuestions } from '../placements/respite-questions';
import { WatchingDates } from '../placements/WatchingDates';
import { asInstant, asTyped, deadlineFields, usualDeadline } from './deadline';

interface OfferFormProps {
  offer: Offer;
  onClose: () => void;
}
type HomeFormProps = OfferFormProps & { home: Offer['homes'][number] };

const paramsOf = ({ id }: Offer) => ({ path: { id } });

const telling = (news: string, onClose: () => void) => ({
  onClose,
  onSent() {
    announce(news);
    onClose();
  },
});

export const CallForm = ({ offer, home, onClose }: HomeFormProps) => (
  <FieldsForm
    renews
    draftName={`call ${offer.id} ${home.id}`}
    fields={callFields}
    submitLabel={t('Log the call')}
    send={({ id, values }) =>
      answer(
        api.POST('/api/children/offers/{id}/calls', {
          params: paramsOf(offer),
          body: { ...values, id, homeId: home.id },
        }),
      )
    }
    {...telling(t('Changes saved'), onClose)}
  />
);

const withDeadline = ({ version, deadline }: Offer) => ({
  version,
  ...asTyped(new Date(deadline)),
});

export const DeadlineForm = ({ offer, onClose }: OfferFormProps) => (
  <FieldsForm
    fields={deadlineFields}
    editing={{
      record: withDeadline(offer),
      reread: () => readNow('/api/children/offers/{id}', paramsOf(offer)).then(withDeadline),
    }}
    submitLabel={t('Save')}
    send={({ values, version }) =>
      answer(
        api.PUT('/api/children/offers/{id}/deadline', {
          params: paramsOf(offer),
          body: { version, deadline: asInstant(values) },
        }),
      )
    }
    {...telling(t('Changes saved'), onClose)}
  />
);

export function ReopeningForm({ offer, onClose }: OfferFormProps) {
  const today = useToday();
  const [deadline] = useState(() => usualDeadline(offer.beginDate, today));
  return (
    <>
      <Notice tone="neutral">{t('Each home that has not said no is asked again.')}</Notice>
      <FieldsForm
        fields={deadlineFields}
        initial={deadline}
        submitLabel={t('Reopen')}
        send={({ values }) =>
          answer(
            api.POST('/api/children/offers/{id}/reopening', {
              params: paramsOf(offer),
              body: { version: offer.version, deadline: asInstant(values) },
            }),
          )
        }
        {...telling(t('The offer was sent'), onClose)}
      />
    </>
  );
}

/** It weighs the home for all the children, as Place here does for one. */
export function ConfirmingForm({
  offer,
  home,
  standings,
  onClose,
}: HomeFormProps & { standings: Standing[] }) {
  const { kind, children, endDate } = offer;
  const [first, ...others] = children.map(({ id }) => id);
  const beginDate =
    kind === 'Primary' && offer.beginDate < home.today ? home.today : offer.beginDate;
  const [days, setDays] = useState<Days>({ beginDate });
  const { confirming, question } = useConfirming();
  const { warnings = [], notes = [] } =
    useQuery({
      ...readQuery(MATCHES, {
        path: { childId: first ?? '' },
        query: {
          kind,
          home: home.id,
          with: others.join() || undefined,
          ...wholeDays({ ...days, endDate: endDate ?? undefined }),
        },
      }),
      placeholderData: keepPreviousData,
    }).data?.items[0] ?? {};

  const moving = kind === 'Primary' ? standings.filter(({ placementId }) => placementId) : [];
  const respites = moving.flatMap(({ name, respites: own }) =>
    own
      .filter(({ providerId }) => providerId !== home.id)
      .map((one) => ({ ...one, place: `${one.place} (${name})` })),
  );
  const own: Fields = {
    beginDate: must(confirmationFields.beginDate),
    ...(moving.length > 0 && { reasonForMove: confirmationFields.reasonForMove }),
    ...(warnings.length > 0 && {
      overrideReason: {
        ...must(confirmationFields.overrideReason),
        missing: 'There are warnings about this home. Give a reason to go on',
      },
    }),
  };
  const fields = { ...own, ...respiteQuestions(respites, home.today) };
  return (
    <>
      <Notice tone="neutral">
        {kind === 'Respite'
          ? t('This books the respite, and thanks the other homes.')
          : t('This enters the placement, and thanks the other homes.')}
        {moving.map(({ id, name, place }) => (
          <div key={id}>
            {t('{{name}} moves: the placement with {{place}} ends on the begin date.', {
              name,
              place: place ?? '',
            })}
          </div>
        ))}
      </Notice>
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
        draftName={`confirm ${offer.id} ${home.id}`}
        fields={fields}
        layout={<WatchingDates fields={fields} onChange={setDays} />}
        initial={{ beginDate }}
        submitLabel={t('Confirm this home')}
        send={({ values }) => {
          const entered = Object.fromEntries(
            Object.entries(values).filter(([name]) => name in own),
          );
          const body = {
            ...(entered as unknown as Confirmation),
            homeId: home.id,
            cancelRespites: canceledRespites(respites, values),
          };
          // A refusal may be about a warning that is new since the form opened.
          return confirming((confirmed) =>
            answer(
              api.POST('/api/children/offers/{id}/confirmation', {
                params: paramsOf(offer),
                body: { ...body, confirmed },
              }),
            ),
          ).catch((error: unknown) => refreshAll().then(() => Promise.reject(error)));
        }}
        {...telling(t('The home is confirmed'), onClose)}
      />
      {question}
    </>
  );
}
