import type { HelpTopic, Permission } from '@hearth/contracts';
import type { ComponentType } from 'react';

export interface Route {
  screen: ComponentType & { prefetch?: () => void };
  /** A `visitor` page sends someone who is signed in on to their own. */
  access: 'visitor' | 'public' | 'signed-in' | Permission;
  /** About one home: a family's own, or the one that staff have chosen. */
  ofHome?: boolean;
  /** Staff may open it without a home, for the child that the address names. */
  orChild?: boolean;
  /** Open also to someone who has yet to set up a password or two-step sign-in. */
  despitePending?: boolean;
  /** The section of the help page that explains it. */
  help?: HelpTopic;
}
