# Untested. It reads its secrets from a .env file beside it: see ../deployment.md.
name: uo

services:
  uo:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    restart: unless-stopped
    ports:
      - 127.0.0.1:8000:8000
    environment:
      UO_DATABASE_URL: postgresql://uo:${POSTGRES_PASSWORD:?}@postgres/uo
      UO_SECRET_KEY: ${UO_SECRET_KEY:?}
      UO_SITE_URL: ${UO_SITE_URL:?}
      UO_PROXY_HOPS: 1
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: uo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=uo]
      interval: 5s

volumes:
  postgres:
