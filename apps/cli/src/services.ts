import { agreementsService } from '@hearth/agreements-api';
import { childrenService } from '@hearth/children-api';
import { contentService } from '@hearth/content-management-api';
import { formsService } from '@hearth/forms-api';
import { gateway } from '@hearth/gateway';
import { providerRecords } from '@hearth/provider-records-api';
import { sharedSchema } from '@hearth/server/database';
import type { Service } from '@hearth/server/http';
import { PlainError } from '@hearth/server/platform';
import type { SectionTable } from '@hearth/server/sections';
import { importable } from '@hearth/server/transfer';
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
  gateway.schema,
  ...services.map(({ schema }) => schema),
];

const tables = services.flatMap((service) => service.tables);

// Every process has all the answers, since a service that runs apart reads the others' views too.
for (const { answers } of [gateway, ...services]) for (const give of answers) give();
importable.is(tables.map(({ section }) => section))();

export function tableNamed(name: string): SectionTable {
  const table = tables.find(({ section }) => section.name === name.toLowerCase());
  if (table) return table;
  const names = tables.map(({ section }) => section.name).join(', ');
  throw new PlainError(`There is no section "${name}". The sections are: ${names}.`);
}
