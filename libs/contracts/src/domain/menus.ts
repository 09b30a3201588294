import type { Permission } from '../access/permissions';
import type { Role } from '../access/roles';

/** Shown to those whom its route lets in. */
export interface MenuLink {
  label: string;
  path: string;
  icon?: string;
}

export interface MenuGroup {
  label: string;
  icon: string;
  links: MenuLink[];
}

/** One of the few places that a menu names. */
export interface Place extends MenuLink {
  /** The paths of the screens under it, on which it is marked too. The first place that has a path gets it. */
  covers?: string[];
  /** What is there, in a few words. */
  hint?: string;
}

/** A group of links is one place to a family, whose screen lists the links. */
export const placeOf = ({ label, icon, links }: MenuGroup, path: string, more: string[] = []) => ({
  label,
  icon,
  path,
  covers: [...links.map((link) => link.path), ...more],
});

/** A screen under an entry of the staff's sidebar, or under a tab of a home. */
export interface StaffLink extends Place {
  /** Without this, its screen would have nothing for them. */
  needs?: Permission;
  /** Its entry opens on it only for these roles. */
  opensFor?: Role[];
  /** Its screen is a form, which has no row of links above it. */
  bare?: boolean;
}

export type StaffArea =
  | 'day'
  | 'messages'
  | 'homes'
  | 'children'
  | 'licensing'
  | 'payments'
  | 'reports'
  | 'content'
  | 'administration'
  | 'news';

export type HomeTab =
  'overview' | 'children' | 'messages' | 'license' | 'forms' | 'payments' | 'records' | 'logins';

/** By their place among those of all domains: the lowest comes first. */
type Placed<Entry> = Record<number, Entry>;

/** A domain's share of each menu. */
export interface Menus {
  /** Under the entries of the staff's sidebar. */
  staff?: Partial<Record<StaffArea, StaffLink[]>>;
  /** Under the tabs of the home that staff have chosen. */
  home?: Partial<Record<HomeTab, StaffLink[]>>;
  /** A family's bottom bar, and the top of its sidebar. */
  daily?: Placed<Place>;
  /** The rest of a family's menu. */
  more?: Placed<Place>;
}
