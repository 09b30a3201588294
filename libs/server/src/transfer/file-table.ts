import type { ImportError } from '@hearth/contracts';
import type { Column } from './columns';
import type { Line } from './sheet';

/** One of our columns, where the file has it and what the file calls it. */
export interface FileColumn extends Column {
  index: number;
  title: string;
  /** It is one of those that tell the section's rows apart. */
  inKey: boolean;
}

export interface FileTable {
  header: Line;
  columns: FileColumn[];
  /** Each walk reads them anew, so the file must stay until the last. */
  rows: AsyncIterable<Line>;
  rowCount: number;
  /** What the user should know of how the file was read. */
  notices: string[];
  /** Faults that only the file as a whole shows. With any, nothing may be saved. */
  errors: ImportError[];
}
