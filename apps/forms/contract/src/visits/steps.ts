/** Of a visit. A note has none, and nor has a visit that was imported without one. */
export const visitStatuses = {
  waiting: 'With the supervisor',
  returned: 'Returned',
  approved: 'Approved',
} as const;
export type VisitStatus = keyof typeof visitStatuses;

/** A supervisor's. `reopen` takes one back. */
export const visitDecisions = ['approve', 'return', 'reopen'] as const;
export const visitMoves = ['withdraw', 'strike', 'restore', 'share', 'unshare'] as const;
export type VisitAction = (typeof visitDecisions | typeof visitMoves)[number];

/** All that can happen to a visit or a note, in the words of its history. */
export const visitSteps = {
  submit: 'Sent',
  addendum: 'Addendum added',
  approve: 'Approved',
  return: 'Returned',
  reopen: 'Decision taken back',
  withdraw: 'Taken back to correct',
  strike: 'Struck out',
  restore: 'Put back',
  share: 'Shared with the family',
  unshare: 'No longer shared',
} as const;
export type VisitStepName = keyof typeof visitSteps;
