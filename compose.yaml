# One server on SQLite. For PostgreSQL and a worker, add compose.postgresql.yaml.
name: quotegate

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    # Loopback only: put a TLS proxy in front before other machines use it.
    ports:
      - 127.0.0.1:${QUOTEGATE_PORT:-3000}:3000
    env_file:
      - path: .env
        required: false
    environment:
      QUOTEGATE_PUBLIC_URL: ${QUOTEGATE_PUBLIC_URL:-http://127.0.0.1:${QUOTEGATE_PORT:-3000}}
      # These hold inside the container, whatever .env says for the host.
      QUOTEGATE_HOST: 0.0.0.0
      QUOTEGATE_PORT: 3000
      QUOTEGATE_DATA: /data
    volumes:
      - data:/data

volumes:
  data:
