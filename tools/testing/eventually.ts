import { setTimeout } from 'node:timers/promises';

/** Repeats a check until it stops throwing. The limit only keeps a broken test from hanging. */
export async function eventually(check, limit = 60_000) {
  const end = Date.now() + limit;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
      await setTimeout(50);
    }
  }
}
