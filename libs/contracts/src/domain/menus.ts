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

export type MenuEntry = MenuLink | MenuGroup;

/** One of the few places that a family's menu names, or that a bottom bar does. */
export interface Place extends MenuLink {
  /** The paths of the screens under it, on which it is marked too. The first place that has a path gets it. */
  covers?: string[];
  /** What is there, in a few words. */
  hint?: string;
}

/** A group of the staff's menu is one place to a family, whose screen lists the links. */
export const placeOf = ({ label, icon, links }: MenuGroup, path: string, more: string[] = []) => ({
  label,
  icon,
  path,
  covers: [...links.map((link) => link.path), ...more],
});

/** By their place among those of all domains: the lowest comes first. */
type Placed<Entry> = Record<number, Entry>;

/** A domain's share of each menu. */
export interface Menus {
  staff?: Placed<MenuEntry>;
  /** The links of the staff's Administration. */
  administration?: Placed<MenuLink>;
  /** About the home that staff have chosen. */
  home?: Placed<MenuEntry>;
  /** Last in the staff's menu. */
  common?: Placed<MenuEntry>;
  /** The staff's bottom bar. */
  shortcuts?: Placed<Place>;
  /** A family's bottom bar, and the top of its sidebar. */
  daily?: Placed<Place>;
  /** The rest of a family's menu. */
  more?: Placed<Place>;
}
