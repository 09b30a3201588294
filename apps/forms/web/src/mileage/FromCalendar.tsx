import type { CalendarTrip } from '@hearth/forms-contract';
import { Box, SelectInput, t, useHomeId, useRead } from '@hearth/web';
import { useWatch, type Typed } from '@hearth/web/forms';

export const useCalendarTrips = () =>
  useRead('/api/forms/providers/{providerId}/calendar-trips', {
    path: { providerId: useHomeId() },
  });

export function FromCalendar({ add }: { add: (trip: CalendarTrip) => void }) {
  const typed = (useWatch({ name: 'trips' }) ?? []) as Typed[];
  const trips = (useCalendarTrips().data?.items ?? []).filter(
    ({ date, purpose, childIds }) =>
      !typed.some(
        (trip) =>
          trip['date'] === date &&
          trip['purpose'] === purpose &&
          childIds.some((id) => (trip['childIds'] as string[]).includes(id)),
      ),
  );
  if (trips.length === 0) return null;
  const options = trips.map(({ date, purpose }, index) => ({
    value: String(index),
    label: t('{{date, day}}: {{purpose}}', { date, purpose }),
  }));
  return (
    <Box sx={{ flex: '1 1 100%', minWidth: 0 }}>
      <SelectInput
        label={t('Add a trip from the calendar')}
        value=""
        options={[{ value: '', label: t('Choose one') }, ...options]}
        onChange={({ target }) => add(trips[Number(target.value)] as CalendarTrip)}
      />
    </Box>
  );
}
