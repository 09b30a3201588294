# From the root of a checkout: docker build --file docker/Dockerfile --tag hearth .
FROM node:24-trixie-slim AS build
WORKDIR /app
COPY package.json npm-shrinkwrap.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit
COPY . .
RUN npm run build && npm ci --omit=dev --ignore-scripts --no-audit \
  && find node_modules -type f \( -name '*.map' -o -name '*.d.*ts' \) -delete

FROM node:24-trixie-slim
# For backup and restore, which need the clients of the server's own version. Debian has one, and PostgreSQL's own archive the rest.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates postgresql-common \
  && /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y \
  && apt-get install --yes --no-install-recommends \
    postgresql-client-15 postgresql-client-16 postgresql-client-17 postgresql-client-18 \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner=node --group=node /data /backups \
  && ln -s /app/dist/server/hearth.js /usr/local/bin/hearth
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
ENV NODE_ENV=production DATA_DIR=/data HOST=0.0.0.0 MONITOR_HOST=0.0.0.0 MONITOR_PORT=9090
# "node", by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 8080
ENTRYPOINT ["hearth"]
CMD ["start"]
