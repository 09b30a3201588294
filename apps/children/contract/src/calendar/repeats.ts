import { addDays } from '@hearth/contracts';
import { weekdays } from '../medications/sections';

export const weeksApart = {
  'Every week': 1,
  'Every 2 weeks': 2,
  'Every 3 weeks': 3,
  'Every 4 weeks': 4,
} as const;

export interface RepeatRule {
  every: keyof typeof weeksApart;
  /** Without any, on the weekday of the first day. */
  weekdays: (typeof weekdays)[number][];
}

const weekdayOf = (date: string) => weekdays[new Date(date).getUTCDay()];

/** The weekdays of a series that is moved from one of its days to another, with those ticks left as they were. */
export function weekdaysAfterMove(ticked: RepeatRule['weekdays'], from: string, to: string) {
  const [left, taken] = [weekdayOf(from), weekdayOf(to)];
  if (!left || !taken || !ticked.includes(left) || ticked.includes(taken)) return ticked;
  return weekdays.filter((name) => name === taken || (name !== left && ticked.includes(name)));
}

/** How far a series goes that was given no last day. */
export const SERIES_DAYS = 365;

/** The days of a series, which always has its first. Weeks begin on Sunday. Dates alone, so no clock change can touch them. */
export function repeatDays(first: string, rule: RepeatRule, last: string): string[] {
  const start = new Date(first).getUTCDay();
  const chosen = rule.weekdays.map((name) => weekdays.indexOf(name));
  const days = [first];
  for (let ahead = 1, day = addDays(first, 1); day <= last; day = addDays(first, ++ahead)) {
    const [week, weekday] = [Math.floor((start + ahead) / 7), (start + ahead) % 7];
    const isChosen = chosen.length > 0 ? chosen.includes(weekday) : weekday === start;
    if (isChosen && week % weeksApart[rule.every] === 0) days.push(day);
  }
  return days;
}
