openapi: 3.1.0
info:
  title: Nibbles bot
  version: '1'
  license: { name: MIT, identifier: MIT }
  description: |
    What a contestant's bot serves. On each turn the host posts the position to every living snake's bot at
    once, and waits for the answers (2 seconds by default).

    `x` grows to the right and `y` downwards, so `Up` is `y - 1`. Later releases may add fields to a request,
    and will change none.
servers:
  - url: http://localhost:9091
    description: The JavaScript starter
  - url: http://localhost:9092
    description: The TypeScript starter
paths:
  /nextMove:
    post:
      operationId: nextMove
      summary: Choose this turn's direction
      description: The path is a convention; the host posts to whatever URL it was given.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Request' }
            example:
              snake: &snake
                id: 1
                x: 2
                y: 1
                direction: Right
                length: 3
                ticks: 11
                trail: [{ x: 1, y: 2, direction: Up }, { x: 1, y: 1, direction: Right }]
              space:
                topX: 5
                topY: 5
                step: 5
                map: [[0, 0, 0, 0, 0], [0, 1, 1, 0, 0], [0, 1, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 2, 2, 2]]
              snakes:
                - *snake
                - { id: 2, x: 4, y: 4, direction: Down, length: 3, ticks: 11, trail: [{ x: 4, y: 2, direction: Down }] }
      responses:
        '2XX':
          description: |
            The move. With no body or no direction the snake keeps its direction, and so it does after a half
            turn. Any other status, any other body, a body over 64 kB, or no answer in time is a fault.
          headers:
            Access-Control-Allow-Origin: { $ref: '#/components/headers/AllowOrigin' }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Answer' }
              example: { direction: Right }
    options:
      operationId: preflight
      summary: Let a browser post
      description: The host is a web page, so the browser asks for leave before it posts JSON.
      responses:
        '2XX':
          description: Leave is given.
          headers:
            Access-Control-Allow-Origin: { $ref: '#/components/headers/AllowOrigin' }
            Access-Control-Allow-Headers:
              required: true
              schema: { type: string, examples: [Content-Type] }
            Access-Control-Max-Age:
              description: Seconds for which the browser need not ask again.
              schema: { type: integer, examples: [7200] }
components:
  headers:
    AllowOrigin:
      required: true
      schema: { type: string, examples: ['*'] }
  schemas:
    Direction:
      type: string
      enum: [Up, Right, Down, Left]
    Vector:
      type: object
      required: [x, y, direction]
      properties:
        x: { type: integer, minimum: 0, maximum: 199 }
        y: { type: integer, minimum: 0, maximum: 199 }
        direction: { $ref: '#/components/schemas/Direction' }
    Snake:
      description: Its `x`, `y` and `direction` are its head's.
      allOf:
        - $ref: '#/components/schemas/Vector'
        - type: object
          required: [id, length, ticks, trail]
          properties:
            id: { type: integer, minimum: 1, description: Fixed for the whole game. }
            length: { type: integer, minimum: 1, description: How many cells it occupies. }
            ticks: { type: integer, minimum: 1, description: The number of the turn being asked. }
            trail:
              type: array
              items: { $ref: '#/components/schemas/Vector' }
              description: |
                Oldest first: the tail with the direction in which the body leaves it, then each cell where
                the body turns, with its new direction. Empty on turn 1, and only then.
    Space:
      type: object
      required: [topX, topY, step, map]
      properties:
        topX: { type: integer, minimum: 5, maximum: 200, description: The width. }
        topY: { type: integer, minimum: 5, maximum: 200, description: The height. }
        step: { type: integer, const: 5, description: The period of growth. }
        map:
          type: array
          description: '`map[x][y]` is 0, or the id of the snake there.'
          items: { type: array, items: { type: integer, minimum: 0 } }
    Request:
      type: object
      required: [snake, space, snakes]
      properties:
        snake: { $ref: '#/components/schemas/Snake' }
        space: { $ref: '#/components/schemas/Space' }
        snakes:
          type: array
          description: Every living snake, the asked one included, in any order.
          minItems: 2
          maxItems: 16
          items: { $ref: '#/components/schemas/Snake' }
    Answer:
      type: object
      description: The host reads the key and the direction in any letter case.
      properties:
        direction: { $ref: '#/components/schemas/Direction' }
