import type { contentRoutes } from '@hearth/content-management-contract';
import type { Screens } from '@hearth/web';
import { CourseStep } from './training/CourseStep';
import { Courses } from './training/Courses';
import { Result } from './training/Result';

export default {
  courses: Courses,
  stepOne: CourseStep,
  stepTwo: CourseStep,
  stepThree: CourseStep,
  stepFour: CourseStep,
  stepFive: CourseStep,
  laterStep: CourseStep,
  result: Result,
} satisfies Screens<typeof contentRoutes.bundles.learning>;
