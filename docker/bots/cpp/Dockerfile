ARG BASE=debian:bookworm-slim

FROM $BASE AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
    g++ make cmake pkg-config libcpp-httplib-dev nlohmann-json3-dev
WORKDIR /bot
COPY . .
RUN cmake -B build && cmake --build build

FROM $BASE
RUN apt-get update && apt-get install -y --no-install-recommends libcpp-httplib0.11 && rm -rf /var/lib/apt/lists/*
COPY --from=build /bot/build/bot /usr/local/bin/bot
USER nobody
ENV PORT=9094
EXPOSE 9094
CMD ["bot"]
