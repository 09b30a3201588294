/** The screens' addresses. Many are spelled as the old portal did, since people have bookmarked them. */
export const agreementPaths = {
  list: '/placementagreement',
  sign: '/electronic-sign',
  acknowledge: '/fch-acknowledgement',
  text: '/placement-agreement-pdf',
  view: '/print/placementagreementform',
  download: '/print/placementagreementDownload',
  print: '/print/placementagreementPrint',
  verify: '/agreements/verify',
  templates: '/agreements/templates',
} as const;
