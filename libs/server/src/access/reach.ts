/** To whom a caller may do what their permissions allow. The guard works it out anew for each request. */
export interface Reach {
  /** The homes whose own records and payments they reach. */
  homes: 'all' | string[];
  /** The homes whose children, forms, agreements and messages they reach. */
  cases: 'all' | string[];
  /** Further children, with what any home has about them: opened with a reason, or by a seal that names the caller. */
  children: string[];
  /** A worker also reaches the waiting children, and may know any other's name in order to open it. */
  worker: boolean;
  /** To this caller these do not exist, whatever else they reach. The children who live in the homes are among them. */
  sealed: { homes: string[]; children: string[] };
}

export const noReach: Reach = {
  homes: [],
  cases: [],
  children: [],
  worker: false,
  sealed: { homes: [], children: [] },
};

/** That of a job, or of whoever can run commands on the server. */
export const fullReach: Reach = { ...noReach, homes: 'all', cases: 'all' };

export const familyReach = (providerId: string): Reach => ({
  ...noReach,
  homes: [providerId],
  cases: [providerId],
});

const has = (ids: 'all' | string[], id: string) => ids === 'all' || ids.includes(id);

export const reachesHome = ({ homes, sealed }: Reach, id: string) =>
  has(homes, id) && !has(sealed.homes, id);

/** Whether the caller reaches the children of a home or, given one, what that home has about this child. */
export function reachesCase(reach: Reach, providerId: string, childId?: string | null): boolean {
  if (!reachesHome(reach, providerId) || has(reach.sealed.children, childId ?? '')) return false;
  return has(reach.cases, providerId) || has(reach.children, childId ?? '');
}
