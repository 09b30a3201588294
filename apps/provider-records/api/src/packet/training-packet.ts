import { READ_RECORDS, type PacketEntry, type PacketPeriod } from '@hearth/contracts';
import { publishedMembers, training } from '@hearth/provider-records-contract';
import {
  and,
  compare,
  every,
  is,
  isNull,
  lookUp,
  pick,
  readAll,
  select,
  type Db,
} from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { packetPart } from '@hearth/server/packet';
import { ownRows } from '../own-rows';
import { progress } from '../training/training-hours';
import { trainingYearsIn } from '../training/training-years';

function readClasses(db: Db, providerId: string, { from, to }: PacketPeriod) {
  const one = ownRows(training);
  return readAll(
    db,
    select({
      ...pick(one, 'id', 'name', 'date', 'units'),
      member: lookUp(publishedMembers, 'name', one.memberId),
      certificate: lookUp(StoredFile, 'name', one.certificateId),
    })
      .from(one)
      .where(
        and(
          is(one.providerId, providerId),
          isNull(one.voidReason),
          compare(one.date, '>=', from),
          compare(one.date, '<=', to),
        ),
      )
      .orderBy(one.date)
      .orderBy(one.id),
  );
}

export const trainingPacket = packetPart({
  name: 'training',
  permission: READ_RECORDS,
  async read(db, { home }, period) {
    const each = progress(trainingYearsIn(home.id, period));
    const years = await readAll(
      db,
      select(every(each)).from(each).orderBy(each.dueDate).orderBy(each.memberName),
    );
    const hoursOf = (year: (typeof years)[number]) => ({
      text: year.requiredInstructorLedHours
        ? '{{hours}} of {{required}} hours, and {{led}} of {{requiredLed}} with an instructor, due {{date, day}}'
        : '{{hours}} of {{required}} hours, due {{date, day}}',
      values: {
        ...{ hours: year.hours, required: year.requiredHours, date: year.dueDate },
        ...{ led: year.instructorLedHours, requiredLed: year.requiredInstructorLedHours },
      },
    });
    const link = training.path;
    const classes = await readClasses(db, home.id, period);
    return {
      entries: [
        ...years.map((year) => ({
          date: null,
          title: { text: 'Training year of {{name}}', values: { name: year.memberName } },
          detail: hoursOf(year),
          link,
          files: [],
        })),
        ...classes.map(({ id, name, date, units, member, certificate }): PacketEntry => ({
          date,
          title: {
            text: member ? '{{name}}, taken by {{member}}' : '{{name}}',
            values: { name, member: member ?? '' },
          },
          detail: { text: 'Hours: {{units}}', values: { units } },
          link,
          files: certificate
            ? [{ path: `/api/provider-records/providers/${home.id}/training/${id}/certificate` }]
            : [],
        })),
      ],
      missing: years
        .filter(({ over, dueDate, hoursLeft }) => over && dueDate <= period.to && hoursLeft > 0)
        .map((year) => ({
          title: {
            text: '{{name}} was short of training hours',
            values: { name: year.memberName },
          },
          detail: hoursOf(year),
          link,
        })),
    };
  },
});
