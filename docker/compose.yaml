# The page and the two starter bots. Ports and the memory limit are in .env. All listen on loopback only.
name: palestra

x-guarded: &guarded
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  healthcheck:
    test: [CMD, bash, -c, ': </dev/tcp/127.0.0.1/$$PORT']
    interval: 10s
    start_period: 10s

x-bot: &bot
  <<: *guarded
  mem_limit: ${BOT_MEMORY}
  # Equal to the limit, so that swap does not get round it.
  memswap_limit: ${BOT_MEMORY}

services:
  page:
    <<: *guarded
    image: palestra-page
    build: { context: .., dockerfile: docker/Dockerfile, labels: { palestra: page } }
    command:
      - --port=${PAGE_PORT}
      - --allow-origin=http://localhost:${PAGE_PORT}
      - --endpoints=/endpoints.json
    environment: { PORT: '${PAGE_PORT}' }
    ports: ['127.0.0.1:${PAGE_PORT}:${PAGE_PORT}']
    configs: [{ source: players, target: /endpoints.json }]
    develop:
      watch: [{ action: rebuild, path: .., ignore: [docker/bots] }]
    # For Pads on Linux, pass the board and the sound card through, and add --serial=/dev/ttyACM0 above:
    # devices: [/dev/ttyACM0, /dev/snd]
    # group_add: [dialout, audio]

  js:
    <<: *bot
    image: palestra-js
    build: { context: bots/js, labels: { palestra: bot } }
    ports: ['127.0.0.1:${JS_PORT}:9091']
    develop:
      watch: [{ action: rebuild, path: bots/js }]

  ts:
    <<: *bot
    image: palestra-ts
    build: { context: bots/ts, labels: { palestra: bot } }
    ports: ['127.0.0.1:${TS_PORT}:9092']
    develop:
      watch: [{ action: rebuild, path: bots/ts }]

configs:
  players:
    content: |
      {"endpoints": [
        {"name": "👾", "description": "JavaScript starter", "color": "tomato", "url": "http://localhost:${JS_PORT}/nextMove"},
        {"name": "🐍", "description": "TypeScript starter", "color": "deepskyblue", "url": "http://localhost:${TS_PORT}/nextMove"}
      ]}
