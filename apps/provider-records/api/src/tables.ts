import { homeSections, providers } from '@hearth/contracts';
import { homesTable, sectionTable, type Desk } from '@hearth/server';

export const homes = homesTable(providers);
export const homeTables = homeSections.map((section) => sectionTable(section, homes));
export const desk: Desk = { service: 'provider-records', tables: [homes, ...homeTables] };
