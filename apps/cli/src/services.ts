import { agreementsService } from '@hearth/agreements-api';
import { childrenService } from '@hearth/children-api';
import { contentService } from '@hearth/content-management-api';
import { formsService } from '@hearth/forms-api';
import { gatewaySchema } from '@hearth/gateway';
import { providerRecords } from '@hearth/provider-records-api';
import { PlainError, sharedSchema, type SectionTable, type Service } from '@hearth/server';

import { keySchema } from './keys/key-check';

export const services: Service[] = [
  providerRecords,
  childrenService,
  formsService,
  agreementsService,
  contentService,
];

export const schemas = [
  sharedSchema,
  keySchema,
  gatewaySchema,
  ...services.map(({ schema }) => schema),
];

const tables = services.flatMap((service) => service.tables);

export function tableNamed(name: string): SectionTable {
  const table = tables.find(({ section }) => section.name === name.toLowerCase());
  if (table) return table;
  const names = tables.map(({ section }) => section.name).join(', ');
  throw new PlainError(`There is no section "${name}". The sections are: ${names}.`);
}
