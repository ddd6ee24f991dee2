# docker compose -f compose.yaml -f compose.postgresql.yaml up --detach
services:
  app:
    environment:
      DATABASE_URL: &database-url postgres://quotegate:${POSTGRES_PASSWORD:?set it in .env, to letters and digits}@database/quotegate
    depends_on:
      database:
        condition: service_healthy

  worker:
    build: .
    command: worker
    init: true
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: *database-url
      QUOTEGATE_DATA: /data
    # It reads the secret that the server has made there.
    volumes:
      - data:/data
    depends_on:
      app:
        condition: service_healthy
    # The image's check asks a web server, and a worker has none.
    healthcheck:
      disable: true

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: quotegate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server that only sets up a new database does not answer.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=quotegate]
      interval: 5s
      start_period: 60s

volumes:
  database:
