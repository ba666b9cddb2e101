# docker compose -f docker/compose.yaml up
# With NOUGHTS_DOMAIN=play.example.org in front, it serves HTTPS under that name.
services:
  server:
    image: noughts-server
    build:
      context: ..
      dockerfile: docker/Dockerfile
    ports:
      - "7878:7878"
      # Only a domain takes ports 80 and 443. Without one, Docker picks a free port for each.
      - "${NOUGHTS_DOMAIN:+80:}7878"
      - "${NOUGHTS_DOMAIN:+443:}443"
    environment:
      # Each is passed on if it is set.
      - NOUGHTS_DOMAIN
      - NOUGHTS_ACME_DIRECTORY
      - NOUGHTS_PUBLIC_URL
      - NOUGHTS_TRUSTED_PROXY
    # Lets uid 10001 listen on 443 with no capability. Docker does so by itself, but Podman doesn't.
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 443
    volumes:
      - noughts-data:/data
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

volumes:
  noughts-data:
