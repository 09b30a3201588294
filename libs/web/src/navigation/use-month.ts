import { addDays, addMonths, capitalized } from '@hearth/contracts';
import { dateFormat } from '../language/format';
import { useToday } from '../session/home';
import { speak } from '../ui/announcements';
import { useUrlState } from './url-state';

const nameOf = (day: string) =>
  capitalized(
    dateFormat({ month: 'long', year: 'numeric', timeZone: 'UTC' }).format(new Date(day)),
  );

/** The month that the address names, or else the present one. */
export function useMonth() {
  const { search, change } = useUrlState();
  const today = useToday();
  const named = /^(19|2[01])\d\d-(0[1-9]|1[0-2])$/.exec(search.get('month') ?? '')?.[0];
  const month = named ?? today.slice(0, 7);
  const first = `${month}-01`;
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter((day) =>
    day.startsWith(month),
  );
  const turn = (by: number) => () => {
    const next = addMonths(first, by);
    change({ month: next.slice(0, 7), page: null }, { replace: true });
    speak(nameOf(next));
  };
  return {
    name: nameOf(first),
    first,
    last: days.at(-1) ?? first,
    days,
    earlier: turn(-1),
    later: turn(1),
  };
}
