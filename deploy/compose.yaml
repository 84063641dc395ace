# Two nodes on one Redis, behind Caddy. In this folder:
#   echo TWENTYONE_DOMAIN=example.org > .env
#   docker compose up -d --build

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # It rotates, which the default does not.

x-node: &node
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  environment:
    TWENTYONE_STORE: redis://redis:6379
    TWENTYONE_PUBLIC_URL: https://${TWENTYONE_DOMAIN:-localhost}
    # Docker picks Caddy's address from these. The nodes publish no port, so nobody else gets here.
    TWENTYONE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  networks: [front, store]
  depends_on:
    redis:
      condition: service_healthy

services:
  node1: *node
  node2: *node

  redis:
    <<: *service
    image: redis:7
    command: [redis-server, /etc/redis.conf, --protected-mode, "no"]
    volumes:
      - ./redis.conf:/etc/redis.conf:ro
      - redis:/data
    networks: [store]
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 2s
      start_period: 5m # Loading a large store takes a while.

  caddy:
    <<: *service
    image: caddy:2
    environment:
      TWENTYONE_DOMAIN: ${TWENTYONE_DOMAIN:-localhost}
      TWENTYONE_NODES: node1:8021 node2:8021
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    networks: [front]

networks:
  front: {}
  store:
    internal: true

volumes:
  redis: {}
  caddy: {}
