import {
  addendumFields,
  MAX_NARRATIVE,
  type FormKindName,
  type FormRecord,
} from '@hearth/forms-contract';
import {
  announce,
  answer,
  call,
  isRefusal,
  Muted,
  pathQuery,
  queryClient,
  t,
  useHomeId,
} from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { useRef } from 'react';

export const noteText = {
  kind: 'text',
  required: true,
  multiline: true,
  max: MAX_NARRATIVE,
} as const;

interface AddendumProps {
  path: string;
  kind: FormKindName;
  reviewed: boolean;
  onSent: () => void;
}

export function AddendumForm({ path, kind, reviewed, onSent }: AddendumProps) {
  const hint = 'It is dated and signed with your name. The form itself never changes.';
  return (
    <>
      {reviewed && (
        <Muted>
          {t('This form has been reviewed. With an addendum, it goes back to the worker.')}
        </Muted>
      )}
      <FieldsForm
        renews
        draftName={`${path} addenda`}
        place={`/api/forms/providers/${useHomeId()}`}
        fields={{ text: { ...noteText, label: 'Addendum', hint }, ...addendumFields(kind) }}
        submitLabel={t('Add')}
        send={({ id, values }) =>
          answer(call('post', `${path}/addenda`, { body: { id, ...values } }))
        }
        onSent={() => {
          announce(t('Addendum added'));
          onSent();
        }}
      />
    </>
  );
}

/** A review covers what the form held when it was opened. What came since is pointed out first. */
export function useReview(path: string, notes: number) {
  const seen = useRef(notes);
  return async (body: object) => {
    try {
      await answer(call('post', `${path}/review`, { body: { ...body, notesSeen: seen.current } }));
      seen.current += 1;
    } catch (error) {
      if (isRefusal(error, 409)) {
        const { completed } = await queryClient.fetchQuery({
          ...pathQuery<FormRecord>(path),
          staleTime: 0,
        });
        seen.current = completed?.notes ?? seen.current;
      }
      throw error;
    }
  };
}

export function ReviewForm({ path, notes }: { path: string; notes: number }) {
  const review = useReview(path, notes);
  return (
    <FieldsForm
      renews
      draftName={`${path} review`}
      fields={{ text: { ...noteText, label: 'Review note', hint: 'The family can read it.' } }}
      submitLabel={t('Close as reviewed')}
      send={({ id, values }) => review({ id, ...values })}
      onSent={() => announce(t('Reviewed and closed'))}
    />
  );
}
