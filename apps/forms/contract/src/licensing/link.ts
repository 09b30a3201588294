import { formPaths } from '../paths';

/** An item of a home's licensing checklist that is met by a form. */
export interface FormItem {
  designId: string | null;
  belongsTo: string;
  subjectId: string;
}

/** Where an item's form is filled in, which then leads back to the checklist.  */
export function licensingFormLink(item: FormItem) {
  const search = new URLSearchParams({
    form: item.designId ?? '',
    [item.belongsTo === 'person' ? 'member' : 'subject']: item.subjectId,
  });
  return `${formPaths.newCustom}?${search}`;
}
