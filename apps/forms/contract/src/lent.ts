import { lend } from '@hearth/contracts';
import type { FiledKind } from './filing/kinds';

/** A home's forms of one kind: all, or those about the chosen child. */
export const formList = lend<{ kind: FiledKind }>('forms', 'reading', 'formList');

/** A completed form of the agency's own, in the reader's language. */
export const sentForm = lend<{ id: string }>('forms', 'reading', 'sentForm');

/** For staff, one of `Rows`: when the home, or this child, is next to be seen. Nothing if no visit is owed. */
export const visitStanding = lend<{ childId?: string }>('forms', 'visits', 'visitStanding');
