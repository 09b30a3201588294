import { homeSections, providers, workers } from '@hearth/contracts';
import { found, rootTable, sectionTable, tableTopic, type Desk } from '@hearth/server';
import { Index } from 'typeorm';

export const homes = rootTable(providers);
export const homeTables = homeSections.map((section) => sectionTable(section, homes));
Index(['email'])(found(homeTables.find(({ section }) => section === workers)).entity);
export const tables = [homes, ...homeTables];
export const desk: Desk = {
  service: 'provider-records',
  topics: tables.map(tableTopic),
  takesMessages: true,
};
