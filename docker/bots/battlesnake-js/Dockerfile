ARG BASE=debian:bookworm-slim

FROM $BASE
RUN apt-get update && apt-get install -y --no-install-recommends nodejs && rm -rf /var/lib/apt/lists/*
WORKDIR /bot
COPY . .
USER nobody
ENV PORT=8000
EXPOSE 8000
# A small young generation keeps Node well inside the contest's memory limit.
CMD ["node", "--max-semi-space-size=2", "bot.mjs"]
