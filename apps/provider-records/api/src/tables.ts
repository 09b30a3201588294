import type { Section } from '@hearth/contracts';
import { homeSections, providers, training, workers } from '@hearth/provider-records-contract';
import { found } from '@hearth/server/http';
import { rootTable, sectionTable } from '@hearth/server/sections';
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
