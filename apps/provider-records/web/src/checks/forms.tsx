// The forms with which staff decide on an item.
import type { Row } from '@hearth/contracts';
import {
  appointmentFields,
  checks,
  reasonFields,
  resultFields,
  waiverFields,
  type ChecklistItem,
  type Submission,
} from '@hearth/provider-records-contract';
import { announce, answer, api, Muted, queryClient, t, useToday } from '@hearth/web';
import { FieldsForm, rowQuery, useOwner, WithRow } from '@hearth/web/records';
import { HOME, useHomeParams } from './calls';
import { keyOf } from './standing';

interface Closing {
  onClose: () => void;
}
type OfItem = Closing & { item: ChecklistItem };

const done = ({ onClose }: Closing, words: string) => ({
  onClose,
  onSent() {
    announce(words);
    onClose();
  },
});

const about = ({ typeId, subjectId }: ChecklistItem) => ({ typeId, subjectId });

function fieldsFor({ months }: ChecklistItem) {
  const hint = months
    ? t('If the paper gives none, leave this empty. Months that it then lasts: {{months}}.', {
        months,
      })
    : t('Leave this empty if it does not expire.');
  return { ...resultFields, endDate: { ...resultFields.endDate, hint } };
}

/** With `sent`, it accepts that. */
export function RecordCheck({ item, sent, ...closing }: OfItem & { sent?: Submission }) {
  const [{ ofHome: params, place }, today] = [useHomeParams(), useToday()];
  return (
    <FieldsForm
      {...{ place, today, ...done(closing, t('Recorded')) }}
      draftName={`check ${keyOf(item)} ${sent?.id}`}
      fields={fieldsFor(item)}
      // A paper bears its own date, and a result is never taken for granted.
      suggested={sent && { outcome: 'Passed', ...(sent.kind !== 'upload' && { date: today }) }}
      submitLabel={t('Save')}
      send={({ id, values }) =>
        answer(
          api.POST(`${HOME}/checks`, {
            params,
            body: { id, ...about(item), ...values, submissionId: sent?.id },
          }),
        )
      }
    />
  );
}

export function CorrectCheck({
  id,
  item,
  ...closing
}: Closing & { id: string; item?: ChecklistItem }) {
  const [{ of, place }, today, owner] = [useHomeParams(), useToday(), useOwner()];
  const reread = () => queryClient.fetchQuery({ ...rowQuery(checks, owner, id), staleTime: 0 });
  return (
    <WithRow section={checks} id={id}>
      {(record: Row) => (
        <FieldsForm
          {...{ place, today, ...done(closing, t('Changes saved')) }}
          draftName={`correct check ${id}`}
          fields={item ? fieldsFor(item) : resultFields}
          editing={{ record, reread }}
          submitLabel={t('Save')}
          send={({ values, version }) =>
            answer(api.PUT(`${HOME}/checks/{id}`, { params: of(id), body: { ...values, version } }))
          }
        />
      )}
    </WithRow>
  );
}

export function VoidCheck({ id, ...closing }: Closing & { id: string }) {
  const { of } = useHomeParams();
  return (
    <>
      <Muted>
        {t(
          'It stays on record, marked as void, and no longer counts. What was sent for it waits to be verified again.',
        )}
      </Muted>
      <FieldsForm
        {...done(closing, t('Changes saved'))}
        draftName={`void check ${id}`}
        fields={reasonFields}
        submitLabel={t('Void')}
        send={({ values: body }) =>
          answer(api.POST(`${HOME}/checks/{id}/voiding`, { params: of(id), body }))
        }
      />
    </>
  );
}

export function ReturnSent({ item, sent, ...closing }: OfItem & { sent: Submission }) {
  const { of } = useHomeParams();
  const isWaiver = sent.kind === 'waiver';
  const hint = isWaiver || item.staffOnly ? undefined : 'The family reads this, so say what to do.';
  return (
    <FieldsForm
      {...done(closing, isWaiver ? t('Declined') : t('Returned'))}
      draftName={`return ${sent.id}`}
      fields={{ reason: { ...reasonFields.reason, hint } }}
      submitLabel={isWaiver ? t('Decline') : t('Return')}
      send={({ values: body }) =>
        answer(api.POST(`${HOME}/checklist/submissions/{id}/return`, { params: of(sent.id), body }))
      }
    />
  );
}

export function AskWaiver({ item, ...closing }: OfItem) {
  const { ofHome: params } = useHomeParams();
  return (
    <FieldsForm
      {...done(closing, t('A supervisor has been asked'))}
      draftName={`waiver ${keyOf(item)}`}
      fields={waiverFields}
      submitLabel={t('Ask a supervisor')}
      send={({ id, values }) =>
        answer(
          api.POST(`${HOME}/checklist/waivers`, {
            params,
            body: { id, ...about(item), ...values },
          }),
        )
      }
    />
  );
}

export function SetVisit({ item, ...closing }: OfItem) {
  const { ofHome: params } = useHomeParams();
  return (
    <FieldsForm
      {...done(closing, t('The visit is set'))}
      draftName={`visit ${keyOf(item)}`}
      fields={appointmentFields}
      submitLabel={t('Save')}
      send={({ id, values }) =>
        answer(
          api.POST(`${HOME}/checklist/appointments`, {
            params,
            body: { id, ...about(item), ...values },
          }),
        )
      }
    />
  );
}
