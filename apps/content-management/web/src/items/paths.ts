import {
  contentPaths,
  HIPAA_COURSE,
  itemPath,
  type KindName,
  type Published,
} from '@hearth/content-management-contract';
import { withSearch } from '@hearth/web';

/** The old portal's names for a course's first five modules. Later ones go by their numbers. */
export const stepNames = ['one', 'two', 'three', 'four', 'five'];

export function stepPath(courseId: string, step: number | 'quiz', person?: string) {
  const name = step === 'quiz' ? step : (stepNames[step - 1] ?? step);
  return withSearch(`/onlinetraining/${name}`, {
    id: courseId === HIPAA_COURSE ? null : courseId,
    person,
  });
}

const ownPages: Partial<Record<KindName, (id: string) => string>> = {
  announcements: (id) => `${contentPaths.announcement}?id=${id}`,
  events: (id) => `${contentPaths.event}?id=${id}`,
  courses: (id) => stepPath(id, 1),
};

/** Where a reader opens an item. */
export const pathOf = ({ kind, id }: Published) => (ownPages[kind] ?? itemPath)(id);
