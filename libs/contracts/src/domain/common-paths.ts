/** The screens that shared code leads to. The domain that shows one lists it among its own. */
export const commonPaths = {
  requests: '/myrequests',
  conversations: '/messages',
  workQueue: '/workqueue',
  setProvider: '/staff',
  findChildren: '/children',
} as const;
