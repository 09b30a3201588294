import { formPaths } from '../paths';

/** An item of a home's licensing checklist that is met by a form. */
export interface FormItem {
  designId: string | null;
  belongsTo: string;
  typeId: string;
  subjectId: string;
}

/** Where an item's form is filled in, which then leads back to the checklist. It starts from the answers of one that was returned. */
export function licensingFormLink(item: FormItem, returnedFormId?: string | null) {
  const search = new URLSearchParams({
    form: item.designId ?? '',
    item: `${item.typeId}.${item.subjectId}`,
    ...(item.belongsTo === 'person' && { member: item.subjectId }),
    ...(returnedFormId && { from: returnedFormId }),
  });
  return `${formPaths.newCustom}?${search}`;
}
