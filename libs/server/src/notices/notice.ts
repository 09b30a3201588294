import type { Language, NoticeKind, Phrase, Translate } from '@hearth/contracts';
import type { Home } from '../access/known';

/** Writes a mail in the language of whoever gets it. */
export type Wording = (t: Translate) => { subject: string; text: string; fileIds?: string[] };

export interface Notice {
  kind: NoticeKind;
  /** These two show on a lock screen and go to any address, so they name no child and hold nothing that a family typed. */
  title: Phrase;
  /** A list is a paragraph for each. Only a mail has more than the first. */
  text?: Phrase | Phrase[];
  /** A path in the portal. */
  link: string;
  /** It passes quiet hours. */
  urgent?: boolean;
  /** It goes to very many. */
  bulk?: boolean;
  /** The record that it tells of. With `senderId`, that person can ask what became of the mail. */
  about?: string;
  senderId?: string;
  /** The mail for the agency's own domains or, if its kind is `asked`, for any address. */
  inFull?: Wording;
}

/** What goes to very many waits behind all else, and behind its like that is urgent. */
export const priorityOf = ({ bulk, urgent }: Notice) => (bulk ? (urgent ? 1 : 2) : 0);

/** The children are those that `inFull` may speak of. */
export interface OfCase {
  childIds: string[];
  /** What people typed into it, which may name a further child. */
  typed?: string;
  /** A further staff user, who is known to reach the record. */
  also?: string;
}

/** Mail alone: for someone who has no login, and for what must not lie in an inbox, such as a reset link. */
export interface ToAddress {
  address: string;
  /** Without it, the languages of the logins that have the address, or else English. */
  languages?: Language[];
  /** For someone who has no login, and so answers by mail. */
  replyTo?: string;
  /** A one-time token that ends the link, sealed so that the outbox does not give it away. */
  sealedToken?: string;
}

export type Audience =
  /** Each login of a home or of several, or only some of those logins. */
  | { family: string | string[]; logins?: string[] }
  /** Whoever answers for the home today. */
  | ({ worker: Home } & OfCase)
  | ({ supervisor: Home } & OfCase)
  /** The agency, about what a worker has left undone. */
  | ({ above: Home } & OfCase)
  | { users: string[] }
  | ToAddress;
