// In the place of MUI's components: their markup and default styles, under the same theme. A browser test
// holds each public page, as these draw it, to where MUI puts everything.
import type { Theme } from '@mui/material/styles';
import type { ElementType, ReactNode } from 'react';
import { Styled, useTheme, type Props } from './styles';
import { cssOf, type Styles } from './sx';

type Themed = { styleOverrides?: Record<string, Styles>; defaultProps?: Record<string, unknown> };
const themed = ({ components }: Theme, name: string) =>
  (components as Record<string, Themed | undefined>)[`Mui${name}`] ?? {};
const useOverrides = (name: string) => themed(useTheme(), name).styleOverrides ?? {};
const useLink = () => themed(useTheme(), 'Link').defaultProps?.['component'] as ElementType;
const faded = (color: string, percent: number) =>
  `color-mix(in srgb, ${color} ${percent}%, transparent)`;

export function baselineOf(theme: Theme) {
  const { palette, typography } = theme;
  const font = `1rem/1.5 ${typography.fontFamily}`;
  const body = {
    margin: 0,
    font,
    color: palette.text.primary,
    background: palette.background.default,
  };
  const html = { WebkitFontSmoothing: 'antialiased', WebkitTextSizeAdjust: '100%' };
  const defaults = {
    html,
    body,
    '*': { boxSizing: 'border-box' },
    'b, strong': { fontWeight: 700 },
  };
  return cssOf(defaults) + cssOf(themed(theme, 'CssBaseline').styleOverrides ?? {});
}

/** An alert that is there when a page opens is not read out, unless it has the focus. */
export const Box = (props: Props) => (
  <Styled
    {...props}
    {...(props['role'] === 'alert' && { autofocus: true, tabIndex: -1, style: { outline: 0 } })}
  />
);

export function Stack({ spacing: gap, direction = 'column', useFlexGap, sx, ...props }: Props) {
  // Without a gap, MUI sets its children's margins.
  const children = useFlexGap ? {} : { '& > *': { m: 0 } };
  return (
    <Styled
      {...props}
      sx={{ display: 'flex', flexDirection: direction, gap, ...children, ...sx }}
    />
  );
}

export function Typography({ variant = 'body1', color, ...props }: Props & { variant?: string }) {
  const { palette, typography } = useTheme();
  const own = {
    body1: { fontSize: '1rem', fontWeight: 400, lineHeight: 1.5 },
    body2: { fontSize: '0.875rem', fontWeight: 400, lineHeight: 1.43 },
  }[variant];
  const colors: Styles = { textSecondary: palette.text.secondary, error: palette.error.main };
  const base = [{ margin: 0, color: colors[String(color)] }, own ?? typography[variant as 'h1']];
  return <Box component={own ? 'p' : (variant as 'h1')} {...props} base={base} />;
}

export function Link({ color, ...props }: Props) {
  const { main } = useTheme().palette.primary;
  const own = { color: color ?? main, textDecorationColor: faded(main, 40) };
  return <Styled component={useLink()} {...props} base={[own, useOverrides('Link')['root']]} />;
}

export function Paper({ variant: _outlined, ...props }: Props) {
  const { divider, background } = useTheme().palette;
  const own = { backgroundColor: background.paper, border: `1px solid ${divider}` };
  return <Styled {...props} base={[own, useOverrides('Paper')['rounded']]} />;
}

const pressable = {
  ...{ display: 'inline-flex', alignItems: 'center', justifyContent: 'center' },
  ...{ position: 'relative', verticalAlign: 'middle', margin: 0, padding: 0, border: 0 },
  ...{ background: 'none', color: 'inherit', fontFamily: 'inherit', textDecoration: 'none' },
  cursor: 'pointer',
  '&:disabled': { cursor: 'default' },
};

