import { amongNamed, BROWSE_HOMES, can, roleLabels, type Fields } from '@hearth/contracts';
import { sealedCaseFields, sealReasonFields, type SealedCase } from '@hearth/gateway-contract';
import {
  announce,
  answer,
  api,
  Loaded,
  t,
  useCaller,
  useRead,
  useUrlState,
  type Answer,
} from '@hearth/web';
import { FieldsForm, Sheet } from '@hearth/web/records';

type Colleague = Answer<'/api/colleagues'>['items'][number];

/** Someone who is named, and has been locked since, can still be taken off. */
function staffChoice(colleagues: Colleague[], named: SealedCase['staff'] = []) {
  const offered = colleagues
    .filter((one) => can(one, BROWSE_HOMES))
    .map(({ id, name, roles }) => ({
      id,
      name: `${name} (${roles.map((role) => t(roleLabels[role])).join(', ')})`,
    }));
  const gone = named.filter(({ id }) => !offered.some((one) => one.id === id));
  return {
    staffIds: {
      kind: 'choices',
      label: t('Who sees it'),
      required: true,
      hint: "To all other staff it does not exist. Name the home's worker, if they are to go on with it, and someone who pays its claims.",
      ...amongNamed([...offered, ...gone]),
    },
  } as const satisfies Fields;
}

function NewSeal({ colleagues, onClose }: { colleagues: Colleague[]; onClose: () => void }) {
  const { search, oneOf } = useUrlState();
  const number = search.get('number');
  return (
    <FieldsForm
      draftName={`seal ${number}`}
      fields={{ ...sealedCaseFields, ...sealReasonFields, ...staffChoice(colleagues) }}
      initial={{ of: oneOf('of', ['child', 'home']), number, staffIds: [useCaller().id] }}
      submitLabel={t('Seal')}
      send={({ id, values }) => answer(api.POST('/api/sealed-cases', { body: { ...values, id } }))}
      onSent={() => {
        announce(t('The case is sealed'));
        onClose();
      }}
      onClose={onClose}
    />
  );
}

interface SealFormProps {
  /** Absent for a new one. */
  editing?: { seal: SealedCase; reread: () => Promise<SealedCase> };
  onClose: () => void;
}

const withIds = (seal: SealedCase) => ({ ...seal, staffIds: seal.staff.map(({ id }) => id) });

export function SealForm({ editing, onClose }: SealFormProps) {
  return (
    <Sheet
      title={editing ? (editing.seal.name ?? editing.seal.reference) : t('Seal a case')}
      onClose={onClose}
    >
      <Loaded query={useRead('/api/colleagues')}>
        {({ items }) => {
          if (!editing) return <NewSeal colleagues={items} onClose={onClose} />;
          const { seal, reread } = editing;
          return (
            <FieldsForm
              draftName={`seal ${seal.id}`}
              fields={
                {
                  ...(seal.reason !== null && sealReasonFields),
                  ...staffChoice(items, seal.staff),
                } as ReturnType<typeof staffChoice>
              }
              editing={{ record: withIds(seal), reread: () => reread().then(withIds) }}
              submitLabel={t('Save')}
              send={({ values, version }) =>
                answer(
                  api.PUT('/api/sealed-cases/{id}', {
                    params: { path: { id: seal.id } },
                    body: { ...values, version },
                  }),
                )
              }
              onSent={() => {
                announce(t('Changes saved'));
                onClose();
              }}
              onClose={onClose}
            />
          );
        }}
      </Loaded>
    </Sheet>
  );
}
