/** The calendar date, as YYYY-MM-DD, that a place is on at an instant. */
export function dateIn(timeZone: string, at = new Date()): string {
  return at.toLocaleDateString('en-CA', { timeZone });
}

/** Whole years of age. Someone born on February 29 turns older on March 1 in a common year. */
export function ageOn(birthDate: string, today: string): number {
  const years = Number(today.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return today.slice(5) < birthDate.slice(5) ? years - 1 : years;
}