/** One that only a script can answer waits for the application, unless its `data-href` does the same. */
export function ButtonBase({ base = [], ...props }: Props & { base?: unknown[] }) {
  const href = props['href'] ?? (!props['disabled'] && props['data-href']);
  const link = useLink();
  const element = href
    ? { component: link, href }
    : { component: 'button' as const, disabled: props['type'] !== 'submit' };
  return <Styled {...props} {...element} base={[pressable, ...base]} />;
}

interface ButtonProps extends Props {
  variant?: 'text' | 'outlined' | 'contained';
  startIcon?: ReactNode;
}

export function Button({ variant = 'text', startIcon, children, ...props }: ButtonProps) {
  const [{ palette, shape, typography }, overrides] = [useTheme(), useOverrides('Button')];
  const { main, contrastText } = palette.primary;
  const own = {
    text: { paddingBlock: 6, color: props['disabled'] ? palette.action.disabled : main },
    outlined: { paddingBlock: 5, color: main, border: `1px solid ${faded(main, 50)}` },
    contained: { paddingBlock: 6, color: contrastText, backgroundColor: main },
  }[variant];
  const base = [typography.button, { ...own, ...shape }, overrides['root'], overrides[variant]];
  const icon = { display: 'inherit', mr: 1, ml: -0.5, '& > svg': { fontSize: 20 } };
  return (
    <ButtonBase {...props} className={`MuiButton-root MuiButton-${variant}`} base={base}>
      {startIcon && (
        <Styled component="span" sx={icon}>
          {startIcon}
        </Styled>
      )}
      {children}
    </ButtonBase>
  );
}

export function IconButton(props: Props) {
  const own = { flex: 'none', color: useTheme().palette.action.active };
  return <ButtonBase {...props} base={[own, useOverrides('IconButton')['root']]} />;
}

export function SvgIcon({ fontSize, ...props }: Props) {
  const size = fontSize === 'small' ? '1.25rem' : '1.5rem';
  const own = { width: '1em', height: '1em', flexShrink: 0, fill: 'currentColor', fontSize: size };
  return <Styled component="svg" viewBox="0 0 24 24" aria-hidden {...props} base={[own]} />;
}

interface InputProps extends Props {
  inputProps?: object;
  end?: ReactNode;
}

export function OutlinedInput(props: InputProps) {
  const { fullWidth: _, inputRef: _ref, error, inputProps, end, ...input } = props;
  const [{ palette, shape }, overrides] = [useTheme(), useOverrides('OutlinedInput')];
  const frame = {
    ...{
      display: 'inline-flex',
      alignItems: 'center',
      position: 'relative',
      width: '100%',
      ...shape,
    },
    '&::after': {
      ...{ content: '""', position: 'absolute', inset: 0, pointerEvents: 'none', ...shape },
      ...{ border: '1px solid', ...overrides['notchedOutline'] },
      ...(error ? { borderColor: palette.error.main } : {}),
    },
    '&:focus-within::after': { border: `2px solid ${palette.primary.main}` },
  };
  const field = {
    ...{ font: 'inherit', lineHeight: '1.4375em', color: 'inherit', background: 'none' },
    ...{ boxSizing: 'content-box', width: '100%', minWidth: 0, height: '1.4375em' },
    ...{ margin: 0, border: 0, outline: 0, appearance: 'none', opacity: 1 },
  };
  return (
    <Styled base={[frame, overrides['root']]}>
      <Styled component="input" {...input} {...inputProps} base={[field, overrides['input']]} />
      {end}
    </Styled>
  );
}

export function NativeSelect({ input: _, ...props }: Props) {
  const arrow = (
    <SvgIcon sx={{ position: 'absolute', right: 0, color: 'action.active' }}>
      <path d="M7 10l5 5 5-5z" />
    </SvgIcon>
  );
  return <OutlinedInput {...props} component="select" disabled sx={{ pr: 3 }} end={arrow} />;
}

export const Skeleton = ({ height }: Props) => <Styled sx={{ height, bgcolor: 'divider' }} />;
