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
  /** To this caller these do not exist, whatever else they reach. */
  sealed: {
    homes: string[];
    /** Those who live in the sealed homes are among them. */
    children: string[];
    /** The homes that any of those children has ever stayed in. */
    hosts: string[];
  };
}

export const noReach: Reach = {
  homes: [],
  cases: [],
  children: [],
  worker: false,
  sealed: { homes: [], children: [], hosts: [] },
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

/** Nothing of these homes is kept from the caller, so a read of just them needs no condition. */
export const reachesAllOf = (reach: Reach, homes: string[]) =>
  homes.every((id) => reachesCase(reach, id) && !has(reach.sealed.hosts, id));
