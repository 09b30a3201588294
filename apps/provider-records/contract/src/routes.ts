import {
  ANSWER_REQUESTS,
  BROWSE_HOMES,
  defineRoutes,
  MANAGE_AGENCY,
  READ_QUEUE,
  READ_RECORDS,
  SEND_REQUESTS,
  TRANSFER_RECORDS,
} from '@hearth/contracts';
import { INVITE_LOGINS } from '@hearth/gateway-contract';
import { homePaths } from './paths';
import { READ_CHECKLIST, READ_CHECKS, SEND_BROADCASTS } from './permissions';

const ofHome = { access: READ_RECORDS, ofHome: true, help: 'our-home' } as const;
const ofLicense = { ...ofHome, help: 'license' } as const;
const ofCare = { ...ofHome, help: 'level-of-care' } as const;
const ofAgency = { ...ofHome, help: 'agency' } as const;
const toAsk = { ...ofHome, access: SEND_REQUESTS };
const ofLogins = { access: INVITE_LOGINS, ofHome: true };

export const homeRoutes = defineRoutes('provider-records', homePaths, {
  staff: {
    workQueue: { access: READ_QUEUE, help: 'staff-day' },
    conversations: { access: ANSWER_REQUESTS },
    myHomes: { access: BROWSE_HOMES, help: 'staff-home' },
    broadcasts: { access: SEND_BROADCASTS },
    transfer: { access: TRANSFER_RECORDS },
    caseloads: { access: MANAGE_AGENCY },
    managementCenter: { access: INVITE_LOGINS },
    createLogin: ofLogins,
    manageLogins: ofLogins,
    resetLogin: ofLogins,
  },
  pipeline: { pipeline: { access: READ_CHECKS } },
  requirements: { templates: { access: MANAGE_AGENCY } },
  home: {
    todos: { ...ofHome, help: 'todos' },
    ourHome: ofHome,
    license: ofLicense,
    agency: ofAgency,
    profileUpdate: { ...toAsk, help: 'profile' },
    levelOfCareUpdate: { ...ofCare, access: SEND_REQUESTS },
    contactWorker: { ...toAsk, help: 'messages' },
    accountInformation: ofHome,
    accountActivity: ofHome,
    addresses: ofHome,
    availability: { ...ofHome, help: 'offers' },
    documents: ofHome,
    conditions: ofCare,
    levelOfCare: ofCare,
    licensing: ofLicense,
    household: ofHome,
    requests: { ...ofHome, help: 'messages' },
    preferences: ofCare,
    schools: ofHome,
    offices: ofAgency,
    workers: ofAgency,
    training: ofLicense,
  },
  references: { reference: { access: 'public', despitePending: true } },
  checklist: { checklist: { ...ofHome, access: READ_CHECKLIST, help: 'checklist' } },
});
