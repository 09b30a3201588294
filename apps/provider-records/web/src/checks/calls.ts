import { useHomeId } from '@hearth/web';

export const HOME = '/api/provider-records/providers/{providerId}';

/** The path parameters of a call about the home, or about one of its records. */
export function useHomeParams() {
  const providerId = useHomeId();
  return {
    /** Where a form's uploads go. */
    place: HOME.replace('{providerId}', providerId),
    providerId,
    ofHome: { path: { providerId } },
    of: (id: string) => ({ path: { providerId, id } }),
  };
}
