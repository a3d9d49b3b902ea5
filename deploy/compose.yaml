# Two Droom processes on one PostgreSQL database, behind nginx at http://localhost:8000/games/.
#
#     POSTGRES_PASSWORD=choose-one docker compose -f deploy/compose.yaml up --build

x-droom: &droom
  build: ..
  restart: unless-stopped
  environment:
    DROOM_DATABASE: postgresql://droom@database/droom
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    DROOM_TRUSTED_PROXY: 172.30.77.200
  depends_on:
    database:
      condition: service_healthy

services:
  # nginx looks each name up only once, so a container must keep its address when it is replaced.
  first:
    <<: *droom
    networks:
      default:
        ipv4_address: 172.30.77.201
  second:
    <<: *droom
    networks:
      default:
        ipv4_address: 172.30.77.202

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: droom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes:
      - rooms:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username droom
      interval: 2s
      retries: 30

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - 8000:80
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./nginx-compose.conf:/etc/nginx/conf.d/default.conf:ro
      - ./nginx-location.conf:/etc/nginx/droom-location.conf:ro
    networks:
      default:
        ipv4_address: 172.30.77.200
    depends_on:
      - first
      - second

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.77.0/24

volumes:
  rooms:
