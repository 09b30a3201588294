import { caseworkers, permission } from '@hearth/contracts';

/** Who has opened a child's record. */
export const READ_OPENINGS = permission('children:openings', caseworkers);
