import { beginDate, defineSection, endDate } from '@hearth/contracts';
import { anyState, city, phone, service } from '../homes/common-fields';
import { homePaths } from '../paths';

export const workers = defineSection({
  service,
  name: 'workers',
  title: 'Workers',
  noun: 'worker',
  path: homePaths.workers,
  fields: {
    name: { kind: 'text', label: 'Resource worker', required: true },
    email: {
      kind: 'email',
      label: 'Email address',
      aliases: ['EmailSend'],
      hint: 'Requests are mailed here. A staff user with this address gets the home.',
    },
    phone,
    beginDate,
    endDate,
  },
  key: ['name', 'beginDate'],
  succeeds: {},
  heading: ['name'],
  sort: { by: 'beginDate', order: 'desc' },
});

export const offices = defineSection({
  service,
  name: 'offices',
  title: 'Offices',
  noun: 'office',
  path: homePaths.offices,
  fields: {
    name: { kind: 'text', label: 'Office name', required: true },
    address: { kind: 'text', label: 'Office address' },
    city,
    state: anyState,
    phone: { ...phone, aliases: ['Office_Phone_Number'] },
    beginDate,
    endDate,
  },
  key: ['name', 'beginDate'],
  succeeds: {},
  heading: ['name'],
  sort: { by: 'beginDate', order: 'desc' },
});
