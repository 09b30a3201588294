import type { ServiceName } from '@hearth/contracts';
import type { SectionTable } from '../sections/section-table';

/** One service's share of the requests: those about the sections that it owns. */
export interface Desk {
  service: ServiceName;
  tables: SectionTable[];
}

export function deskTable({ tables }: Desk, name: string | null | undefined) {
  return tables.find(({ section }) => section.name === name);
}
