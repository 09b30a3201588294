import { correctionFields, endingFields, type Stay } from '@hearth/contracts';
import { announce, answer, api, Muted, t, useToday } from '@hearth/web';
import { FieldsForm, useOwner } from '@hearth/web/records';

const respiteFields = {
  ...correctionFields,
  endDate: { ...endingFields.endDate, label: 'Last day' },
} as const;

export function StayForm({
  stay,
  ending,
  reread,
  onClose,
}: {
  stay: Stay;
  ending: boolean;
  reread: () => Promise<Stay>;
  onClose: () => void;
}) {
  const params = { path: { childId: useOwner().childId ?? '', id: stay.id } };
  const today = useToday();
  const path = '/api/children/children/{childId}/placements/{id}';
  const ended = (one: Stay) => ({ ...one, endDate: one.ended ? one.endDate : today });
  const shared = {
    draftName: `${ending} ${stay.id}`,
    onClose,
    onSent() {
      announce(ending ? t('The placement has ended') : t('Changes saved'));
      onClose();
    },
  };
  if (!ending) {
    return (
      <FieldsForm
        {...shared}
        fields={stay.kind === 'Respite' && !stay.ended ? respiteFields : correctionFields}
        editing={{ record: stay, reread }}
        submitLabel={t('Save')}
        send={({ values, version }) =>
          answer(api.PUT(path, { params, body: { ...values, version } }))
        }
      />
    );
  }
  return (
    <>
      {!stay.ended && (
        <Muted>
          {t("From the moment you save, {{place}} can no longer open this child's records.", {
            place: stay.place,
          })}{' '}
          {stay.beginDate > today
            ? t('It has not begun, so this cancels it.')
            : stay.kind === 'Primary' && t('Respites that have not begun are canceled.')}
        </Muted>
      )}
      <FieldsForm
        {...shared}
        fields={endingFields}
        editing={{ record: ended(stay), reread: () => reread().then(ended) }}
        submitLabel={stay.ended ? t('Save') : t('End placement')}
        send={({ values, version }) =>
          answer(api.POST(`${path}/end`, { params, body: { ...values, version } }))
        }
      />
    </>
  );
}
