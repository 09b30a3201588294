import { phrased, type FieldError } from '@hearth/contracts';
import { refuse } from '@hearth/server/http';
import { presentPlacement, type History, type StoredStay } from './history';

export type Days = Pick<StoredStay, 'beginDate' | 'endDate'> & { closed?: boolean };

/** A stay as an entry, an edit or an import would leave it. */
export type Proposed = Days &
  Pick<StoredStay, 'id' | 'kind' | 'providerId'> &
  Partial<Pick<StoredStay, 'mistaken' | 'canceled'>>;

const NO_END = '9999';

export const tookPlace = ({ mistaken, canceled }: Proposed) => !mistaken && !canceled;

/** A child may leave one home and come to the next on the same day. */
const shareNights = (a: Days, b: Days) =>
  a.beginDate < (b.endDate ?? NO_END) && b.beginDate < (a.endDate ?? NO_END);

/** A respite of one day takes all of that day, unless staff have ended one of the two. */
export function respitesOverlap(a: Days, b: Days): boolean {
  const within = ({ beginDate: day, endDate }: Days, other: Days) =>
    day === endDate && other.beginDate <= day && day <= (other.endDate ?? NO_END);
  return shareNights(a, b) || (!a.closed && !b.closed && (within(a, b) || within(b, a)));
}

/** The first of the others that has the child on the same days. */
export const overlapping = <Other extends Proposed>(stay: Proposed, others: Other[]) =>
  others.find(
    (other) =>
      other.id !== stay.id &&
      other.kind === stay.kind &&
      tookPlace(other) &&
      (stay.kind === 'Respite' ? respitesOverlap : shareNights)(stay, other),
  );

/** What is wrong with a stay's own dates, however they were entered. `before` is how it is stored. */
export function dateError(
  stay: Proposed,
  { birthDate }: History,
  before?: StoredStay,
): FieldError | undefined {
  if (stay.kind === 'Respite' && !stay.endDate)
    return { field: 'endDate', message: 'Enter the last day of the respite' };
  if (stay.beginDate === before?.beginDate) return undefined;
  if (stay.beginDate < birthDate)
    return { field: 'beginDate', message: 'This cannot be before the date of birth' };
  if (
    before?.kind === 'Primary' &&
    before.beginDate <= before.today &&
    stay.beginDate > before.today
  )
    return {
      field: 'beginDate',
      message: 'This placement has begun, so this cannot be in the future',
    };
  return undefined;
}

export function requireSoundDates(stay: Proposed, history: History, before?: StoredStay): void {
  const error = dateError(stay, history, before);
  if (error) throw refuse(error.field, error);
  const other = tookPlace(stay) && overlapping(stay, history.stays);
  if (other) {
    throw refuse(
      'beginDate',
      phrased('These dates overlap the stay with {{place}} from {{date, day}}', {
        place: other.place,
        date: other.beginDate,
      }),
    );
  }
}

export const LEFT_CARE = 'This child has left care. Clear that date first.';
export const HOME_CLOSED = 'The home is closed on the days of this respite.';
export const LIVES_THERE = 'The child already lives in this home.';

export const livesIn = (history: History, { providerId }: Pick<Proposed, 'providerId'>) =>
  providerId !== null && providerId === presentPlacement(history)?.providerId;

/** A stay as it would be if it had not been ended. */
export const reopened = (stay: StoredStay) => ({
  ...stay,
  canceled: false,
  closed: false,
  endDate: stay.kind === 'Primary' ? null : (stay.plannedEnd ?? stay.endDate),
});

/** A respite would last until its home is closed, or longer. */
export const outlastsHome = ({ endDate, homeCloses }: StoredStay) =>
  homeCloses !== null && (endDate ?? NO_END) >= homeCloses;

/** Why the end of a stay cannot be taken back, if it cannot. */
export function whyNotReopen(stay: StoredStay, history: History): string | undefined {
  const open = reopened(stay);
  if (!stay.ended) return 'This stay has not ended.';
  if (history.leftCare) return LEFT_CARE;
  if ((open.endDate ?? NO_END) < stay.today) return 'The last day of this respite has passed.';
  if (livesIn(history, stay)) return LIVES_THERE;
  if (outlastsHome(open)) return HOME_CLOSED;
  return (
    overlapping(open, history.stays) &&
    'The child has another stay on these days. Undo that one first.'
  );
}
