import { childrenSections, previousChildren, respites } from '../children/placement-sections';
import { formTopics } from '../forms/kinds';
import { providerRecordsSections } from '../provider-records/sections';
import type { Section, Topic } from './section';

/** Everything that can be imported, in an order in which it can be. */
export const allSections: readonly Section[] = [...providerRecordsSections, ...childrenSections];

const allTopics: readonly (Topic | Section)[] = [
  ...allSections,
  respites,
  previousChildren,
  ...formTopics,
];

/** What a request is about. A message is about nothing. */
export const topicNamed = (name: string | null) => allTopics.find((topic) => topic.name === name);
