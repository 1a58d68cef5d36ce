ARG BASE=debian:bookworm-slim

FROM $BASE AS node
RUN apt-get update && apt-get install -y --no-install-recommends nodejs && rm -rf /var/lib/apt/lists/*

FROM node AS build
RUN apt-get update && apt-get install -y --no-install-recommends npm ca-certificates
WORKDIR /bot
COPY package.json .
RUN npm install
COPY . .
RUN npm run build && npm prune --omit=dev

FROM node
WORKDIR /bot
COPY --from=build /bot .
USER nobody
ENV PORT=9092
EXPOSE 9092
# A small young generation keeps Node well inside the contest's memory limit.
CMD ["node", "--max-semi-space-size=2", "dist/bot.js"]
