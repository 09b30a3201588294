// Between the gateway and the shell's code that draws a visitor's page as HTML.
import type { Language, ProblemDocument } from '@hearth/contracts';

export interface SignInAttempt {
  login: string;
  /** The password is never sent back, so it is typed again beside the code. */
  needsCode: boolean;
  lacksPassword: boolean;
  ownDevice: boolean;
  problem: ProblemDocument;
}

export interface PageAsked {
  /** Its path and its query. */
  url: string;
  cookies: Record<string, string | undefined>;
  attempt?: SignInAttempt;
  /** Calls the API as a visitor. */
  read(url: string): Promise<{ status: number; body?: unknown }>;
}

export interface DrawnPage {
  language: Language;
  /** The whole element. */
  title: string;
  css: string;
  body: string;
}

/** Holds the time at which a visitor picked a language in the HTML, until the application has seen it. */
export const PICKED_COOKIE = 'language-picked';

/** Later than this, whoever signs in may not be the one who picked. */
export const PICK_LASTS_MS = 10 * 60_000;

/** Marks a page that has a screen drawn in it, and so cannot stand in for another. */
export const DRAWN_HEADER = 'x-hearth-drawn';

/** The page with nothing drawn in it. */
export const BARE_PAGE = '/index.html';
