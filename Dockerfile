FROM python:3.13-slim
COPY pyproject.toml constraints.txt README.md /source/
COPY src /source/src
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]" \
    && useradd --system droom \
    && install --directory --owner droom /data
USER droom
VOLUME /data
ENV DROOM_DATABASE=/data/droom.sqlite3
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["droom"]
CMD ["serve"]
