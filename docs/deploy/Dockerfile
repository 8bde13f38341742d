# Untested. Build from the project's root: docker build --file docs/deploy/Dockerfile .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE NOTICE.md ./
COPY migrations migrations
COPY uo uo
RUN python -m venv /opt/uo && /opt/uo/bin/pip install --no-cache-dir '.[postgres]'

FROM python:3.11-slim
COPY --from=build /opt/uo /opt/uo
RUN useradd --system uo && install -d -o uo -m 700 /data
ENV PATH=/opt/uo/bin:$PATH UO_DATA_DIR=/data
USER uo
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["uo", "serve", "--host", "0.0.0.0"]
