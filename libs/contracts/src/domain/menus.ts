import type { HelpTopic } from './help-topics';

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

/** In a phone's bottom bar. It is marked on the screens of its `topics` too. */
export type Shortcut = MenuLink & { topics?: HelpTopic[] };

/** By their place among those of all domains: the lowest comes first. */
type Placed<Entry> = Record<number, Entry>;

/** A domain's share of each menu, for a family or for staff. */
export type Menus = (family: boolean) => {
  staff?: Placed<MenuEntry>;
  /** The links of the staff's Administration. */
  administration?: Placed<MenuLink>;
  /** About a family's own home, or the one that staff have chosen. */
  home?: Placed<MenuEntry>;
  /** Last in everyone's menu. */
  common?: Placed<MenuEntry>;
  shortcuts?: Placed<Shortcut>;
};
