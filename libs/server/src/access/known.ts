import type { Caller, Language, Role, View } from '@hearth/contracts';
import type { Db } from '../database/database';
import { Question } from '../platform/question';
import type { Reach } from './reach';

const rows = <Row>(wording: string) => new Question<View<Row>>(wording);

/** As much of a home as every request about one carries along. */
export interface Home {
  id: string;
  number: string;
  name: string;
  email: string | null;
  /** The date in the home's own time zone. */
  today: string;
  timeZone: string;
  state: string;
  workerEmail: string | null;
}

/** Staff users, or else an address that is no login's, such as the agency's inbox. */
type Staff = { users: string[] } | { address: string | null };

export interface Addressees {
  /** Null unless it is sealed: those whom all its seals name. */
  named: string[] | null;
  /** Whoever answers for the home today. Without anyone, the agency's inbox. */
  worker: Staff;
  /** The supervisor of the home's worker, or whoever stands in. Without either, those `above`. */
  supervisor: Staff;
  /** For what a worker has left undone: the agency's inbox or, of a sealed case, the Admins whom it names. */
  above: Staff;
  /** If a sealed case has no such Admin left, the others. They may be told only that something waits. */
  outsiders: string[];
}

export interface Recipient {
  id: string;
  providerId: string | null;
  email: string | null;
  language: Language | null;
  /** The browsers that take their pushes. */
  devices: { id: string; endpoint: string; keys: { p256dh: string; auth: string } }[];
  /** For texts: one that they have confirmed, and that has not answered STOP. */
  number: string | null;
  unwantedPush: string[];
  unwantedTexts: string[];
  /** Set while it is within their quiet hours. */
  quietUntil: Date | null;
}

interface Login {
  id: string;
  name: string;
  email: string | null;
  memberId: string | null;
  locked: boolean;
  lapsed: boolean;
  hasPassword: boolean;
  roles: Role[];
  previousSignInAt: Date | null;
}

/** What shared code asks of the domains. The module that owns the facts answers, mostly with a view that it publishes. */
export const known = {
  homes: rows<Home & { workerUserId: string | null; county: string | null }>(
    'Which homes are there?',
  ),
  assignments: rows<{
    providerId: string;
    userId: string | null;
    beginDate: string | null;
    endDate: string | null;
    rank: number;
  }>('Who was each home’s worker on a day?'),
  staff: rows<{ id: string; name: string; roles: Role[]; supervisorId: string | null }>(
    'Who works at the agency, and under whom?',
  ),
  earlierTeams: rows<{ userId: string; endDate: string; teamId: string | null }>(
    'Whose team was each in before?',
  ),
  earlierCounties: rows<{ providerId: string; endDate: string; county: string; state: string }>(
    'Where did each home lie before?',
  ),
  members: rows<{ id: string; providerId: string; active: boolean }>('Who lives in each home?'),
  adults: new Question<(db: Db, providerId: string) => Promise<{ id: string; name: string }[]>>(
    'Who are the grown-ups of this home now?',
  ),
  license: new Question<(db: Db, providerId: string) => Promise<boolean>>(
    'Has this home a license number to give, in force or not?',
  ),
  reach: new Question<(db: Db, caller: Pick<Caller, 'id' | 'kind' | 'roles'>) => Promise<Reach>>(
    'Whom does one of the agency reach?',
  ),
  caseload: new Question<(db: Db, caller: Caller) => Promise<string[]>>(
    'For which homes does a staff user answer today?',
  ),
  addressees: new Question<
    (db: Db, home: Home, childIds: string[], typed?: string) => Promise<Addressees>
  >('Who hears of this home, of these children there, and of any whom a text names?'),
  recipients: new Question<
    (db: Db, which: { ids: string[] } | { homes: string[] }) => Promise<Recipient[]>
  >('Which of these people, or of the logins of these homes, can be told something, and how?'),
  deadEnd: new Question<
    (db: Db, end: { endpoint: string } | { number: string }) => Promise<unknown>
  >('Who notes that a browser takes no more pushes, or a number no more texts?'),
  mailConsents: rows<{ providerId: string }>('Which homes have agreed to agency email?'),
  children: rows<{ id: string; number: string; name: string }>('Which children are there?'),
  waiting: rows<{ id: string }>('Which children wait for a home, or for adoption?'),
  childrenOfHomes: rows<{ id: string; providerId: string | null; name: string }>(
    'By what name may a home know a child?',
  ),
  stays: rows<{
    childId: string;
    providerId: string | null;
    kind: 'Primary' | 'Respite';
    current: boolean;
    ended: boolean;
    endDate: string | null;
  }>('Is this child in this home, or was it ever?'),
  logins: rows<Login>('Who has a login?'),
  actors: rows<{ id: string; name: string }>('Which people and programs can have done something?'),
  mailChoices: rows<{
    email: string | null;
    language: Language | null;
    unwantedMail: string[];
    inUse: boolean;
  }>('Which mail does an address want, and in which language?'),
};
