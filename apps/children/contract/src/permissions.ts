import { caseworkers, permission } from '@hearth/contracts';

/** Who has opened a child's record. */
export const LIST_READINGS = permission('children:readings', caseworkers);
