import { addDays, dateIn, instantOf } from '@hearth/contracts';
import { Check, Column, Entity, PrimaryColumn } from 'typeorm';
import type { Db } from '../database/database';
import { agencySettings, agencyZone } from './agency';

/** How soon the agency answers, and when its office is open, on the agency's clock. */
@Entity({ schema: 'shared', name: 'reply_promise' })
@Check('reply_promise_one_row', 'id = 1')
@Check('reply_promise_some_day', 'cardinality(working_days) > 0')
export class ReplyPromise {
  @PrimaryColumn('integer') id!: number;
  @Column('integer', { default: 1 }) version!: number;
  @Column('integer') replyDays!: number;
  /** By their English names. */
  @Column('text', { array: true }) workingDays!: string[];
  @Column('text') opensAt!: string;
  @Column('text') closesAt!: string;
  @Column('jsonb') closedDays!: { date: string; name: string | null }[];
  @Column('text', { nullable: true }) onCallPhone!: string | null;
}

type Office = ReplyPromise & { timeZone: string };

export const replyPromise = async (db: Db): Promise<Office> =>
  Object.assign(await db.findOneByOrFail(ReplyPromise, { id: 1 }), {
    timeZone: await agencyZone(db),
  });

/** Whom a family calls while the office is closed. */
export const onCallPhone = async (db: Db, promise?: ReplyPromise) =>
  (promise ?? (await replyPromise(db))).onCallPhone ?? (await agencySettings(db)).emergencyPhone;

const weekdays = new Intl.DateTimeFormat('en-US', { weekday: 'long', timeZone: 'UTC' });

const isWorkingDay = ({ workingDays, closedDays }: ReplyPromise, day: string) =>
  workingDays.includes(weekdays.format(new Date(day))) &&
  !closedDays.some(({ date }) => date === day);

export function isOfficeOpen(promise: Office, at: Date): boolean {
  const day = dateIn(promise.timeZone, at);
  return (
    isWorkingDay(promise, day) &&
    instantOf(day, promise.opensAt, promise.timeZone) <= at &&
    at < instantOf(day, promise.closesAt, promise.timeZone)
  );
}

/** Closing time, after as many whole working days as are promised. */
export function answerDue(promise: Office, sentAt: Date): Date {
  let day = dateIn(promise.timeZone, sentAt);
  // What comes before the office opens has all of that day.
  if (sentAt < instantOf(day, promise.opensAt, promise.timeZone)) day = addDays(day, -1);
  for (let left = promise.replyDays; left > 0;) {
    day = addDays(day, 1);
    if (isWorkingDay(promise, day)) left--;
  }
  return instantOf(day, promise.closesAt, promise.timeZone);
}
