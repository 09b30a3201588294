import { appointments, type ChildCalendar } from '@hearth/children-contract';
import { pathQuery } from '@hearth/web';
import { ownerPath, useOwner } from '@hearth/web/records';

/** Where the chosen child's calendar is in the API. Unlike a section, it is written where it is read. */
export const useCalendarPath = () => ownerPath(appointments, useOwner());

export const calendarOf = (path: string, span: { from?: string; days: number }) =>
  pathQuery<ChildCalendar>(`${path}/calendar`, span);
