import { refereeFields, type ChecklistItem } from '@hearth/provider-records-contract';
import { announce, answer, api, t } from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';
import { HOME, useHomeParams } from '../checks/calls';
import { keyOf } from '../checks/standing';

export function AskReference({ item, onClose }: { item: ChecklistItem; onClose: () => void }) {
  const { typeId, subjectId } = item;
  const { ofHome: params } = useHomeParams();
  return (
    <FieldsForm
      draftName={`referee ${keyOf(item)}`}
      fields={refereeFields}
      submitLabel={t('Ask them')}
      send={({ id, values }) =>
        answer(
          api.POST(`${HOME}/checklist/references`, {
            params,
            body: { id, typeId, subjectId, ...values },
          }),
        )
      }
      onSent={() => {
        announce(t('Saved'));
        onClose();
      }}
      onClose={onClose}
    />
  );
}
