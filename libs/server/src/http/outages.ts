import { phrased } from '@hearth/contracts';
import { QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError } from 'typeorm';
import { BucketError } from '../files/bucket-storage';
import { Problem } from './problem';

/** The system's codes, and PostgreSQL's. */
const DISK_FULL = /^(ENOSPC|EDQUOT|53100)$/;
const TOO_SLOW = '57014';
const NO_DATABASE =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN|08\d{3}|53300|57P0\d)$/;
/** The driver gives these no code. */
const LOST_CONNECTION = /^(Connection terminated|timeout exceeded when|Client has encountered)/;

const later = (cause: string) =>
  new Problem(503, phrased('{{cause, term}} Please try again in a minute.', { cause }));

/** What to tell a person when the fault is in something that the portal stands on. */
export function outage(error: unknown): Problem | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error instanceof BucketError) return later('The portal cannot reach its files.');
  const { code = '' } = error as NodeJS.ErrnoException;
  if (DISK_FULL.test(code)) {
    return new Problem(
      507,
      "The portal's disk is full. Please tell the agency, and try again later.",
    );
  }
  if (code === TOO_SLOW) return later('The database took too long.');
  const lost =
    NO_DATABASE.test(code) ||
    LOST_CONNECTION.test(error.message) ||
    // TypeORM releases a transaction's connection when it breaks.
    error instanceof QueryRunnerAlreadyReleasedError ||
    error instanceof QueryRunnerProviderAlreadyReleasedError;
  return lost ? later('The portal cannot reach its database.') : undefined;
}
