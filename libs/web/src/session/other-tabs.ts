/** A page on which something was typed and not sent. */
export interface UnsentPage {
  page: string;
  title: string;
}

interface Word {
  tab: number;
  pages: UnsentPage[];
  isNew: boolean;
}

// Each tab tells the others unasked, since one in the background may answer too late.
const others = new Map<number, UnsentPage[]>();
let channel: BroadcastChannel | undefined;

export function tellOtherTabs(pages: UnsentPage[], isNew = false): void {
  channel?.postMessage({ tab: performance.timeOrigin, pages, isNew } satisfies Word);
}

export function hearOtherTabs(unsentHere: () => UnsentPage[]): void {
  channel = new BroadcastChannel('unsent');
  channel.addEventListener('message', ({ data }: MessageEvent<Word>) => {
    others.set(data.tab, data.pages);
    if (data.isNew) tellOtherTabs(unsentHere());
  });
  window.addEventListener('pagehide', () => tellOtherTabs([]));
  tellOtherTabs(unsentHere(), true);
}

export const unsentInOtherTabs = () => [...others.values()].flat();
