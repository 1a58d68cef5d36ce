# The host: the page, the bridge that serves it, and the CLI. Build it from the repository's root.
ARG BASE=debian:bookworm-slim

FROM $BASE AS tools
WORKDIR /src
COPY package.json package-lock.json .npmrc ./
COPY docker/bots/js/package.json docker/bots/js/
COPY docker/bots/ts/package.json docker/bots/ts/
COPY scripts/lib scripts/lib
RUN bash -c 'source scripts/lib/common.sh && source scripts/lib/install.sh && install_for_build'

FROM tools AS build
COPY . .
RUN ./run build
# Only the libraries that the programs load: their Debian packages would bring graphics drivers and sound fonts.
RUN mkdir -p /out/bin /out/lib && cp -r build/site /out/site \
    && cp build/native/bin/palestra build/native/bin/palestra-bridge /out/bin && strip /out/bin/* \
    && ldd /out/bin/* | awk '/=> \// { print $3 }' | grep -vE '/lib(c|m|resolv|asound)\.so' | sort -u \
    | xargs -I {} cp -L {} /out/lib

FROM $BASE
RUN apt-get update && apt-get install -y --no-install-recommends libasound2 ca-certificates \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /out /opt/palestra
ENV PATH=/opt/palestra/bin:$PATH LD_LIBRARY_PATH=/opt/palestra/lib
USER nobody
EXPOSE 9090
ENTRYPOINT ["palestra-bridge", "--site", "/opt/palestra/site", "--host", "0.0.0.0"]
CMD ["--allow-origin", "http://localhost:9090"]
