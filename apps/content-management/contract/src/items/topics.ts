import { contentPaths } from '../paths';

/** The places that show an editor's text. */
export const textPages = {
  about: 'About us',
  disclaimer: 'Disclaimer',
  whoweare: 'Who we are',
  whatwedo: 'What we do',
  whereweserve: 'Where we serve',
  newsroom: 'Newsroom',
} as const;
export type TextPage = keyof typeof textPages;

export const documentTypes = {
  parenthandbook: 'Parent handbook',
  paymentschedule: 'Payment schedule',
  fosterhomeregulation: 'Foster home regulations',
} as const;
export type DocumentType = keyof typeof documentTypes;

/** A form of this type is listed only when no type is chosen. */
export const ALL_FORMS = 'All forms';

/** The course that `/onlinetraining/one` to `five` show when the address names no other. */
export const HIPAA_COURSE = '0c0a75e0-0000-4000-8000-000000000001';

/** Everything that is published has a page here, so a link to it outlives a change of its file. */
export const itemPath = (id: string) => `${contentPaths.item}?id=${id}`;
export const contentFileUrl = (fileId: string) => `/api/content-management/files/${fileId}`;
