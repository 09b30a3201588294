import type { Check, ChildCalendar } from '@hearth/children-contract';
import { SEND_REQUESTS } from '@hearth/contracts';
import {
  Box,
  Card,
  Inline,
  Muted,
  Part,
  Rows,
  Status,
  t,
  term,
  Typography,
  useCan,
} from '@hearth/web';
import { FormButton } from '@hearth/web/records';

function Standing({ bookedDate, dueDate, today }: Check & { today: string }) {
  if (bookedDate)
    return <Status tone="done">{t('Booked for {{date, day}}', { date: bookedDate })}</Status>;
  return dueDate < today ? (
    <Status tone="overdue">{t('Was due on {{date, day}}', { date: dueDate })}</Status>
  ) : (
    <Status tone="neutral">{t('Due on {{date, day}}', { date: dueDate })}</Status>
  );
}

export function Checks({ checks, today }: ChildCalendar) {
  const writes = useCan(SEND_REQUESTS);
  if (checks.length === 0) return null;
  return (
    <Part title={t('Checkups')}>
      <Card flush>
        <Rows>
          {checks.map((check) => (
            <li key={check.kind}>
              <Inline sx={{ px: 2, py: 1.5 }}>
                <Box sx={{ flex: 1 }}>
                  <Typography sx={{ fontWeight: 600 }}>{term(check.kind)}</Typography>
                  <Muted>
                    {check.lastDate
                      ? t('The last one was on {{date, day}}.', { date: check.lastDate })
                      : t('None is on record. If you know of one, add it.')}
                  </Muted>
                  <Standing {...check} today={today} />
                </Box>
                {writes && (
                  <FormButton opens="add" rowId={check.kind} about={term(check.kind)}>
                    {t('Add')}
                  </FormButton>
                )}
              </Inline>
            </li>
          ))}
        </Rows>
      </Card>
    </Part>
  );
}
