import { lend } from '@hearth/contracts';
import type { FiledKind } from './filing/kinds';

/** A home's forms of one kind: all, or those about the chosen child. */
export const formList = lend<{ kind: FiledKind }>('forms', 'reading', 'formList');

/** A completed form of the agency's own, in the reader's language. */
export const sentForm = lend<{ id: string }>('forms', 'reading', 'sentForm');
