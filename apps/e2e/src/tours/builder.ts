const permissionRequest = '/forms/builder?id=cc260505-4881-491e-8eff-eeda49378944';

export const tours = {
  'the form builder': [
    'adminstaff',
    [
      '/forms/builder',
      ...['questions', 'settings', 'preview', 'assign', 'answers', 'versions'].map(
        (tab) => `${permissionRequest}&tab=${tab}`,
      ),
    ],
  ],
};
