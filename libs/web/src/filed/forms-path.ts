import type { FormKindName } from '@hearth/contracts';

export const formsPath = (homeId: string, kind: FormKindName, id?: string) =>
  ['/api/forms/providers', ...[homeId, kind, id ?? []].flat().map(encodeURIComponent)].join('/');
