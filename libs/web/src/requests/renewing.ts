import { isRefusal } from '../api/client';
import { refreshAll } from '../api/query-client';
import type { Entry } from '../entry/use-entry';

/**
 * A conflict means that an earlier version of the message got through unnoticed, or that the
 * request has been closed. Either way the screen is out of date, and sending again is a new message.
 */
export const renewing = (entry: Entry) => (error: unknown) => {
  if (isRefusal(error, 409)) {
    entry.renewId();
    void refreshAll();
  }
  throw error;
};
