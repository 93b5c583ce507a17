# docker compose -f docker-compose.yml -f deploy/compose.tls.yml up
services:
  nginx:
    ports: !override ["443:8443"]
    volumes:
      - ./deploy/nginx/tls.conf:/etc/nginx/site.conf:ro
      # The files, not their folder: Certbot's are links that lead out of it. Docker follows a link
      # each time that it starts the container, so restart nginx after a renewal.
      - type: bind
        source: ${PUNBALL_CERTIFICATES:?name the folder with fullchain.pem and privkey.pem}/fullchain.pem
        target: /etc/nginx/certificates/fullchain.pem
        read_only: true
        bind: {create_host_path: false}
      - type: bind
        source: ${PUNBALL_CERTIFICATES}/privkey.pem
        target: /etc/nginx/certificates/privkey.pem
        read_only: true
        bind: {create_host_path: false}

  web:
    environment:
      PUNBALL_PUBLIC_URL: ${PUNBALL_PUBLIC_URL:?give the address, such as https://example.org/punball}
