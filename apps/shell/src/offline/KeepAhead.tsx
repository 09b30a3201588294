import { formPaths } from '@hearth/forms-contract';
import {
  askToPersist,
  fetchAhead,
  inTurn,
  lastWrite,
  readQuery,
  serviceOf,
  signal,
  useCaller,
  useQuery,
} from '@hearth/web';
import { useEffect } from 'react';
import { prefetchScreen } from '../routes/prefetch';
import { build } from './build';
import { keepBuild } from './kept-code';
import { ready } from './own-phone';
import { CONTEXT } from './reads';

const EVERY_MS = 5 * 60_000;
/** The screen's own reads go first, and are kept as they come. */
const PAUSE_MS = 1500;

const keepCode = async () =>
  build !== undefined &&
  'serviceWorker' in navigator &&
  inTurn('keeping code', () => keepBuild(build ?? '')).then(
    async () => Boolean((await navigator.serviceWorker.ready).active),
    () => false,
  );

async function keepAhead(wholeBuild: boolean): Promise<void> {
  if (document.hidden || !signal.get()) return;
  if (!wholeBuild) prefetchScreen(formPaths.recordVisit);
  const kept = await Promise.all([
    fetchAhead((_, { minutes }) => Date.now() - minutes * 60_000),
    wholeBuild && keepCode(),
  ]);
  if (kept.every(Boolean)) ready.set(true);
}

/** An allergy that was just added must be on the card that is kept. */
function followWrite(): void {
  const { path, at } = lastWrite.get();
  const service = serviceOf(path);
  setTimeout(() => void fetchAhead((read) => (read.startsWith(service) ? at : 0)), PAUSE_MS);
}

/**
 * Fetches the code and the reads that a device needs with no signal, while someone is looking at it. A phone
 * keeps the whole build, and a worker's desktop only the visit's form.
 */
export function KeepAhead({ desktop }: { desktop: boolean }) {
  const { providerId, ownDevice = false } = useCaller();
  const wholeBuild = ownDevice || !desktop;
  // Read again with every refresh, so that the end of a placement is noticed at once.
  useQuery({
    ...readQuery(CONTEXT, { path: { providerId: providerId ?? '' } }),
    enabled: ownDevice,
  });
  const hasSignal = signal.useValue();
  useEffect(() => {
    if (wholeBuild) askToPersist();
    if (!hasSignal) return;
    const run = () => void keepAhead(wholeBuild);
    const timers = [setTimeout(run, PAUSE_MS), setInterval(run, EVERY_MS)];
    document.addEventListener('visibilitychange', run);
    return () => {
      timers.forEach(clearTimeout);
      document.removeEventListener('visibilitychange', run);
    };
  }, [hasSignal, wholeBuild]);
  useEffect(() => lastWrite.subscribe(followWrite), []);
  useEffect(() => () => ready.set(false), []);
  return null;
}
