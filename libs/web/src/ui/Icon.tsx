import SvgIcon, { type SvgIconProps } from '@mui/material/SvgIcon';

/** `path` is one of @mdi/js. An icon is never a control's only name. */
export function Icon({ path, ...props }: SvgIconProps & { path: string }) {
  return (
    <SvgIcon {...props}>
      <path d={path} />
    </SvgIcon>
  );
}
