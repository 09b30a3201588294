import type { Section } from '@hearth/contracts';

export const importPath = ({ service, name }: Section) => `/api/${service}/sections/${name}/import`;
