import { agreementMenus } from '@hearth/agreements-contract';
import { childMenus } from '@hearth/children-contract';
import { contentMenus } from '@hearth/content-management-contract';
import type { HomeTab, Menus, StaffArea, StaffLink } from '@hearth/contracts';
import { formMenus } from '@hearth/forms-contract';
import { accountMenus, accountPaths } from '@hearth/gateway-contract';
import { homeMenus } from '@hearth/provider-records-contract';
import {
  mdiAccountChildOutline,
  mdiBookOpenPageVariantOutline,
  mdiBullhornOutline,
  mdiCashMultiple,
  mdiCertificateOutline,
  mdiChartLine,
  mdiCogOutline,
  mdiForumOutline,
  mdiHomeGroup,
  mdiInboxOutline,
} from '@mdi/js';

const shares = [homeMenus, accountMenus, childMenus, formMenus, agreementMenus, contentMenus];

const whole = <Entry>(of: (share: Menus) => Record<number, Entry> | undefined) =>
  shares
    .flatMap((share) => Object.entries(of(share) ?? {}))
    .toSorted(([a], [b]) => Number(a) - Number(b))
    .map(([, entry]) => entry);

interface Heading {
  label: string;
  icon?: string;
  /** The screen that lists its links, where they are too many to stand in a row. */
  page?: string;
}

/** An entry of the staff's sidebar, or a tab of a home. */
export interface StaffGroup extends Heading {
  name: string;
  links: StaffLink[];
}

const areas: Record<StaffArea, Heading> = {
  day: { label: 'My day', icon: mdiInboxOutline },
  messages: { label: 'Messages', icon: mdiForumOutline },
  homes: { label: 'Homes', icon: mdiHomeGroup },
  children: { label: 'Children', icon: mdiAccountChildOutline },
  licensing: { label: 'Licensing', icon: mdiCertificateOutline },
  payments: { label: 'Payments', icon: mdiCashMultiple },
  reports: { label: 'Reports', icon: mdiChartLine },
  content: { label: 'Content', icon: mdiBullhornOutline, page: accountPaths.content },
  administration: {
    label: 'Administration',
    icon: mdiCogOutline,
    page: accountPaths.administration,
  },
  news: { label: 'Front page', icon: mdiBookOpenPageVariantOutline },
};

const tabs: Record<HomeTab, Heading> = {
  overview: { label: 'Overview' },
  children: { label: 'Children' },
  messages: { label: 'Messages' },
  license: { label: 'License and checks' },
  forms: { label: 'Forms' },
  payments: { label: 'Payments' },
  records: { label: 'Records' },
  logins: { label: 'Logins' },
};

const grouped = <Name extends string>(
  headings: Record<Name, Heading>,
  of: (share: Menus) => Partial<Record<Name, StaffLink[]>> | undefined,
) =>
  (Object.keys(headings) as Name[]).map((name): StaffGroup => ({
    ...headings[name],
    name,
    links: shares.flatMap((share) => of(share)?.[name] ?? []),
  }));

/** The whole menus, put together from each domain's share. */
export const allMenus = () => ({
  staff: grouped(areas, (share) => share.staff),
  home: grouped(tabs, (share) => share.home),
  daily: whole((share) => share.daily),
  more: whole((share) => share.more),
});
