# Debian 13 has only Python 3.13, so the base is Docker's official Python image.
ARG BASE=python:3.14-slim-trixie

FROM ${BASE} AS build
ARG DEBIAN_FRONTEND=noninteractive
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates gcc libc6-dev
RUN python3 -m venv --without-pip /opt/slotlight
COPY . /source
RUN python3 -m pip --python /opt/slotlight/bin/python install --no-cache-dir "/source[wyoming]"

FROM ${BASE}
# pip stays in the first stage, with the compiler.
RUN python3 -m pip uninstall --yes --root-user-action=ignore pip \
    && rm -r "$(python3 -c 'import ensurepip; print(*ensurepip.__path__)')"
COPY --from=build /opt/slotlight /opt/slotlight
ENV PATH=/opt/slotlight/bin:$PATH LANG=C.UTF-8 SLOTLIGHT_HOST=0.0.0.0 SLOTLIGHT_PORT=8000
# A number, since Kubernetes cannot tell that a name is not root.
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s CMD ["python3", "-IS", "-c", \
    "import http.client as h, os, ssl; at = '127.0.0.1', int(os.environ['SLOTLIGHT_PORT']); c = h.HTTPSConnection(*at, context=ssl._create_unverified_context()) if os.environ.get('SLOTLIGHT_TLS_CERT') else h.HTTPConnection(*at); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["slotlight"]
CMD ["serve"]
