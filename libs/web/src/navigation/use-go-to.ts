import { useNavigate, useSearchParams, type NavigateOptions } from 'react-router';
import { carrying } from './links';

/** Opens a screen as a link to it would. */
export function useGoTo() {
  const navigate = useNavigate();
  const [search] = useSearchParams();
  return (path: string, options?: NavigateOptions) =>
    void navigate(carrying(search, path), options);
}
