import type { TrainingProgress } from '@hearth/provider-records-contract';
import {
  Box,
  Card,
  Inline,
  Loaded,
  Muted,
  Status,
  t,
  Typography,
  useHomeId,
  useRead,
} from '@hearth/web';
import { Bar } from '@hearth/web/records';

function Progress(progress: TrainingProgress) {
  const { memberName, hours, requiredHours, hoursLeft, dueDate, over } = progress;
  const left = over
    ? t('Ended {{hoursLeft}} short', { hoursLeft })
    : t('{{hoursLeft}} more to go', { hoursLeft });
  const { instructorLedHours: led, requiredInstructorLedHours: requiredLed } = progress;
  return (
    <Card>
      <Inline sx={{ justifyContent: 'space-between' }}>
        <Typography sx={{ fontWeight: 600 }}>{memberName}</Typography>
        <Status tone={hoursLeft > 0 ? 'waiting' : 'done'}>
          {hoursLeft > 0 ? left : t('Complete')}
        </Status>
      </Inline>
      <Bar share={hoursLeft > 0 ? 1 - hoursLeft / requiredHours : 1} />
      <Muted>
        {t('{{hours}} of {{requiredHours}} hours, due {{dueDate, day}}', {
          hours,
          requiredHours,
          dueDate,
        })}
      </Muted>
      {led < requiredLed && (
        <Muted>
          {t('{{led}} of {{requiredLed}} hours with an instructor', { led, requiredLed })}
        </Muted>
      )}
    </Card>
  );
}

/** Where each caregiver stands in this training year. */
export function TrainingHours() {
  const hours = useRead('/api/provider-records/providers/{providerId}/training-hours', {
    path: { providerId: useHomeId() },
  });
  return (
    <Loaded query={hours}>
      {({ items }) =>
        items.length > 0 && (
          <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: { sm: '1fr 1fr' } }}>
            {items.map((progress) => (
              <Progress key={progress.memberId} {...progress} />
            ))}
          </Box>
        )
      }
    </Loaded>
  );
}
