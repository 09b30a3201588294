import { agreementPaths } from '@hearth/agreements-contract';

export const HOME = '/api/agreements/providers/{providerId}';
export const AGREEMENT = `${HOME}/agreements/{id}` as const;

export const homePath = (providerId: string) =>
  HOME.replace('{providerId}', encodeURIComponent(providerId));

export const linkTo = (screen: keyof typeof agreementPaths, id: string) =>
  `${agreementPaths[screen]}?id=${id}`;
