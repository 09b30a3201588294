import { agreementMenus } from '@hearth/agreements-contract';
import { childMenus } from '@hearth/children-contract';
import { contentMenus } from '@hearth/content-management-contract';
import type { Menus } from '@hearth/contracts';
import { formMenus } from '@hearth/forms-contract';
import { accountMenus } from '@hearth/gateway-contract';
import { homeMenus } from '@hearth/provider-records-contract';
import { mdiCogOutline } from '@mdi/js';

const shares = [accountMenus, homeMenus, childMenus, formMenus, agreementMenus, contentMenus];

const whole = <Entry>(of: (share: Menus) => Record<number, Entry> | undefined) =>
  shares
    .flatMap((share) => Object.entries(of(share) ?? {}))
    .toSorted(([a], [b]) => Number(a) - Number(b))
    .map(([, entry]) => entry);

/** The whole menus, put together from each domain's share. */
export const allMenus = () => ({
  staff: [
    ...whole((share) => share.staff),
    { label: 'Administration', icon: mdiCogOutline, links: whole((share) => share.administration) },
  ],
  home: whole((share) => share.home),
  common: whole((share) => share.common),
  shortcuts: whole((share) => share.shortcuts),
  daily: whole((share) => share.daily),
  more: whole((share) => share.more),
});
