import { SetMetadata, type Type } from '@nestjs/common';
import { MODULE_METADATA } from '@nestjs/common/constants.js';
import type { Schema } from '../database/database';
import type { FigureSource } from '../figures/source';
import type { Handler } from '../outbox/events';
import type { PacketPart } from '../packet/part';
import type { Chore } from '../platform/chores';
import type { DeskTopic } from '../requests/desk';
import type { SearchSource } from '../search/source';
import type { SectionTable } from '../sections/section-table';
import type { TimelineSource } from '../timeline/source';
import type { TodoSource } from '../todos/source';

/** What a module adds to its service, besides controllers and providers. */
interface Declared {
  entities: Schema['entities'];
  /** Of record sections. Their entities come with them. */
  tables: SectionTable[];
  /** What a family can send a request about. */
  topics: DeskTopic[];
  todos: TodoSource[];
  /** Its parts of the audit packet. */
  packet: PacketPart[];
  timeline: TimelineSource[];
  figures: FigureSource[];
  /** What the one search finds of it. */
  search: SearchSource[];
  handlers: Handler[];
  chores: Chore[];
  /** To the questions of shared code. */
  answers: (() => void)[];
}

const DECLARED = Symbol('declared');

/** Goes beside `@Module`. */
export const Declares = (declared: Partial<Declared>) => SetMetadata(DECLARED, declared);

function modulesUnder(module: Type): Type[] {
  const imports = (Reflect.getMetadata(MODULE_METADATA.IMPORTS, module) ?? []) as Type[];
  return [module, ...imports.flatMap(modulesUnder)];
}

/** All that a module and those it imports declare. Commands that serve nothing need it too, so it takes no running app. */
export function declaredBy(root: Type): Declared {
  const all = [...new Set(modulesUnder(root))].map(
    (module) => (Reflect.getMetadata(DECLARED, module) ?? {}) as Partial<Declared>,
  );
  const tables = all.flatMap((one) => one.tables ?? []);
  return {
    entities: [...all.flatMap((one) => one.entities ?? []), ...tables.map(({ entity }) => entity)],
    tables,
    topics: all.flatMap((one) => one.topics ?? []),
    todos: all.flatMap((one) => one.todos ?? []),
    packet: all.flatMap((one) => one.packet ?? []),
    timeline: all.flatMap((one) => one.timeline ?? []),
    figures: all.flatMap((one) => one.figures ?? []),
    search: all.flatMap((one) => one.search ?? []),
    handlers: all.flatMap((one) => one.handlers ?? []),
    chores: all.flatMap((one) => one.chores ?? []),
    answers: all.flatMap((one) => one.answers ?? []),
  };
}
