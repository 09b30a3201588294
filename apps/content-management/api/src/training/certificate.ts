import {
  inLanguage,
  withoutOutdated,
  type ContentValues,
} from '@hearth/content-management-contract';
import type { Language } from '@hearth/contracts';
import type { Db } from '@hearth/server/database';
import type { PdfOrder } from '@hearth/server/outbox';
import { translatorOf } from '@hearth/server/platform';
import { Version } from '../items/entities';
import type { Attempt } from './entities';

interface Earned {
  id: string;
  memberName: string;
  date: string;
  version: number;
}

export function certificateOf(
  course: ContentValues,
  { id, memberName, date, version }: Earned,
  language: Language = 'en',
): PdfOrder {
  const t = translatorOf(language);
  const hours = Number(course.credits ?? 0);
  const { title } = inLanguage(language, { title: { kind: 'text', label: 'Title' } }, course);
  const note = [
    t('Certificate number {{number}}', { number: id.slice(0, 8).toUpperCase() }),
    t('Course version {{version}}', { version }),
    course.sample && t('A sample course, which the agency has yet to review.'),
  ];
  return {
    name: t('Certificate'),
    about: [memberName, title],
    language,
    document: {
      title: t('{{entry, term}}', {
        entry: course.certificateTitle ?? 'Certificate of completion',
      }),
      person: memberName,
      course: title,
      credit: hours === 1 ? t('1 credit hour') : t('{{hours}} credit hours', { hours }),
      date: t('{{date, day}}', { date }),
      signer: course.certificateSigner ?? undefined,
      note: note.filter(Boolean).join('  ·  '),
    },
  };
}

/** The course as it was when it was passed. Of one that has been deleted, the pass has kept enough. */
export async function courseOf(db: Db, pass: Attempt): Promise<ContentValues> {
  const { courseId: itemId, version } = pass;
  if (!itemId) return pass as object as ContentValues;
  const { fields, outdated } = await db.findOneByOrFail(Version, { itemId, version });
  return withoutOutdated(fields, Object.keys(outdated)) as ContentValues;
}
