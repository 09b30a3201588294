import { doseName, MISTAKE, type Count } from '@hearth/children-contract';
import {
  answer,
  Box,
  call,
  Card,
  Muted,
  Part,
  Rows,
  Status,
  t,
  term,
  Typography,
} from '@hearth/web';
import { ActionButton, useAsks } from '@hearth/web/records';
import { useChildPath } from '../child/current-children';
import { whenOf } from './words';

function CountRow({ count }: { count: Count }) {
  const { id, kind, quantity, expected, by, note, voidReason } = count;
  const path = `${useChildPath()}/medication-counts/${id}/voiding`;
  const what = `${term(kind)}: ${quantity}`;
  const reason = voidReason ? null : MISTAKE;
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', gap: 1, px: 2, py: 1.25 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography
          sx={{ fontWeight: 600, textDecoration: voidReason ? 'line-through' : undefined }}
        >
          {doseName(count)}. {what}
        </Typography>
        <Muted>{[whenOf(count, ''), by, note].filter(Boolean).join('. ')}</Muted>
        {voidReason && <Status tone="past">{t('Struck out')}</Status>}
        {expected !== null && expected !== quantity && (
          <Status tone="overdue">{t('The record expected {{expected}}', { expected })}</Status>
        )}
      </Box>
      {useAsks() && count.ours && (
        <ActionButton
          label={voidReason ? t('Restore') : t('Strike out')}
          about={what}
          act={() => answer(call('put', path, { body: { reason } }))}
        />
      )}
    </Box>
  );
}

export const Counts = ({ counts }: { counts: Count[] }) =>
  counts.length > 0 && (
    <Part title={t('Medication counts')}>
      <Card flush>
        <Rows>
          {counts.toReversed().map((count) => (
            <CountRow key={count.id} count={count} />
          ))}
        </Rows>
      </Card>
    </Part>
  );
