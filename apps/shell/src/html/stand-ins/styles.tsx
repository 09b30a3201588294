// In the place of @mui/material/styles: the styles of a page are gathered into one sheet.
import type { Theme } from '@mui/material/styles';
import { createContext, use, type ElementType, type ReactNode } from 'react';
import { cssOf, fromSx, spacing, type Styles } from './sx';

export const createTheme = (options: object) => ({ ...options, spacing });

/** `classes` has the name of each set of rules that the page has used so far. */
export const Sheet = createContext({ theme: {} as Theme, classes: new Map<string, string>() });

export const useTheme = () => use(Sheet).theme;

export const sheetOf = (classes: Map<string, string>) =>
  [...classes].map(([rules, name]) => rules.replaceAll('&', `.${name}`)).join('');

export interface Props {
  component?: ElementType;
  className?: string;
  sx?: Styles;
  children?: ReactNode;
  [attribute: string]: unknown;
}

/** An element with the plain styles of `base`, the later over the earlier, and then those of `sx`. */
export function Styled({
  component: Element = 'div',
  base = [],
  sx = {},
  className,
  ...props
}: Props & { base?: unknown[] }) {
  const { theme, classes } = use(Sheet);
  const rules = [...base, fromSx(sx, theme)]
    .map((one) => cssOf((one ?? {}) as Styles, '&'))
    .join('');
  if (!classes.has(rules)) classes.set(rules, `h${classes.size}`);
  return <Element {...props} className={[className, classes.get(rules)].join(' ').trim()} />;
}

export const styled =
  (component: ElementType) => (styles: Styles | ((props: { theme: Theme }) => Styles)) =>
    function Made(props: Props) {
      const theme = useTheme();
      const base = [typeof styles === 'function' ? styles({ theme }) : styles];
      return <Styled component={component} {...props} base={base} />;
    };
