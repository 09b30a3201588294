import { watched } from '../api/watched';

/** The ids of the forms that are open in this tab. */
export const onScreen = watched<string[]>([]);

// Each tab tells the others unasked, since one in the background may answer too late.
const elsewhere = new Map<number, string[]>();

interface Word {
  tab: number;
  ids: string[];
  isNew: boolean;
}

export function markOnScreen(id: string): () => void {
  onScreen.set([...onScreen.get(), id]);
  return () => onScreen.set(onScreen.get().filter((one) => one !== id));
}

export const isOnScreen = (id: string) => onScreen.get().includes(id);
export const isInOtherTab = (id: string) => [...elsewhere.values()].flat().includes(id);

export function followScreens(): void {
  const channel = new BroadcastChannel('on screen');
  const tell = (ids = onScreen.get(), isNew = false) =>
    channel.postMessage({ tab: performance.timeOrigin, ids, isNew } satisfies Word);
  channel.addEventListener('message', ({ data }: MessageEvent<Word>) => {
    elsewhere.set(data.tab, data.ids);
    if (data.isNew) tell();
  });
  onScreen.subscribe(() => tell());
  window.addEventListener('pagehide', () => tell([]));
  tell([], true);
}
