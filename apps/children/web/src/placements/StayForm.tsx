import {
  correctionFields,
  endingFields,
  placingFields,
  type Stay,
} from '@hearth/children-contract';
import { announce, answer, api, t } from '@hearth/web';
import { FieldsForm, useConfirming, useOwner } from '@hearth/web/records';

export const STAY = '/api/children/children/{childId}/placements/{id}';

const respiteFields = {
  ...correctionFields,
  endDate: { ...endingFields.endDate, label: 'Last day' },
  overrideReason: placingFields.overrideReason,
} as const;

export interface StayFormProps {
  stay: Stay;
  reread: () => Promise<Stay>;
  onClose: () => void;
}

/** Corrects a placement or a respite. */
export function StayForm({ stay, reread, onClose }: StayFormProps) {
  const params = { path: { childId: useOwner().childId ?? '', id: stay.id } };
  const { confirming, question } = useConfirming();
  return (
    <>
      <FieldsForm
        draftName={`false ${stay.id}`}
        fields={stay.kind === 'Respite' && !stay.ended ? respiteFields : correctionFields}
        editing={{ record: stay, reread }}
        submitLabel={t('Save')}
        send={({ values, version }) =>
          confirming((confirmed) =>
            answer(api.PUT(STAY, { params, body: { ...values, version, confirmed } })),
          )
        }
        onSent={() => {
          announce(t('Changes saved'));
          onClose();
        }}
        onClose={onClose}
      />
      {question}
    </>
  );
}
