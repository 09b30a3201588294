import type { FormKindName } from '@hearth/forms-contract';

export const formsPath = (homeId: string, kind: FormKindName, id?: string) =>
  ['/api/forms/providers', ...[homeId, kind, id ?? []].flat().map(encodeURIComponent)].join('/');
