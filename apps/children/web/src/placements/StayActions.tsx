import type { Stay } from '@hearth/children-contract';
import { answer, api, t } from '@hearth/web';
import { ActionButton, FormButton, useOwner } from '@hearth/web/records';
import { STAY } from './StayForm';

/** What staff can do to a placement or a respite. */
export function StayActions({ stay, about }: { stay: Stay; about: string }) {
  const { id, version, kind, place, ended, state, reopenable } = stay;
  const params = { path: { childId: useOwner().childId ?? '', id } };
  return (
    <>
      {state !== 'canceled' && state !== 'mistaken' && (
        <>
          <FormButton opens="edit" rowId={id} about={about}>
            {t('Edit')}
          </FormButton>
          <FormButton opens="end" rowId={id} about={about}>
            {ended ? t('Change the end') : t('End')}
          </FormButton>
        </>
      )}
      {reopenable && (
        <ActionButton
          label={t('Reopen')}
          about={about}
          ask={{
            title: t('Take back the end?'),
            text:
              kind === 'Respite'
                ? t('The respite with {{place}} is on again, as it was booked.', { place })
                : t(
                    "The placement with {{place}} goes on, with its agreement and its respites. That home can open the child's records again.",
                    { place },
                  ),
          }}
          act={() => answer(api.POST(`${STAY}/reopening`, { params, body: { version } }))}
          done={t('Changes saved')}
        />
      )}
    </>
  );
}
