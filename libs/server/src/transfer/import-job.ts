import type { ImportAnswers } from '@hearth/contracts';
import type { Reach } from '../access/reach';
import type { Db } from '../database/database';
import type { SectionTable } from '../sections/section-table';
import type { Findings } from './findings';

/** What the steps of one import share. */
export interface ImportJob {
  tx: Db;
  table: SectionTable;
  /** The properties that the file has columns for. */
  present: string[];
  /** The agency's date, for a row that is about no home. */
  today: string;
  answers: ImportAnswers;
  reach: Reach;
  findings: Findings;
}
