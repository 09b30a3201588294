import { permission } from '@hearth/contracts';

export const EDIT_CONTENT = permission('content:edit', ['ContentEditor', 'Admin']);
export const EDIT_DOWNLOADS = permission('content:forms', [
  'FCHAdminStaff',
  'ITStaff',
  'ContentEditor',
  'Admin',
]);
export const TAKE_COURSES = permission('courses:take', ['FosterHome']);
