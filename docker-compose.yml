# docker compose up --detach --build --scale worker=3
# Settings come from the shell or from a .env file beside this one: see docs/configuration.md.
name: castellan

x-castellan: &castellan
  build: .
  init: true
  restart: unless-stopped
  # Castellan drains for up to 25 s.
  stop_grace_period: 30s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  environment:
    DATABASE_URL: postgres://castellan@postgres/castellan
    # Apart from the URL, so that it needs no escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:-castellan}
    REDIS_URL: redis://redis
    PUBLISHED_HOST: ${HOST:-127.0.0.1}
    ALLOW_KEYLESS:
    DATABASE_POOL_SIZE:
    DEAL_POOL_SIZE:
    KEEP_ALIVE_SECONDS:
    LOG_LEVEL:
    METRICS_TOKEN:
    PAR_EFFORT_PERCENT:
    PUBLIC_URL:
    QUOTA_GAMES:
    QUOTA_MOVES:
    RATE_ADDRESS_FACTOR:
    RATE_EXPORTS:
    RATE_GUESTS:
    RATE_LIMITS:
    RATE_LOGINS:
    RATE_LOGINS_PER_ACCOUNT:
    RATE_REQUESTS:
    RATE_SOLVER:
    SOCKETS_PER_ADDRESS:
    SOLVER_MEMORY_MB:
    SOLVER_SECONDS:
    SOLVER_THREADS:
    TRUST_PROXY:
    WEBHOOK_ALLOW_PRIVATE:

services:
  # The API and the workers take their health check from the Dockerfile.
  api:
    <<: *castellan
    command: [serve, --no-worker]
    ports:
      - ${HOST:-127.0.0.1}:${PORT:-3000}:3000

  worker:
    <<: *castellan
    command: [worker]

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: castellan
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server that runs during the first initialisation does not listen on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=castellan]
      interval: 5s
      start_period: 60s

  # No volume: the queue is rebuilt from Postgres.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, '', --maxmemory-policy, noeviction]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  postgres:
