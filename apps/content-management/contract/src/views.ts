import { maybe, publishView } from '@hearth/contracts';
import * as z from 'zod';

const id = z.string();

/** Quizzes that earned credit. `holderId` has that credit now, and is null if it was voided. */
export const publishedPasses = publishView('content_management.published_passes', {
  id,
  providerId: id,
  memberId: id,
  holderId: maybe,
  courseId: maybe,
  title: z.string(),
  credits: z.number(),
  date: z.string(),
  pdfId: maybe,
  createdAt: z.date(),
  repeatMonths: z.number().nullable(),
});

/** Every online course, by the title that families see or, until it is published, by its draft's. */
export const publishedCourses = publishView('content_management.published_courses', {
  id,
  title: z.string(),
});
