import type { Caller, DomainName, Texts } from '@hearth/contracts';

/** A read that a device keeps. It takes `{providerId}` or nothing. */
export interface OfflineRead {
  /** Whose device keeps it. Without this, only a family's own phone. */
  keptBy?(caller: Caller): boolean;
  /** It is fetched ahead when its copy is older than this. */
  minutes: number;
  /** Nothing that waits in the outbox changes it. */
  readOnly?: boolean;
  /** Today shows it, so a page that opens from the device begins with its copy. */
  atOnce?: boolean;
  /** The ids of the children who are in the home, by its answer. When one leaves, the copy is erased. */
  placed?(answer: never): string[];
}

/** What the kit needs to know of the domains. The shell says, before it draws anything. */
interface Answers {
  loadBundle(domain: DomainName, bundle: string): Promise<{ default: object } | null>;
  /** That of all domains. */
  loadSpanish(): Promise<Texts>;
  /** Whether the screen at a path is about the chosen child. */
  isAboutChild(path: string): boolean;
  /** The operation that gives a `HomeInBrief` for a `{providerId}`. */
  homeOperation: string;
  /** The one that lists the counties, each like "Sedgwick, KS". */
  countiesOperation: string;
  /** All that may be read with no signal, by path, in the order in which it is fetched. */
  offlineReads?: Record<string, OfflineRead>;
  /** Stands in for the reader's own where the gateway draws a page. */
  timeZone?: string;
}

export const domainAnswers = {} as Answers;

export const answerKit = (answers: Partial<Answers>) => void Object.assign(domainAnswers, answers);
