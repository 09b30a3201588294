import type { FileHandle } from 'node:fs/promises';
import type {
  FieldError,
  ImportQuery,
  ImportReport,
  PastImport,
  Phrased,
  SheetFormat,
} from '@hearth/contracts';
import type { Reaching } from '../access/visit';
import type { DatabaseAddress } from '../database/database';
import { outage } from '../http/outages';
import { Problem } from '../http/problem';
import { Thread, TooHeavyError } from '../platform/thread';

export interface TransferOrder {
  database: DatabaseAddress;
  section: string;
  actor: Reaching;
}

/** An error loses its class and fields between threads, so a refusal crosses as data. */
type Outcome<Result> =
  { result: Result } | { refusal: Phrased & { status: number; errors?: FieldError[] } };

/** The `hearth` command supplies these, since only it knows every service's tables. A task closes its `file`. */
export interface TransferTasks {
  importFile(
    order: TransferOrder & ImportQuery & { file: FileHandle; fileName: string },
  ): Promise<Outcome<ImportReport>>;
  undoFile(order: TransferOrder & { importId: string }): Promise<Outcome<PastImport>>;
  suggestFor(file: FileHandle): Promise<Outcome<string[]>>;
  exportFile(
    order: TransferOrder & { format: SheetFormat; file: FileHandle },
  ): Promise<Outcome<void>>;
}

/** A large file holds much memory, which the thread gives back as it goes. */
export const transferThread = new Thread<TransferTasks>('transfer-thread', {
  memoryMb: 2048,
  youngMb: 36,
  idleMs: 15_000,
  // Just under the five minutes after which a silent connection is closed, so that the caller is told why.
  taskMs: 290_000,
});

export function outcomeOf<Result>(work: Promise<Result>): Promise<Outcome<Result>> {
  return work.then(
    (result) => ({ result }),
    (error: unknown) => {
      const problem = error instanceof Problem ? error : outage(error);
      if (!problem) throw error;
      const { status, message, phrase, errors } = problem;
      return { refusal: { status, message, phrase, errors } };
    },
  );
}

export async function resultOf<Result>(task: Promise<Outcome<Result>>): Promise<Result> {
  const outcome = await task.catch((error: unknown) => {
    if (!(error instanceof TooHeavyError)) throw error;
    throw new Problem(
      413,
      'This is too much for the portal at once. Use the hearth command, or a smaller file.',
    );
  });
  if ('result' in outcome) return outcome.result;
  const { refusal } = outcome;
  throw new Problem(refusal.status, refusal, refusal.errors);
}
