import type { DomainName, Texts } from '@hearth/contracts';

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
}

export const domainAnswers = {} as Answers;

export const answerKit = (answers: Answers) => void Object.assign(domainAnswers, answers);
