import type {
  FieldError,
  ImportQuery,
  ImportReport,
  PastImport,
  SheetFormat,
} from '@hearth/contracts';
import type { Actor } from '../access/visit';
import { outage } from '../http/outages';
import { Problem } from '../http/problem';
import { Thread } from '../platform/thread';

export interface TransferOrder {
  databaseUrl: string;
  section: string;
  actor: Actor;
}

/** An error loses its class and fields between threads, so a refusal crosses as data. */
type Outcome<Result> =
  { result: Result } | { refusal: { status: number; message: string; errors?: FieldError[] } };

/** The `hearth` command supplies these, since only it knows every service's tables. */
export interface TransferTasks {
  importFile(
    order: TransferOrder & ImportQuery & { path: string; fileName: string },
  ): Promise<Outcome<ImportReport>>;
  undoFile(order: TransferOrder & { importId: string }): Promise<Outcome<PastImport>>;
  suggestFor(path: string): Promise<Outcome<string[]>>;
  exportFile(order: TransferOrder & { format: SheetFormat; path: string }): Promise<Outcome<void>>;
}

/** A large file holds much memory, which the thread gives back as it goes. */
export const transferThread = new Thread<TransferTasks>('transfer-thread', {
  memoryMb: 2048,
  idleMs: 15_000,
});

export function outcomeOf<Result>(work: Promise<Result>): Promise<Outcome<Result>> {
  return work.then(
    (result) => ({ result }),
    (error: unknown) => {
      const problem = error instanceof Problem ? error : outage(error);
      if (!problem) throw error;
      const { status, message, errors } = problem;
      return { refusal: { status, message, errors } };
    },
  );
}

export function resultOf<Result>(outcome: Outcome<Result>): Result {
  if ('result' in outcome) return outcome.result;
  const { status, message, errors } = outcome.refusal;
  throw new Problem(status, message, errors);
}
