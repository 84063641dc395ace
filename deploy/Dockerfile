# From the top of the repository: docker build -f deploy/Dockerfile -t twentyone .

FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY server server
COPY web_client web_client
RUN python -m venv /opt/twentyone
RUN /opt/twentyone/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10021 --user-group --no-create-home --home-dir /data twentyone
RUN install -d -m 700 -o twentyone -g twentyone /data
COPY --from=build /opt/twentyone /opt/twentyone
ENV PATH=/opt/twentyone/bin:$PATH
ENV TWENTYONE_HOST=0.0.0.0 TWENTYONE_PORT=8021 TWENTYONE_STORE=/data/twentyone.db
USER 10021
VOLUME /data
EXPOSE 8021
HEALTHCHECK --interval=5s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['TWENTYONE_PORT'])); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["twentyone"]
CMD ["serve"]
