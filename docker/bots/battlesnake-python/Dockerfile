ARG BASE=debian:bookworm-slim

FROM $BASE
RUN apt-get update && apt-get install -y --no-install-recommends python3 && rm -rf /var/lib/apt/lists/*
WORKDIR /bot
COPY . .
USER nobody
ENV PORT=8000
EXPOSE 8000
CMD ["python3", "bot.py"]
