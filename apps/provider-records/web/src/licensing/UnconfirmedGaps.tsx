import { EDIT_RECORDS, type Values } from '@hearth/contracts';
import { licenseGaps } from '@hearth/provider-records-contract';
import { Inline, Notice, t, useCan, useHomeId, useQuery } from '@hearth/web';
import { ActionButton, changeRow, rowsQuery } from '@hearth/web/records';

/** Asks of each gap that an edit has left whether the home really had no license then. */
export function UnconfirmedGaps() {
  const owner = { homeId: useHomeId(), childId: null };
  const { data } = useQuery({ ...rowsQuery(licenseGaps, owner), enabled: useCan(EDIT_RECORDS) });
  const open = data?.items.filter((gap) => !gap.ended && !gap['confirmed']) ?? [];
  return open.map((gap) => {
    const save = (changes: Values) => () => changeRow(licenseGaps, owner, gap, changes);
    return (
      <Notice key={gap.id} tone="waiting">
        {t(
          'The license read “{{status, term}}” from {{from, day}} to {{to, day}}. Reports and audits count those days as unlicensed. Is that right?',
          {
            status: String(gap['status']),
            from: String(gap['beginDate']),
            to: String(gap['endDate']),
          },
        )}
        <Inline sx={{ mt: 1 }}>
          <ActionButton
            label={t('Yes, it was a real gap')}
            act={save({ confirmed: true })}
            done={t('The gap stays on record')}
          />
          <ActionButton
            label={t('No, it was in force')}
            act={save({ voidReason: t('Entered by mistake') })}
            done={t('The gap no longer counts')}
          />
        </Inline>
      </Notice>
    );
  });
}
