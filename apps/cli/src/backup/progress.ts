import progress from 'cli-progress';
import type { Invocation } from '../platform/invocation';

/** Shows a bar on a terminal, and elsewhere a line every ten seconds. */
export async function withProgress<Result>(
  { stderr }: Invocation,
  title: string,
  total: number,
  work: (onProgress: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  const bar = new progress.SingleBar({
    format: `${title} [{bar}] {percentage}%`,
    stream: stderr,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  bar.start(total, 0);
  return work((done) => bar.increment(done)).finally(() => bar.stop());
}
