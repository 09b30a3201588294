import { defineEvent } from '@hearth/contracts';

/** Staff have given a pass's credit to another adult. */
export const creditMoved = defineEvent<{ passId: string }>('credit.moved', ['content-management']);
