export { Courses } from './training/Courses';
export { CourseStep } from './training/CourseStep';
export { Result } from './training/Result';
