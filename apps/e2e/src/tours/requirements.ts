export const tours = {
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
