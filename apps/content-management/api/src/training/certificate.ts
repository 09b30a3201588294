import { formatDay, type ContentValues, type DocumentData } from '@hearth/contracts';

interface Earned {
  id: string;
  memberName: string;
  date: string;
  version: number;
}

export const certificateOf = (course: ContentValues, earned: Earned): DocumentData => ({
  title: course.certificateTitle ?? course.title,
  subtitle: course.title,
  landscape: true,
  blocks: [
    { kind: 'text', text: 'This certifies that' },
    { kind: 'heading', text: earned.memberName },
    { kind: 'text', text: `completed the online course “${course.title}” and passed its quiz.` },
    {
      kind: 'facts',
      facts: [
        { label: 'Date', value: formatDay(earned.date) },
        { label: 'Credit hours', value: String(course.credits ?? 0) },
        { label: 'Course version', value: String(earned.version) },
        { label: 'Certificate number', value: earned.id.slice(0, 8).toUpperCase() },
        ...(course.certificateSigner
          ? [{ label: 'Issued by', value: course.certificateSigner }]
          : []),
      ],
    },
    ...(course.sample
      ? [{ kind: 'text', text: 'A sample course, which the agency has yet to review.' } as const]
      : []),
  ],
});
