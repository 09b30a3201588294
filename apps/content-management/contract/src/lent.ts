import { lend } from '@hearth/contracts';

export const downloadableForms = lend<object>(
  'content-management',
  'downloads',
  'downloadableForms',
);
