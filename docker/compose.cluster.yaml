# Three nodes behind a proxy. The password goes into URLs, so use letters and digits:
#   export NOUGHTS_PASSWORD=$(openssl rand -hex 16)    # keep it: the database is created with it
#   docker compose -f docker/compose.cluster.yaml up
x-node: &node
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    - NOUGHTS_POSTGRES=postgres://noughts:${NOUGHTS_PASSWORD:?set NOUGHTS_PASSWORD}@postgres/noughts
    - NOUGHTS_NATS=nats://noughts:${NOUGHTS_PASSWORD}@nats
    - NOUGHTS_TRUSTED_PROXY=172.29.78.0/24
    - NOUGHTS_PUBLIC_URL
  depends_on:
    postgres:
      condition: service_healthy
    nats:
      condition: service_started
  networks:
    inside:
      aliases: [nodes]
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped

services:
  node1: *node
  node2: *node
  node3: *node

  proxy:
    image: docker.io/library/nginx:1.28-alpine
    ports:
      - "7878:7878"
    volumes:
      - ./nginx.cluster.conf:/etc/nginx/nginx.conf:ro
    depends_on: [node1, node2, node3]
    networks: [default, inside]
    restart: unless-stopped

  postgres:
    image: docker.io/library/postgres:17-alpine
    environment:
      - POSTGRES_USER=noughts
      - POSTGRES_PASSWORD=${NOUGHTS_PASSWORD}
    volumes:
      - noughts-postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=noughts]
      interval: 2s
      retries: 30
    networks: [inside]
    restart: unless-stopped

  nats:
    image: docker.io/library/nats:2-alpine
    command: [--user, noughts, --pass, "${NOUGHTS_PASSWORD}"]
    networks: [inside]
    restart: unless-stopped

networks:
  # Only the proxy is on both networks, so the nodes can believe what this one's addresses forward.
  inside:
    internal: true
    ipam:
      config:
        - subnet: 172.29.78.0/24

volumes:
  noughts-postgres:
