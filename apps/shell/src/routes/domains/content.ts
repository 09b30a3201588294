import type { Route } from '../route';

export const contentRoutes = {} satisfies Record<string, Route>;
