import type { ApplicationState, Move } from '@hearth/provider-records-contract';
import { t } from '@hearth/web';

const reopening = (from: ApplicationState) => {
  if (from === 'approved') return t('Take the approval back');
  return from === 'recommended' ? t('Send it back') : t('Reopen');
};

/** What the button says that takes an application from one state to another. */
export const moveLabel = (from: ApplicationState, to: Move) =>
  ({
    open: reopening(from),
    'on-hold': t('Put on hold'),
    denied: t('Deny'),
    withdrawn: t('Mark as withdrawn'),
    closed: t('Close the application'),
  })[to];
