import setUp from './set-up.mjs';

/** Gives a script what a server's test has: the helpers, the command from source, and a database server. */
export async function withSource(work, options = undefined) {
  await setUp(options);
  try {
    return await work(await import('../index.ts'));
  } finally {
    await globalThis.stopRun();
  }
}
