# docker compose -f docker-compose.yml -f deploy/compose.tls.yml up
services:
  nginx:
    ports: !override ["443:8443"]
    volumes:
      - ./deploy/nginx/tls.conf:/etc/nginx/site.conf:ro
      - ${PUNBALL_CERTIFICATES:?name the folder with fullchain.pem and privkey.pem}:/etc/nginx/certificates:ro

  web:
    environment:
      PUNBALL_PUBLIC_URL: ${PUNBALL_PUBLIC_URL:?give the address, such as https://example.org/punball}
