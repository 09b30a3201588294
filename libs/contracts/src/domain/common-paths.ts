/** The screens that shared code leads to. The domain that shows one lists it among its own. */
export const commonPaths = {
  /** Today for a family, and a home's profile for staff. */
  profile: '/myprofile',
  requests: '/myrequests',
  conversations: '/messages',
  workQueue: '/workqueue',
  setProvider: '/staff',
  findChildren: '/children',
} as const;
