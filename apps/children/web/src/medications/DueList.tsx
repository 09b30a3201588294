import { lacksTimes } from '@hearth/children-contract';
import { Button, Card, Muted, Rows, t, useUrlState } from '@hearth/web';
import { useState } from 'react';
import { DoseRow } from './DoseRow';
import type { Occasion } from './DoseSheet';
import { isRecent, keyOf, LATE_MS, slotsAround, standingOf, unscheduled } from './standing';
import type { KnownChild } from './use-doses';

/** The day's doses of some children, by the hour and then those that have none. */
export const occasionsOf = (children: KnownChild[], now: number): Occasion[] => [
  ...children.flatMap((child) => slotsAround(child, now)).toSorted((a, b) => a.slot.at - b.slot.at),
  ...children.flatMap((child) => unscheduled(child, now)),
];

function needsLook({ order, slot, doses }: Occasion, now: number) {
  if (doses.some(({ double, orderChanged, unsent }) => double || orderChanged || unsent))
    return true;
  if (isRecent({ doses }, now)) return true;
  return slot
    ? ['due', 'late'].includes(standingOf(slot, now))
    : Boolean(order && lacksTimes(order));
}

interface DueListProps {
  occasions: Occasion[];
  now: number;
  /** Without it, those that need no look are a tap away. */
  whole?: boolean;
}

export function DueList({ occasions, now, whole = false }: DueListProps) {
  const [all, setAll] = useState(whole);
  const opened = useUrlState().search.get('row');
  const next = occasions.find(({ slot }) => slot && standingOf(slot, now) === 'later');
  const isDue = ({ slot }: Occasion) => slot && standingOf(slot, now) === 'due';
  const isNext = (one: Occasion) =>
    next && one.slot?.at === next.slot?.at && !occasions.some(isDue);
  const isLate = ({ slot }: Occasion) => slot !== undefined && slot.at < now - LATE_MS;
  const shown = occasions
    .filter((one) => all || needsLook(one, now) || isNext(one) || keyOf(one) === opened)
    // What is due comes before what was forgotten, and no row moves when it is tapped.
    .toSorted((one, other) => (whole ? 0 : Number(isLate(one)) - Number(isLate(other))));
  const hidden = occasions.length - shown.length;
  return (
    <Card flush>
      <Rows>
        {shown.length === 0 && (
          <Muted component="li" sx={{ px: 2, py: 1.5 }}>
            {t('No dose is due right now.')}
          </Muted>
        )}
        {shown.map((occasion) => (
          <DoseRow key={keyOf(occasion)} {...occasion} now={now} />
        ))}
        {hidden > 0 && (
          <li>
            <Button fullWidth onClick={() => setAll(true)}>
              {t('Other and as-needed doses ({{hidden}})', { hidden })}
            </Button>
          </li>
        )}
      </Rows>
    </Card>
  );
}
