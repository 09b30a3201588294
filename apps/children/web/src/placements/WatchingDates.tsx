import type { Fields } from '@hearth/contracts';
import { Controls, useWatch } from '@hearth/web/forms';
import { useEffect, useEffectEvent } from 'react';

interface WatchingDatesProps {
  fields: Fields;
  onChange: (days: { beginDate?: string; endDate?: string }) => void;
}

/** A form's controls, for a screen whose words and warnings depend on the dates in them. */
export function WatchingDates({ fields, onChange }: WatchingDatesProps) {
  const [beginDate, endDate] = useWatch<Record<string, string>, ['beginDate', 'endDate']>({
    name: ['beginDate', 'endDate'],
  });
  const report = useEffectEvent(onChange);
  useEffect(
    () => report({ beginDate: beginDate || undefined, endDate: endDate || undefined }),
    [beginDate, endDate],
  );
  return <Controls fields={fields} />;
}
