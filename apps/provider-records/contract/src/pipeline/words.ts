/** Where an application that is under way stands, in the order in which it gets there. */
export const stages = {
  new: 'Not started',
  family: 'With the family',
  verify: 'To verify',
  ready: 'Ready to recommend',
  approval: 'Waiting for approval',
  hold: 'On hold',
} as const;
export type Stage = keyof typeof stages;
export const stageNames = Object.keys(stages) as Stage[];

/** What the grid can be narrowed to. */
export const gridFaults = ['missing', 'expiring', 'lapsed', 'failed'] as const;

/** The states of an item, the worst first. */
export const worstFirst = ['failed', 'lapsed', 'missing', 'expiring', 'met'] as const;
