import { Announcements, Forms, Newsletters, Recognition, Updates } from './resources/lists';
import type { contentRoutes } from '@hearth/content-management-contract';
import type { Screens } from '@hearth/web';

import { FrontPage } from './front-page/FrontPage';
import { AnnouncementDetail, AnyItem, EventDetail } from './resources/Detail';
import { Events } from './resources/Events';
import { Help } from './resources/Help';
import { Resources } from './resources/Resources';
import { Search } from './resources/Search';
import { AdoptionContacts, Handbook, PaymentSchedule, Regulations } from './resources/lists';
import { Newsroom, WhatWeDo, WhereWeServe, WhoWeAre } from './resources/text-pages';

export default {
  frontPage: FrontPage,
  whoWeAre: WhoWeAre,
  whatWeDo: WhatWeDo,
  whereWeServe: WhereWeServe,
  newsroom: Newsroom,
  search: Search,
  item: AnyItem,
  event: EventDetail,
  announcement: AnnouncementDetail,
  newsletters: Newsletters,
  recognition: Recognition,
  updates: Updates,
  adoptionContacts: AdoptionContacts,
  forms: Forms,
  publicHelp: Help,
  events: Events,
  announcements: Announcements,
  regulations: Regulations,
  handbook: Handbook,
  paymentSchedule: PaymentSchedule,
  resources: Resources,
  help: Help,
} satisfies Screens<typeof contentRoutes.bundles.reading>;
