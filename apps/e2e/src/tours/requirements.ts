export const tours = {
  reports: [
    'supervisor',
    [
      '/reports',
      '/reports?figure=time-to-reply',
      '/reports?figure=moves&by=county',
      '/reports/packet?@',
    ],
  ],
  'licensing across homes': [
    'admin',
    [
      '/licensing',
      '/licensing?stage=ended',
      '/licensing?tab=grid',
      '/admin/licensing',
      '/admin/licensing?id=new',
    ],
  ],
};
