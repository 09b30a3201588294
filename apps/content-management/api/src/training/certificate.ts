import type { ContentValues } from '@hearth/content-management-contract';
import { formatDay } from '@hearth/contracts';
import type { PdfOrder } from '@hearth/server/outbox';

interface Earned {
  id: string;
  memberName: string;
  date: string;
  version: number;
}

export function certificateOf(course: ContentValues, earned: Earned): PdfOrder {
  const hours = Number(course.credits ?? 0);
  const note = [
    `Certificate number ${earned.id.slice(0, 8).toUpperCase()}`,
    `Course version ${earned.version}`,
    course.sample && 'A sample course, which the agency has yet to review.',
  ];
  return {
    name: 'Certificate',
    about: [earned.memberName, course.title],
    document: {
      title: course.certificateTitle ?? 'Certificate of completion',
      person: earned.memberName,
      course: course.title,
      credit: `${hours} credit ${hours === 1 ? 'hour' : 'hours'}`,
      date: formatDay(earned.date),
      signer: course.certificateSigner ?? undefined,
      note: note.filter(Boolean).join('  ·  '),
    },
  };
}
