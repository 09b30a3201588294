import type { Fields } from '@hearth/contracts';
import {
  householdStepFields,
  type HouseholdPart,
  type HouseholdStep,
} from '@hearth/provider-records-contract';
import { announce, answer, call, readNow, Refusal, t, useToday } from '@hearth/web';
import { ActionButton, FieldsForm } from '@hearth/web/records';
import { HOME, useHomeParams } from '../checks/calls';

export type Entry = HouseholdStep[HouseholdPart][number];

const { members } = householdStepFields;

function fieldsFor(part: HouseholdPart, row?: Entry): Fields {
  if (row?.mayChange === 'birthDate') return { birthDate: members.birthDate };
  return part === 'members'
    ? { ...members, type: { ...members.type, options: ['Other Adult', 'Child'] } }
    : householdStepFields[part];
}

interface HouseholdFormProps {
  part: HouseholdPart;
  /** Without it, the form adds one. */
  row?: Entry;
  onClose: () => void;
}

export function HouseholdForm({ part, row, onClose }: HouseholdFormProps) {
  const { place, ofHome, providerId } = useHomeParams();
  const path = `${place}/checklist/household/${part}`;
  const unchanged = row && 'type' in row && { name: row.name, type: row.type };

  async function reread() {
    const step = await readNow(`${HOME}/checklist/household`, ofHome);
    const latest = step[part].find(({ id }) => id === row?.id);
    if (!latest) throw new Refusal(404, 'Not found');
    return latest;
  }
  return (
    <>
      <FieldsForm
        draftName={`household ${providerId} ${row?.id ?? part}`}
        fields={fieldsFor(part, row)}
        initial={part === 'pets' ? { quantity: 1 } : {}}
        editing={row && { record: row, reread }}
        today={useToday()}
        submitLabel={t('Save')}
        send={({ id, version, values }) =>
          answer(
            call('post', path, { body: { ...unchanged, ...values, id: row?.id ?? id, version } }),
          )
        }
        onSent={() => {
          announce(t('Saved'));
          onClose();
        }}
        onClose={onClose}
      />
      {row?.mayChange === 'all' && part !== 'addresses' && (
        <div>
          <ActionButton
            color="error"
            label={t('Remove')}
            ask={{
              title: t('Remove from your household?'),
              text: t('Its items will leave your checklist too.'),
            }}
            act={() => answer(call('post', `${path}/${row.id}/removal`, {}))}
            done={t('Removed')}
            onDone={onClose}
          />
        </div>
      )}
    </>
  );
}
