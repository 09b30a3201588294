import type { Section } from '@hearth/contracts';
import { snakeCase } from 'change-case';

/** The SQL name of a section's table, which is also its entity's name. */
export const tableName = ({ service, name }: Pick<Section, 'service' | 'name'>) =>
  `${snakeCase(service)}.${snakeCase(name)}`;
