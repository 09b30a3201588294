import { sectionRowsOf } from '@hearth/server/sections';

export const ownRows = sectionRowsOf<{ providerId: string; externalId: string | null }>('forms');
