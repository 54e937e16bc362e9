# Settings go in a file named .env beside this one: see docs/hosting.md.
name: compagnon

services:
  app:
    build: .
    command:
      - serve
      - --lan
      - --backups
      - --workers=${WORKERS:-2}
      - --public-url=${PUBLIC_URL:-http://localhost:8000}
    environment:
      DATABASE_URL: postgresql://compagnon@database/compagnon
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a long random one in .env}
      # Docker's own networks, which a proxy in a container or on the host arrives from.
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-172.16.0.0/12}
      PALANTIR_SIGN_UPS: ${PALANTIR_SIGN_UPS:-open}
      PALANTIR_DEMOS: ${PALANTIR_DEMOS:-open}
      PALANTIR_RATE_FACTOR: ${PALANTIR_RATE_FACTOR:-1}
    ports:
      - ${LISTEN:-127.0.0.1:8000}:8000
    volumes:
      - data:/data
    networks: [default, storage]
    depends_on:
      database:
        condition: service_healthy
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  database:
    image: postgres:18
    # Statements and their details hold invitation tokens and players' notes.
    command: -c max_connections=250 -c log_min_error_statement=panic -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: compagnon
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql
    networks: [storage]
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=compagnon]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  proxy:
    profiles: [https]
    image: caddy:2
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    depends_on:
      app:
        condition: service_healthy
    restart: unless-stopped

configs:
  caddyfile:
    content: |
      {
        admin off
        # An error would otherwise be logged with its address, which can be a secret link.
        log {
          format filter {
            wrap json
            fields {
              request delete
            }
          }
        }
      }
      {$$PUBLIC_URL} {
        reverse_proxy app:8000
      }

networks:
  storage:
    internal: true

volumes:
  data:
  database:
  certificates:
