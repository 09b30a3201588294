import type { TrainingProgress } from '@hearth/contracts';
import {
  answer,
  api,
  Box,
  Card,
  Inline,
  Loaded,
  Muted,
  Status,
  t,
  Typography,
  useHomeId,
  useQuery,
} from '@hearth/web';

function Progress(progress: TrainingProgress) {
  const { memberName, hours, requiredHours, hoursLeft, dueDate } = progress;
  const { instructorLedHours: led, requiredInstructorLedHours: requiredLed } = progress;
  const share = hoursLeft > 0 ? Math.max(0, 1 - hoursLeft / requiredHours) : 1;
  return (
    <Card>
      <Inline sx={{ justifyContent: 'space-between' }}>
        <Typography sx={{ fontWeight: 600 }}>{memberName}</Typography>
        <Status tone={hoursLeft > 0 ? 'waiting' : 'done'}>
          {hoursLeft > 0 ? t('{{hoursLeft}} more to go', { hoursLeft }) : t('Complete')}
        </Status>
      </Inline>
      <Box aria-hidden sx={{ height: 8, my: 1.25, borderRadius: 1, bgcolor: 'primary.light' }}>
        <Box
          sx={{
            height: '100%',
            width: `${share * 100}%`,
            borderRadius: 1,
            bgcolor: 'primary.main',
          }}
        />
      </Box>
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
  const params = { path: { providerId: useHomeId() } };
  const hours = useQuery({
    queryKey: ['training-hours', params],
    queryFn: () =>
      answer(api.GET('/api/provider-records/providers/{providerId}/training-hours', { params })),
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
