name: punball

# Docker keeps a container's log for ever unless it is told otherwise.
x-logging: &logging
  driver: json-file
  options: {max-size: 20m, max-file: "5"}

x-punball: &punball
  logging: *logging
  build:
    context: .
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 20s
  depends_on:
    redis:
      condition: service_healthy

x-health: &health
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 20s

services:
  nginx:
    image: nginx:1.30-alpine
    logging: *logging
    restart: unless-stopped
    ports: ["${PUNBALL_PORT:-8000}:8080"]
    volumes:
      - ./deploy/nginx/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/nginx/plain.conf:/etc/nginx/site.conf:ro
    networks:
      front:
        ipv4_address: 172.29.84.2
    depends_on:
      web:
        condition: service_healthy
    healthcheck:
      <<: *health
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8081/"]

  web:
    <<: *punball
    command: [web]
    deploy:
      replicas: 2
    environment:
      PUNBALL_REDIS_URL: redis://redis:6379
      PUNBALL_TRUSTED_PROXIES: 172.29.84.2
      # Those without a value are taken from the shell, or from a .env file here.
      PUNBALL_PUBLIC_URL:
      PUNBALL_ALLOWED_ORIGINS:
      PUNBALL_MAX_ROOMS:
      PUNBALL_RATE_LIMITS:
      PUNBALL_QUEUE_CLOCK:
      PUNBALL_PUSH_ORIGINS:
      PUNBALL_NOTICE_SECONDS:
    networks: [front, back]
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]

  bots:
    <<: *punball
    command: [bots]
    # When the cores are busy, players' actions come before the bots' thinking.
    cpu_shares: 256
    environment:
      PUNBALL_REDIS_URL: redis://redis:6379
      PUNBALL_METRICS_HOST: 0.0.0.0
      PUNBALL_METRICS_PORT: "9100"
    networks: [back]
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:9100/metrics')"]

  redis:
    image: redis:7.2-alpine
    logging: *logging
    restart: unless-stopped
    command: [redis-server, /etc/punball/redis.conf]
    stop_grace_period: 30s
    volumes:
      - ./deploy/redis:/etc/punball:ro
      - redis-data:/data
    networks: [back]
    healthcheck:
      <<: *health
      test: [CMD-SHELL, "redis-cli -p 6379 ping | grep -q PONG"]

networks:
  front:
    # Without it, Docker relays IPv6 callers from one address, and they share that one's limits.
    enable_ipv6: ${PUNBALL_IPV6:-true}
    ipam:
      # nginx's address is fixed, and outside the range handed out, so that it alone is trusted.
      config:
        - subnet: 172.29.84.0/24
          ip_range: 172.29.84.128/25
  back:
    internal: true

volumes:
  redis-data:
