import { homeSections, providers } from '@hearth/contracts';
import { rootTable, sectionTable, tableTopic, type Desk } from '@hearth/server';

export const homes = rootTable(providers);
export const homeTables = homeSections.map((section) => sectionTable(section, homes));
export const tables = [homes, ...homeTables];
export const desk: Desk = {
  service: 'provider-records',
  topics: tables.map(tableTopic),
  takesMessages: true,
};
