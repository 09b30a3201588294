import { execFile } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';

export async function residentMegabytes(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', pid]);
  return (Number(stdout) * 1024) / 1e6;
}

/** How long some work takes, and how far a process's memory rises above idle meanwhile. */
export async function watchMemory(pid, work) {
  await setTimeout(2000);
  const idle = await residentMegabytes(pid);
  let peak = idle;
  const watching = setInterval(async () => {
    const now = await residentMegabytes(pid);
    peak = Math.max(peak, now);
  }, 100);
  const started = performance.now();
  await work().finally(() => clearInterval(watching));
  return { megabytes: peak - idle, seconds: (performance.now() - started) / 1000 };
}
