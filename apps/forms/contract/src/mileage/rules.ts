import { addDays } from '@hearth/contracts';

/** Past this, a trip needs an authorization number. */
export const CLAIM_DAYS = 180;

export interface Rate {
  fromDate: string;
  /** Thousandths of a dollar a mile. */
  mills: number;
}

export const rateOn = (rates: Rate[], date: string) =>
  rates
    .filter(({ fromDate }) => fromDate <= date)
    .toSorted((a, b) => b.fromDate.localeCompare(a.fromDate))[0];

export const formatRate = (mills: number) => `$${(mills / 1000).toFixed(3)}`;

export const milesInAll = ({ miles, roundTrip }: { miles: number; roundTrip: boolean }) =>
  miles * (roundTrip ? 2 : 1);

/** Rounded half up to a cent, in whole numbers throughout. Miles have one decimal. */
export const tripCents = (miles: number, mills: number) =>
  Math.floor((Math.round(miles * 10) * mills + 50) / 100);

export const isLate = (tripDate: string, claimedOn: string) =>
  addDays(tripDate, CLAIM_DAYS) < claimedOn;

export const claimStatuses = [
  'submitted',
  'field-approved',
  'approved',
  'paid',
  'returned',
  'denied',
] as const;
export type ClaimStatus = (typeof claimStatuses)[number];

export const claimLabels: Record<ClaimStatus, string> = {
  submitted: 'Submitted',
  'field-approved': 'Approved by field staff',
  approved: 'Approved by Contract Services',
  paid: 'Paid',
  returned: 'Returned for revision',
  denied: 'Denied',
};

/** Where each party may take a claim from each state. */
export const claimMoves: Record<
  'home' | 'field' | 'contracts' | 'batch',
  Partial<Record<ClaimStatus, readonly ClaimStatus[]>>
> = {
  home: { returned: ['submitted'] },
  field: { submitted: ['field-approved', 'returned', 'denied'] },
  contracts: {
    'field-approved': ['approved', 'returned', 'denied'],
    approved: ['returned', 'denied'],
  },
  batch: { approved: ['paid'] },
};

export const claimReference = (number: number) => `M-${number}`;
export const batchReference = (number: number) => `B-${number}`;
