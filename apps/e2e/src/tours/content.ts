export const tours = {
  'the public site': [
    null,
    [
      '/index',
      '/whatwedo',
      '/whereweserve',
      '/newsroom',
      '/resources/search?words=family',
      '/resources/item?id=gone',
      '/secure/detailview-event',
      '/contentmanage/detailview-announcement',
    ],
  ],
  'news, resources and training': [
    'foster',
    [
      '/secure/eventscalender',
      '/contentmanage/announcementlist',
      '/parentdocument/fosterhomeregulation',
      '/parentdocument/parenthandbook',
      '/parentdocument/paymentschedule',
      '/resources/newsletters',
      '/resources/recognition',
      '/resources/updates',
      '/resources/adoption',
      '/secure/HomeHelp',
      '/onlinetraining',
      ...['one', 'two', 'three', 'four', 'five'].map((step) => `/onlinetraining/${step}`),
    ],
  ],
  'editing content': [
    'editor',
    [
      '/contentmanage/adoptioncontact',
      '/contentmanage/adoptioncontact/add',
      '/contentmanage/calenderofevents',
      '/edit/eventgrid?tab=list',
      '/secure/detailview-event-edit?id=new',
      '/contentmanage/manageannouncements?id=new',
      '/contentmanage/managecontentlinks',
      '/contentmanage/managecorousel?tab=sort',
      '/contentmanage/caraouseldoc',
      '/contentmanage/managenewsletter',
      '/contentmanage/manageparentdocuments',
      '/contentmanage/managetranining',
      '/contentmanage/sfmcaregiverrecognition',
      '/contentmanage/informationupdate',
      '/contentmanage/pages',
      '/contentmanage/help',
      '/forms/downlodableformmanage',
    ],
  ],
};

export const needingAnId = {
  'Online training': ['/onlinetraining/step', '/onlinetraining/result'],
};
