import { homeSections, providers, training, workers, type Section } from '@hearth/contracts';
import { found, rootTable, sectionTable, tableTopic, type Desk } from '@hearth/server';
import { Index } from 'typeorm';

import { afterCreditChange, checkCreditImport } from './training/moving-credit';

export const homes = rootTable(providers);
export const homeTables = homeSections.map((section) => ({
  ...sectionTable(section, homes),
  ...(section === training && { afterChange: afterCreditChange, checkImport: checkCreditImport }),
}));

export const tableOf = (wanted: Section) =>
  found(homeTables.find(({ section }) => section === wanted));

Index(['email'])(tableOf(workers).entity);

export const tables = [homes, ...homeTables];
export const desk: Desk = {
  service: 'provider-records',
  topics: tables.map(tableTopic),
  takesMessages: true,
};
