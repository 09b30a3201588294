import { watched } from '../api/watched';

const SHOWN_MS = 6000;

export interface News {
  /** Its own, so that the same words are said again. */
  number: number;
  text: string;
  seen: boolean;
  at: number;
}

export const announcement = watched<News | null>(null);
let count = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function tell(text: string | null, seen: boolean) {
  clearTimeout(timer);
  announcement.set(text ? { number: ++count, text, seen, at: Date.now() } : null);
  if (text) timer = setTimeout(() => announcement.set(null), SHOWN_MS);
}

/** Tells of something that has just been done, at the foot of whatever screen comes next. */
export const announce = (text: string | null) => tell(text, true);

/** Tells a screen reader alone of a change that the eye sees by itself. */
export const speak = (text: string) => tell(text, false);
