import { agreements } from '@hearth/agreements-contract';
import { childTopics } from '@hearth/children-contract';
import { formTopics, statements } from '@hearth/forms-contract';
import { providerRecordsSections } from '@hearth/provider-records-contract';
import { keepPreviousData } from '@hearth/web';

/** All that a request may be about. */
export const topics = [
  ...providerRecordsSections,
  ...childTopics,
  ...formTopics,
  statements,
  agreements,
];

/** How an open list of conversations follows what others write. */
export const following = { refetchInterval: 10_000, placeholderData: keepPreviousData };
