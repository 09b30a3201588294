import { formPaths, type Definition, type DesignSummary } from '@hearth/forms-contract';
import { answer, api, Status, t } from '@hearth/web';

export const designPath = (id: string) => `${formPaths.builder}?id=${id}`;

export const createDesign = (id: string, draft: Definition) =>
  answer(api.POST('/api/forms/designs', { body: { id, draft } }));

export function Standing({
  retired,
  sample,
  number,
  changed,
}: Pick<DesignSummary, 'retired' | 'sample' | 'number' | 'changed'>) {
  if (retired) return <Status tone="neutral">{t('No longer offered')}</Status>;
  if (!number)
    return <Status tone="waiting">{sample ? t('Sample, to review') : t('Not published')}</Status>;
  return (
    <>
      <Status tone="done">{t('Version {{number}} is published', { number })}</Status>{' '}
      {changed && <Status tone="waiting">{t('Unpublished changes')}</Status>}
    </>
  );
}
