// Shown among the forms, where the rest of what is published would be too much to load.
import type { downloadableForms } from '@hearth/content-management-contract';
import type { Lent } from '@hearth/web';
import { DownloadableForms } from './resources/DownloadableForms';

export default { downloadableForms: DownloadableForms satisfies Lent<typeof downloadableForms> };
