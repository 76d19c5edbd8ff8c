# Caseload with accounts, on a Postgres of its own. Settings go in .env; see docs/hosting.md.
name: caseload

services:
  app:
    build: .
    command: [serve, --accounts]
    environment:
      # Postgres publishes no port, so this connection never leaves the host.
      CASELOAD_DATABASE_URL: postgres://caseload@postgres/caseload?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
      CASELOAD_PUBLIC_URL: ${CASELOAD_PUBLIC_URL:-http://localhost:8080}
      CASELOAD_BACKUP_DIR: /backups
    volumes:
      - backups:/backups
    ports:
      - ${PUBLISH:-127.0.0.1:8080}:8080
    depends_on:
      postgres:
        condition: service_healthy
    cap_drop: [ALL]
    restart: unless-stopped
    stop_grace_period: 15s # requests under way get 10

  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: caseload
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=caseload]
      interval: 5s
      retries: 24
    restart: unless-stopped

volumes:
  backups:
  postgres:
