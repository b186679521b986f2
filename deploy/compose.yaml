# Parlour behind Caddy. A file .env in this folder has PARLOUR_DOMAIN and Parlour's own settings.
name: parlour

services:
  parlour:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      # No port is published, so every request comes from Caddy.
      TRUST_PROXY: 'true'
    volumes:
      - data:/var/lib/parlour
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    # Each request is a line of the log, and this driver deletes old ones.
    logging:
      driver: local

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      PARLOUR_DOMAIN: ${PARLOUR_DOMAIN:?Set it in .env}
      PARLOUR_UPSTREAM: parlour:3000
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
