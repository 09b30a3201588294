import {
  coursePassed,
  courses,
  inLanguage,
  markQuiz,
  publishedPasses,
  type CourseValues,
  type Learning,
  type NewAttempt,
  type Progress,
  type ReaderQuery,
} from '@hearth/content-management-contract';
import { phrased } from '@hearth/contracts';
import { adultsOf, type HomeVisit, type Visit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  and,
  arrayOf,
  is,
  isSet,
  lockFor,
  pick,
  readFirst,
  readValue,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { changedSinceSent, idInUse, Problem, refuse } from '@hearth/server/http';
import { orderPdf, raise } from '@hearth/server/outbox';
import { sql } from 'kysely';
import { In } from 'typeorm';
import { getPublished } from '../reading/published';
import { readerOf } from '../reading/readers';
import { certificateOf } from './certificate';
import { Attempt, Bookmark } from './entities';

type LiveCourse = CourseValues & { id: string; version: number };

export const getCourse = async (db: Db, visit: Visit, id: string, query?: ReaderQuery) =>
  getPublished<LiveCourse>(db, await readerOf(db, visit, query), id, 'courses');

async function learnerOf(db: Db, { home }: HomeVisit, memberId: string) {
  const learner = (await adultsOf(db, home.id)).find(({ id }) => id === memberId);
  if (!learner) throw refuse('memberId', 'Choose an adult of this home');
  return learner;
}

export async function learningOf(db: Db, providerId: string): Promise<Learning> {
  const pass = rowsOf(publishedPasses);
  const standing = select(pick(pass, 'id'))
    .from(pass)
    .where(and(is(pass.providerId, providerId), isSet(pass.holderId)));
  return {
    people: await adultsOf(db, providerId),
    progress: (await db.findBy(Bookmark, { providerId })).map(({ courseId, memberId, step }) => ({
      courseId,
      memberId,
      step,
    })),
    passes: await db.find(Attempt, {
      where: { providerId, id: In(await readValue(db, arrayOf(standing))) },
      order: { createdAt: 'DESC' },
    }),
  };
}

export async function keepPlace(db: Db, visit: HomeVisit, progress: Progress) {
  await getCourse(db, visit, progress.courseId);
  await learnerOf(db, visit, progress.memberId);
  await db.upsert(Bookmark, { ...progress, providerId: visit.home.id }, ['courseId', 'memberId']);
}

/** The pass whose credit still stands, so that another earns none. */
async function standingPass(tx: Db, course: LiveCourse, memberId: string, today: string) {
  const pass = rowsOf(publishedPasses);
  const stands = sql<boolean>`coalesce(${pass.date} + make_interval(months => ${course.repeatMonths}) > ${today}::date, true)`;
  const newest = select(pick(pass, 'id'))
    .from(pass)
    .where(and(is(pass.courseId, course.id), is(pass.holderId, memberId), stands))
    .orderBy(pass.createdAt, 'desc')
    .limit(1);
  return (await readFirst(tx, newest))?.id;
}

function checkAnswers({ questions, version }: LiveCourse, sent: NewAttempt) {
  if (sent.version !== version)
    throw new Problem(
      409,
      'This course has just been updated. Check your answers and send them again.',
    );
  const unanswered = questions.findIndex(
    ({ answers }, index) => !answers.some(({ text }) => text === sent.answers[index]),
  );
  if (unanswered >= 0)
    throw refuse(
      `answers.${unanswered}`,
      phrased('Answer question {{number}}', { number: unanswered + 1 }),
    );
}

const isResent = ({ courseId, memberId, marks }: Attempt, sent: NewAttempt) =>
  courseId === sent.courseId &&
  memberId === sent.memberId &&
  marks.every(({ chosen }, index) => chosen === sent.answers[index]);

/** Sent twice, it is one attempt. */
export async function takeQuiz(tx: Db, visit: HomeVisit, sent: NewAttempt): Promise<Attempt> {
  const { id, courseId, memberId } = sent;
  const { id: providerId, today: date } = visit.home;
  await lockFor(tx, `quizzes of ${providerId}`);
  const earlier = await tx.findOneBy(Attempt, { id });
  if (earlier && earlier.providerId !== providerId) throw idInUse();
  if (earlier && !isResent(earlier, sent)) throw changedSinceSent();
  if (earlier) return earlier;

  const course = await getCourse(tx, visit, courseId);
  const { name: memberName } = await learnerOf(tx, visit, memberId);
  // The marks are in the learner's words. The certificate and the credit are records, in English.
  const asRead = inLanguage(sent.language ?? 'en', courses.fields, course);
  checkAnswers(asRead, sent);
  const { title, version, credits, passPercent } = course;
  const { passed, marks } = markQuiz(asRead, sent.answers);
  const passId = passed ? ((await standingPass(tx, course, memberId, date)) ?? id) : null;

  let pdfId = null;
  if (passId === id) {
    const order = certificateOf(course, { id, memberName, date, version });
    pdfId = await orderPdf(tx, { ...order, providerId });
    await raise(tx, coursePassed, { passId });
  }
  await tx.insert(Attempt, {
    ...{ id, providerId, memberId, memberName, date },
    ...{ courseId, version, title, credits, passPercent },
    ...{ marks, passed, passId, pdfId },
  });
  if (passed) await tx.delete(Bookmark, { courseId, memberId });
  await audit(tx, visit, {
    action: 'course.attempt',
    providerId,
    subjectId: id,
    details: { title, version, passed },
  });
  return tx.findOneByOrFail(Attempt, { id });
}
