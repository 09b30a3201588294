import { caseworkers, permission } from '@hearth/contracts';

export const SIGN_AGREEMENTS = permission('agreements:sign', ['FosterHome']);
export const HANDLE_AGREEMENTS = permission('agreements:handle', caseworkers);
export const EDIT_TEMPLATES = permission('agreements:templates', ['FCHAdminStaff', 'Admin']);
