import { defineRoutes, READ_CHILDREN } from '@hearth/contracts';
import { agreementPaths } from './paths';
import { EDIT_TEMPLATES, HANDLE_AGREEMENTS } from './permissions';

const ofHome = { access: READ_CHILDREN, ofHome: true, ofCases: true, help: 'agreements' } as const;

export const agreementRoutes = defineRoutes('agreements', agreementPaths, {
  reading: {
    list: ofHome,
    text: ofHome,
    view: ofHome,
    download: ofHome,
    print: ofHome,
    // A family that opens it is told why it cannot acknowledge.
    acknowledge: ofHome,
    verify: { access: HANDLE_AGREEMENTS },
  },
  signing: {
    sign: ofHome,
  },
  templates: {
    templates: { access: EDIT_TEMPLATES },
  },
});
