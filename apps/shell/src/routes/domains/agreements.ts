import type { Route } from '../route';

export const agreementsRoutes = {} satisfies Record<string, Route>;
