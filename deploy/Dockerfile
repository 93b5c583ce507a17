FROM node:24-slim AS node

FROM python:3.13-slim AS build
COPY --from=node /usr/local /opt/node
ENV PATH=$PATH:/opt/node/bin
WORKDIR /source

COPY requirements requirements
RUN python -m venv --without-pip /opt/punball \
    && pip --python /opt/punball install --require-hashes -r requirements/run.txt \
    && pip install --require-hashes -r requirements/run.txt -r requirements/build.txt

COPY . .
RUN pip wheel --no-build-isolation --no-deps --wheel-dir dist . \
    && pip --python /opt/punball install --no-deps dist/*.whl

FROM python:3.13-slim
RUN useradd --system --uid 10001 punball
COPY --from=build /opt/punball /opt/punball
ENV PATH=/opt/punball/bin:$PATH \
    PUNBALL_HOST=0.0.0.0
USER 10001
EXPOSE 8000
ENTRYPOINT ["punball"]
CMD ["web"]
