import { formPaths } from '../paths';

/** An item of a home's licensing checklist that is met by a form. */
export interface FormItem {
  designId: string | null;
  belongsTo: string;
  subjectId: string;
}

/** Where an item's form is filled in, which then leads back to the checklist. `returnedFormId` is the one to start from. */
export function licensingFormLink(item: FormItem, returnedFormId?: string | null) {
  const search = new URLSearchParams({
    form: item.designId ?? '',
    [item.belongsTo === 'person' ? 'member' : 'subject']: item.subjectId,
    ...(returnedFormId && { from: returnedFormId }),
  });
  return `${formPaths.newCustom}?${search}`;
}
