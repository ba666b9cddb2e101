# docker compose -f docker/compose.yaml up
services:
  server:
    image: noughts-server
    build:
      context: ..
      dockerfile: docker/Dockerfile
    ports:
      - "7878:7878"
    environment:
      # Passed on if set: where share links point, such as http://192.168.1.20:7878
      - NOUGHTS_PUBLIC_URL
    volumes:
      - noughts-data:/data
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

volumes:
  noughts-data:
