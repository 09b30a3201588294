import { agreements } from '../agreements/fields';
import { childrenSections, previousChildren, respites } from '../children/placement-sections';
import { formTopics } from '../forms/kinds';
import { statements } from '../mileage/statements';
import { providerRecordsSections } from '../provider-records/sections';
import type { Section, Topic } from './section';

const allSections: readonly Section[] = [...providerRecordsSections, ...childrenSections];

const allTopics: readonly (Topic | Section)[] = [
  ...allSections,
  respites,
  previousChildren,
  ...formTopics,
  statements,
  agreements,
];

/** What a request is about. A message is about nothing. */
export const topicNamed = (name: string | null) => allTopics.find((topic) => topic.name === name);
