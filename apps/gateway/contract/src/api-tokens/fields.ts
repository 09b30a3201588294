import {
  BROWSE_CHILDREN,
  BROWSE_HOMES,
  READ_CHILDREN,
  READ_RECORDS,
  TRANSFER_CHILDREN,
  TRANSFER_RECORDS,
  type Fields,
} from '@hearth/contracts';
import { AUDIT_CHILDREN, READ_SYSTEM } from '../permissions';

/** All that a program may be allowed. What takes a person's judgment, or lets someone in, is not here. */
export const tokenPermissions: Readonly<Record<string, string>> = {
  [BROWSE_HOMES.name]: 'List and search homes',
  [READ_RECORDS.name]: "Read a home's records and payments",
  [BROWSE_CHILDREN.name]: 'List children, and read their records',
  [READ_CHILDREN.name]: "Read a home's children, forms, agreements and messages",
  [TRANSFER_RECORDS.name]: "Import and export homes' records",
  [TRANSFER_CHILDREN.name]:
    "Import and export children's records, licensing checks and old agreements",
  [READ_SYSTEM.name]: 'Read the audit trail and system status',
  [AUDIT_CHILDREN.name]: 'In the audit trail, see the names and details of children',
};

export const apiTokenFields = {
  name: {
    kind: 'text',
    label: 'Name',
    required: true,
    max: 80,
    hint: 'Say which program it is for. The audit trail shows this name.',
  },
  permissions: {
    kind: 'choices',
    label: 'What it may do',
    required: true,
    options: Object.keys(tokenPermissions),
    labels: tokenPermissions,
    hint: 'Choose only what the program needs.',
  },
  expiresOn: {
    kind: 'date',
    label: 'Last day',
    required: true,
    daysAhead: 366,
    hint: 'At most a year from now. Admins get a to-do two weeks before.',
  },
} as const satisfies Fields;
