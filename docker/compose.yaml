name: hearth

x-part: &part
  image: hearth
  pull_policy: never
  init: true
  restart: unless-stopped
  stop_grace_period: 50s
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  volumes: ['files:/data', &keys './keys:/keys:ro']
  environment: &settings
    PUBLIC_URL: https://${DOMAIN:?}
    DATABASE_URL: ${DATABASE_URL:-postgres://hearth:${POSTGRES_PASSWORD:?}@postgres/hearth}
    REDIS_URL: ${REDIS_URL:-redis://:${VALKEY_PASSWORD:?}@valkey:6379}
    SECRET_KEY: ${SECRET_KEY:?}
    SMTP_URL: ${SMTP_URL:?}
    MAIL_FROM: ${MAIL_FROM:-}
    SMTP_OAUTH_TOKEN_URL: ${SMTP_OAUTH_TOKEN_URL:-}
    SMTP_OAUTH_CLIENT_ID: ${SMTP_OAUTH_CLIENT_ID:-}
    SMTP_OAUTH_CLIENT_SECRET: ${SMTP_OAUTH_CLIENT_SECRET:-}
    SMTP_OAUTH_KEY_FILE: ${SMTP_OAUTH_KEY_FILE:-}
    TWILIO_ACCOUNT_SID: ${TWILIO_ACCOUNT_SID:-}
    TWILIO_AUTH_TOKEN: ${TWILIO_AUTH_TOKEN:-}
    TWILIO_FROM: ${TWILIO_FROM:-}
    TWILIO_URL: ${TWILIO_URL:-}
    TEXTS_PER_SECOND: ${TEXTS_PER_SECOND:-}
    PUSH_SERVICES: ${PUSH_SERVICES:-}
    OIDC_ISSUER: ${OIDC_ISSUER:-}
    OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
    OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
    DATABASE_DIRECT_URL: ${DATABASE_DIRECT_URL:-}
    DATABASE_CONNECTIONS: ${DATABASE_CONNECTIONS:-}
    JOB_LEASE_SECONDS: ${JOB_LEASE_SECONDS:-}
    RATE_LIMIT: ${RATE_LIMIT:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
    SEAL_CERTIFICATE: ${SEAL_CERTIFICATE:-}
    SEAL_PASSWORD: ${SEAL_PASSWORD:-}
    S3_BUCKET: ${S3_BUCKET:-}
    S3_ENDPOINT: ${S3_ENDPOINT:-}
    S3_REGION: ${S3_REGION:-}
    S3_ACCESS_KEY_ID: ${S3_ACCESS_KEY_ID:-}
    S3_SECRET_ACCESS_KEY: ${S3_SECRET_ACCESS_KEY:-}
    S3_SDK_CREDENTIALS: ${S3_SDK_CREDENTIALS:-}
    NODE_EXTRA_CA_CERTS: ${NODE_EXTRA_CA_CERTS:-}
  depends_on:
    migrate: { condition: service_completed_successfully }
    valkey: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - node
      - --eval
      - fetch('http://127.0.0.1:9090/ready').then(({ ok }) => process.exit(Number(!ok)))
    start_period: 60s

x-command: &command
  <<: *part
  restart: 'no'
  healthcheck: { disable: true }
  depends_on:
    postgres: { condition: service_healthy }

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    environment: { DOMAIN: '${DOMAIN:?}' }
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']
    networks: [front]

  gateway:
    <<: *part
    command: serve gateway
    networks: [default, front]
    environment:
      <<: *settings
      TRUSTED_PROXIES: &front 172.30.80.0/24
      PROVIDER_RECORDS_URL: http://provider-records:8080
      CHILDREN_URL: http://children:8080
      FORMS_URL: http://forms:8080
      AGREEMENTS_URL: http://agreements:8080
      CONTENT_MANAGEMENT_URL: http://content-management:8080

  provider-records: { <<: *part, command: serve provider-records }
  children: { <<: *part, command: serve children }
  forms: { <<: *part, command: serve forms }
  agreements: { <<: *part, command: serve agreements }
  content-management: { <<: *part, command: serve content-management }
  worker: { <<: *part, command: serve worker }

  migrate:
    <<: *command
    build: { context: .., dockerfile: docker/Dockerfile }
    command: migrate

  # For any other command: docker compose run --rm hearth backup /backups
  hearth:
    <<: *command
    profiles: [by-hand]
    volumes: ['files:/data', *keys, './backups:/backups']
    environment:
      <<: *settings
      BACKUP_PASSPHRASE: ${BACKUP_PASSPHRASE:-}

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: -c max_connections=200
    shm_size: 256mb
    environment: { POSTGRES_USER: hearth, POSTGRES_PASSWORD: '${POSTGRES_PASSWORD:?}' }
    volumes: ['database:/var/lib/postgresql/data']
    # Over TCP, which the server does not answer while it first sets itself up.
    healthcheck: { test: pg_isready --host=127.0.0.1 --username=hearth, interval: 5s, retries: 24 }

  # It saves nothing, since the outbox in PostgreSQL fills the queue again.
  valkey:
    image: valkey/valkey:8
    restart: unless-stopped
    command: [valkey-server, --requirepass, '${VALKEY_PASSWORD:?}', --save, '']
    environment: { REDISCLI_AUTH: '${VALKEY_PASSWORD:?}' }
    healthcheck: { test: valkey-cli ping | grep -q PONG, interval: 5s }

networks:
  front:
    ipam: { config: [{ subnet: *front }] }

volumes:
  certificates:
  database:
  files:
