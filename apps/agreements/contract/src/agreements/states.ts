export const agreementLabels = {
  issued: 'Waiting on Home Approval',
  signed: 'Waiting on FCH Staff acknowledgement',
  completed: 'Completed',
  rejected: 'Rejected',
  withdrawn: 'Withdrawn',
} as const;
export type AgreementStatus = keyof typeof agreementLabels;
export const agreementStatuses = Object.keys(agreementLabels) as AgreementStatus[];

/** A placement has at most one agreement in these states. */
export const openStatuses = ['issued', 'signed'] as const satisfies AgreementStatus[];

export const stepLabels = {
  issue: 'Issued',
  view: 'Viewed',
  'ask-paper': 'Asked for paper',
  sign: 'Signed',
  'file-paper': 'Signed paper copy filed',
  reject: 'Rejected',
  acknowledge: 'Acknowledged',
  withdraw: 'Withdrawn',
  restore: 'Restored',
} as const;
export type StepKind = keyof typeof stepLabels;

/** The steps that change an agreement, the states that each may start from, and where it leads. */
export const agreementMoves = {
  'ask-paper': { from: ['issued'], to: 'issued' },
  sign: { from: ['issued'], to: 'signed' },
  // These two take one that is withdrawn only if its placement's end withdrew it.
  'file-paper': { from: ['issued', 'withdrawn'], to: 'signed' },
  restore: { from: ['withdrawn'], to: 'issued' },
  reject: { from: ['issued'], to: 'rejected' },
  acknowledge: { from: ['signed'], to: 'completed' },
  withdraw: { from: openStatuses, to: 'withdrawn' },
} as const satisfies Partial<
  Record<StepKind, { from: readonly AgreementStatus[]; to: AgreementStatus }>
>;
export type AgreementMove = keyof typeof agreementMoves;

export const mayMove = (status: AgreementStatus, move: AgreementMove) =>
  (agreementMoves[move].from as readonly AgreementStatus[]).includes(status);

export const agreementReference = (number: number) => `PA-${number}`;
