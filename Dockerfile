# Any Debian or Ubuntu image whose python3 is 3.11 to 3.14.
ARG BASE=debian:trixie-slim

FROM ${BASE} AS interpreter
ARG DEBIAN_FRONTEND=noninteractive
RUN apt-get update && apt-get install -y --no-install-recommends python3 libstdc++6 && rm -rf /var/lib/apt/lists/*

FROM interpreter AS build
ARG DEBIAN_FRONTEND=noninteractive
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates gcc libc6-dev python3-dev python3-venv
# pip stays in this stage, with the compiler.
RUN python3 -m venv /opt/pip && python3 -m venv --without-pip /opt/slotlight
COPY . /source
RUN /opt/pip/bin/pip --python /opt/slotlight/bin/python install --no-cache-dir "/source[wyoming]"

FROM interpreter
COPY --from=build /opt/slotlight /opt/slotlight
ENV PATH=/opt/slotlight/bin:$PATH LANG=C.UTF-8 SLOTLIGHT_HOST=0.0.0.0 SLOTLIGHT_PORT=8000
# A number, since Kubernetes cannot tell that a name is not root.
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s CMD ["python3", "-IS", "-c", \
    "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['SLOTLIGHT_PORT'])); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["slotlight"]
CMD ["serve"]
