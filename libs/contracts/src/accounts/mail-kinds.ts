import { can, isFamily, type Permission } from '../access/permissions';

interface MailKind {
  /** What a family, and what staff, read beside its tick. Without either, it is always sent. */
  family?: string;
  staff?: [label: string, needs: Permission];
  /** It goes to a family only if the home has agreed to agency email. */
  needsConsent?: boolean;
}

const declared = {
  /** About a login: invitations, links, and changes that its owner may not have made. */
  security: {},
  /** An agreement is ready to sign, withdrawn, on file or completed. */
  signing: {},
  /** An incident has a deadline, and a lead goes to an inbox and not to a person. */
  incidents: {},
  leads: {},
  /** Sent because someone just chose to send it, such as a statement to themselves. */
  asked: {},
  requests: {
    family: 'Answers to my requests',
    staff: ['Requests and replies from my homes', 'requests:answer'],
    needsConsent: true,
  },
  placements: { family: 'A placement or a respite begins, changes or ends', needsConsent: true },
  forms: { staff: ['Assessments and daily logs from my homes', 'forms:review'] },
  mileage: {
    family: 'Each step of a mileage claim',
    staff: ['Mileage claims to approve', 'mileage:approve'],
    needsConsent: true,
  },
  agreements: {
    family: 'Reminders of an agreement that is still unsigned',
    staff: ['Agreements that are signed, rejected or still unsigned', 'agreements:handle'],
  },
} satisfies Record<string, MailKind>;

export type MailKindName = keyof typeof declared;
export const mailKinds: Record<MailKindName, MailKind> = declared;
export const mailKindNames = Object.keys(declared) as MailKindName[];

/** The kinds that this person gets, and may turn off. */
export function mailChoices(user: Parameters<typeof can>[0]) {
  return mailKindNames.flatMap((kind) => {
    const { family, staff } = mailKinds[kind];
    const label = isFamily(user) ? family : staff && can(user, staff[1]) && staff[0];
    return label ? [{ kind, label }] : [];
  });
}
