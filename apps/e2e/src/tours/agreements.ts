export const tours = {
  agreements: [
    'foster',
    ['/placementagreement', '/placementagreement?tab=archive', '/fch-acknowledgement'],
  ],
  'agreements for staff': [
    'admin',
    [
      '/placementagreement?form=issue&@',
      '/agreements/templates',
      '/agreements/templates?id=new',
      '/agreements/verify',
    ],
  ],
};

export const needingAnId = {
  'Placement agreements': [
    '/electronic-sign',
    '/placement-agreement-pdf',
    '/print/placementagreementform',
    '/print/placementagreementDownload',
    '/print/placementagreementPrint',
  ],
};
