import { agreements } from '@hearth/agreements-contract';
import { childTopics } from '@hearth/children-contract';
import type { Topic } from '@hearth/contracts';
import { formTopics, statements } from '@hearth/forms-contract';
import { providerRecordsSections } from '@hearth/provider-records-contract';

/** All that a request can be about. */
export const allTopics: readonly Topic[] = [
  ...providerRecordsSections,
  ...childTopics,
  ...formTopics,
  statements,
  agreements,
];
