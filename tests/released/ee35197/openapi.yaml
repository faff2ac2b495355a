info:
  description: Play Sevens over HTTP. A game is an append-only, hash-chained log, and its view is that
    log replayed. Reading needs no token. After a 5xx or no answer, send the request again.
  title: Sevens
  version: 1.1.0
servers:
- url: /
  description: The server that gives this document.
webhooks:
  notice:
    post:
      operationId: receive_notice
      summary: Sent at least once, and signed as Standard Webhooks specifies.
      security: []
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Notice'
      responses:
        2XX:
          description: Delivered.
        '410':
          description: Disables the webhook until it is set again.
        default:
          description: Retried for a day, and not before any `Retry-After`.
paths:
  /v1/players:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPlayer'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerName'
      summary: Create a player, and get its token.
      tags:
      - players
      security:
      - token: []
      - {}
      operationId: create_player
  /v1/me:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get the player whose token this is.
      tags:
      - players
      security:
      - token: []
      operationId: get_me
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerName'
      summary: Change the caller's name, in past games too.
      tags:
      - players
      security:
      - token: []
      operationId: rename_me
    delete:
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Erase the caller, who resigns, leaves or cancels each open game. Logs stay whole.
      tags:
      - players
      security:
      - token: []
      operationId: erase_me
  /v1/me/away:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Absence'
      summary: Put off the caller's deadlines, in games with turns of a day or more, to a day after `until`.
      description: It replaces any current absence. A player has 21 days in any 365.
      tags:
      - players
      security:
      - token: []
      operationId: go_away
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: End the current absence now. The days that it did not use come back.
      tags:
      - players
      security:
      - token: []
      operationId: come_back
  /v1/players/{player_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Career'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get a player's results over their finished games that are not void.
      tags:
      - players
      security:
      - token: []
      - {}
      operationId: get_player
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's id.
  /v1/me/tokens:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenLabel'
      summary: Get a token for another device or client.
      tags:
      - tokens
      security:
      - token: []
      operationId: create_token
    get:
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List the caller's tokens.
      tags:
      - tokens
      security:
      - token: []
      operationId: list_tokens
  /v1/me/tokens/{token_id}:
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Relabel'
      summary: Change a token's label.
      tags:
      - tokens
      security:
      - token: []
      operationId: relabel_token
    parameters:
    - in: path
      name: token_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The token's id.
    delete:
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`last_token`: A player''s only token of scope `all` cannot be revoked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: last_token
                detail: A player's only token of scope `all` cannot be revoked.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Revoke a token. It stops working on every server within 5 seconds.
      tags:
      - tokens
      security:
      - token: []
      operationId: revoke_token
  /v1/me/codes:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Code'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get a one-time code, which another device exchanges for a token.
      tags:
      - tokens
      security:
      - token: []
      operationId: create_code
  /v1/tokens:
    post:
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPlayer'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Redeem'
      summary: Exchange a one-time code for a token of its player.
      tags:
      - tokens
      security:
      - token: []
      - {}
      operationId: redeem_code
  /v1/games:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text of your own. Sending it again gives the same one, and makes no second.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '201':
          description: Created
          headers:
            Location:
              description: The game's URL.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
      summary: Create a game.
      description: 'The host is not seated: it sees the commitments first, and then joins like anyone.'
      tags:
      - hosting
      security:
      - token: []
      operationId: create_game
    get:
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: status
        description: Only games with this status.
        schema:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        required: false
      - in: query
        name: ruleset
        description: Games of every ruleset. Without it, only `sevens/1`.
        schema:
          type: string
          enum:
          - any
        required: false
      - name: If-None-Match
        in: header
        description: The ETag of the answer that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Changes with the body.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ViewPage'
        '304':
          description: It still has this ETag.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List the games that their hosts made `listed`. `waiting` omits the fully reserved.
      tags:
      - games
      security:
      - token: []
      - {}
      operationId: list_games
  /v1/games/{game_id}/seats/{seat}:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_host`: The caller did not create this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_host
                detail: The caller did not create this game.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`game_not_waiting`: The game has begun, was cancelled, or seats nobody else. `seat_taken`:
            Somebody else has this seat, or the caller may not take one.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: game_not_waiting
                detail: The game has begun, was cancelled, or seats nobody else.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bot'
      summary: Seat a bot, or reserve a free seat for a player.
      tags:
      - hosting
      security:
      - token: []
      operationId: seat_bot
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
    - in: path
      name: seat
      required: true
      schema:
        type: integer
        minimum: 0
        maximum: 9
      description: The seat.
    delete:
      parameters:
      - in: query
        name: version
        description: The version that you saw. Whoever took the seat after it keeps the seat.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      - in: query
        name: bar
        description: Keep the player out until they are invited.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_host`: The caller did not create this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_host
                detail: The caller did not create this game.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`game_not_waiting`: The game has begun, was cancelled, or seats nobody else.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: game_not_waiting
                detail: The game has begun, was cancelled, or seats nobody else.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Take a bot or a player off a seat, or end its reservation.
      tags:
      - hosting
      security:
      - token: []
      operationId: free_seat
  /v1/games/{game_id}/cancel:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_host`: The caller did not create this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_host
                detail: The caller did not create this game.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`game_not_waiting`: The game has begun, was cancelled, or seats nobody else.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: game_not_waiting
                detail: The game has begun, was cancelled, or seats nobody else.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Cancel a game that has not begun.
      tags:
      - hosting
      security:
      - token: []
      operationId: cancel_game
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/me/games:
    get:
      parameters:
      - in: query
        name: wait
        description: Seconds to wait at most. Then the answer is 200, with things as they are.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: status
        description: Only games with this status.
        schema:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        required: false
      - in: query
        name: ruleset
        description: Games of every ruleset. Without it, only `sevens/1`.
        schema:
          type: string
          enum:
          - any
        required: false
      - in: query
        name: turn
        description: Only games that wait for the caller's move.
        schema:
          type: string
          enum:
          - mine
        required: false
      - in: query
        name: order
        description: Newest first, soonest `deadline` first, or latest `ended_at` first. Games without
          that time follow, newest first.
        schema:
          type: string
          default: created
          enum:
          - created
          - deadline
          - ended
        required: false
      - name: If-None-Match
        in: header
        description: The ETag of the answer that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Changes with the body.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ViewPage'
        '304':
          description: It still has this ETag.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List the games that the caller hosts or sits in. `wait` waits while there is none.
      tags:
      - games
      security:
      - token: []
      operationId: list_my_games
  /v1/me/invitations:
    get:
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - name: If-None-Match
        in: header
        description: The ETag of the answer that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Changes with the body.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ViewPage'
        '304':
          description: It still has this ETag.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List the games that keep a seat for the caller. Of strangers', only the newest 20.
      tags:
      - games
      security:
      - token: []
      operationId: list_my_invitations
  /v1/games/{game_id}:
    get:
      parameters:
      - in: query
        name: wait
        description: Seconds to wait at most. Then the answer is 200, with things as they are.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: at
        description: The view as it was at this version, with all hands if that deal has ended.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      - in: query
        name: after
        description: 'With `wait`: answer once the version is above this.'
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      - in: query
        name: until
        description: 'With `wait`: answer on the caller''s turn, or at the end.'
        schema:
          type: string
          enum:
          - my_turn
        required: false
      - name: If-None-Match
        in: header
        description: The ETag of the answer that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Changes with the body.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '304':
          description: It still has this ETag.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_seated`: The caller has no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_seated
                detail: The caller has no seat in this game.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: 'Get the caller''s view of a game: now, as it was, or after waiting for a change.'
      tags:
      - games
      security:
      - token: []
      - {}
      operationId: get_game
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/games/{game_id}/events:
    get:
      parameters:
      - in: query
        name: wait
        description: Seconds to wait at most. Then the answer is 200, with things as they are.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: after
        description: Only events after this version.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 9007199254740991
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventList'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get a game's log, which is the same for every reader.
      tags:
      - games
      security:
      - token: []
      - {}
      operationId: list_events
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/games/{game_id}/stream:
    get:
      parameters:
      - in: header
        name: Last-Event-ID
        description: Where to resume; it overrides `after`.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      - in: query
        name: after
        description: Start after this version. Without it, the stream starts from now.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/StreamMessage'
        '204':
          description: The game is over, and no event is left.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Follow a game as server-sent events.
      description: '`log` holds an Event and has its version as id. `view` holds the reader''s View, and
        is sent on

        connecting, after each batch of events, and when it changes without one. The

        stream closes when the game is over. With `Accept: text/event-stream`, an outage gives an empty

        stream instead of 503, so that an EventSource reconnects.'
      tags:
      - games
      security:
      - token: []
      - {}
      operationId: stream_game
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/games/{game_id}/review:
    get:
      parameters:
      - in: query
        name: deal
        description: A deal that has ended.
        schema:
          type: integer
          minimum: 1
          maximum: 9
        required: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`deal_not_ended`: The deal is open, or was never begun.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: deal_not_ended
                detail: The deal is open, or was never begun.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: 'Review a deal that has ended: what each move was worth, by what its seat knew then.'
      tags:
      - games
      security:
      - token: []
      operationId: get_review
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/games/{game_id}/join:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`game_not_waiting`: The game has begun, was cancelled, or seats nobody else. `seat_taken`:
            Somebody else has this seat, or the caller may not take one. `already_joined`: The caller
            joined with another seat or entropy.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: game_not_waiting
                detail: The game has begun, was cancelled, or seats nobody else.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Join'
      summary: 'Take a seat: your reserved one, or any that is not reserved. The last starts play.'
      tags:
      - playing
      security:
      - token: []
      operationId: join_game
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/games/{game_id}/decline:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`already_joined`: The caller joined with another seat or entropy.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: already_joined
                detail: The caller joined with another seat or entropy.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: End the caller's reservation, if they have one.
      tags:
      - playing
      security:
      - token: []
      operationId: decline_invitation
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/games/{game_id}/leave:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_seated`: The caller has no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_seated
                detail: The caller has no seat in this game.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`game_not_waiting`: The game has begun, was cancelled, or seats nobody else.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: game_not_waiting
                detail: The game has begun, was cancelled, or seats nobody else.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Give up a seat before play begins.
      tags:
      - playing
      security:
      - token: []
      operationId: leave_game
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/games/{game_id}/play:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_seated`: The caller has no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_seated
                detail: The caller has no seat in this game.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`stale_version`: The game is at another version, given as `version`. `not_your_turn`:
            Another seat is on turn. `game_not_playing`: The game has not begun, or is over. `resigned`:
            The caller has resigned. `card_not_in_hand`: The caller does not hold this card. `card_not_playable`:
            The table does not take this card yet.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: stale_version
                detail: The game is at another version, given as `version`.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Play'
      summary: Play a card. Sending the same move again is safe.
      tags:
      - playing
      security:
      - token: []
      operationId: play_card
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/games/{game_id}/pass:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_seated`: The caller has no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_seated
                detail: The caller has no seat in this game.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`stale_version`: The game is at another version, given as `version`. `not_your_turn`:
            Another seat is on turn. `game_not_playing`: The game has not begun, or is over. `resigned`:
            The caller has resigned. `must_play`: Under this game''s rules, nobody chooses to pass.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: stale_version
                detail: The game is at another version, given as `version`.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Pass'
      summary: Pass. Sending the same pass again never costs a second one.
      tags:
      - playing
      security:
      - token: []
      operationId: pass_turn
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/games/{game_id}/resign:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_seated`: The caller has no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_seated
                detail: The caller has no seat in this game.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`game_not_playing`: The game has not begun, or is over.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: game_not_playing
                detail: The game has not begun, or is over.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Resign, on turn or not. A bot plays the seat from then on.
      tags:
      - playing
      security:
      - token: []
      operationId: resign_game
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/games/{game_id}/rematch:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_seated`: The caller has no seat in this game. `not_member`: The caller is
            not a member of this club.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_seated
                detail: The caller has no seat in this game.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`game_not_finished`: The game has not been played to its end.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: game_not_finished
                detail: The game has not been played to its end.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get the view of a finished game's successor, which the first to ask hosts.
      description: It has the same settings, bots and club, and invites everyone one seat on. Nobody is
        seated.
      tags:
      - playing
      security:
      - token: []
      operationId: ask_for_rematch
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/games/{game_id}/plan:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plan'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_seated`: The caller has no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_seated
                detail: The caller has no seat in this game.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`game_not_playing`: The game has not begun, or is over. `resigned`: The caller
            has resigned. `wrong_deal`: The plan is not for the current deal.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: game_not_playing
                detail: The game has not begun, or is over.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlan'
      summary: Set a private plan for this deal. On the caller's turn it acts at once.
      tags:
      - plans
      security:
      - token: []
      operationId: set_plan
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plan'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_seated`: The caller has no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_seated
                detail: The caller has no seat in this game.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get the caller's plan. Without one, it is the empty plan that waits.
      tags:
      - plans
      security:
      - token: []
      operationId: get_plan
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Plan'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_seated`: The caller has no seat in this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_seated
                detail: The caller has no seat in this game.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Drop the caller's plan.
      tags:
      - plans
      security:
      - token: []
      operationId: drop_plan
  /v1/clubs:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text of your own. Sending it again gives the same one, and makes no second.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '201':
          description: Created
          headers:
            Location:
              description: The club's URL.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_member`: The caller is not a member of this club. `forbidden`: The token''s
            scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_member
                detail: The caller is not a member of this club.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClub'
      summary: Found a club, as its organiser and first member.
      tags:
      - clubs
      security:
      - token: []
      operationId: create_club
  /v1/me/clubs:
    get:
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubPage'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List the caller's clubs.
      tags:
      - clubs
      security:
      - token: []
      operationId: list_my_clubs
  /v1/clubs/{club_id}:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get a club.
      tags:
      - clubs
      security:
      - token: []
      - {}
      operationId: get_club
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
    patch:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_organiser`: The caller is not this club''s organiser. `forbidden`: The token''s
            scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_organiser
                detail: The caller is not this club's organiser.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubEdit'
      summary: Rename a club, hand it over, or draw a new join code.
      tags:
      - clubs
      security:
      - token: []
      operationId: edit_club
  /v1/clubs/{club_id}/join:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`club_full`: The club has 200 members.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: club_full
                detail: The club has 200 members.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinCode'
      summary: Join a club by its code.
      tags:
      - clubs
      security:
      - token: []
      operationId: join_club
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
  /v1/clubs/{club_id}/leave:
    post:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Leave a club. The longest member succeeds an organiser.
      tags:
      - clubs
      security:
      - token: []
      operationId: leave_club
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
  /v1/clubs/{club_id}/members:
    get:
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberPage'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List a club's members.
      tags:
      - clubs
      security:
      - token: []
      - {}
      operationId: list_members
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
  /v1/clubs/{club_id}/members/{player_id}:
    delete:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_organiser`: The caller is not this club''s organiser. `forbidden`: The token''s
            scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_organiser
                detail: The caller is not this club's organiser.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Remove a member, and draw a new join code.
      tags:
      - clubs
      security:
      - token: []
      operationId: remove_member
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's id.
  /v1/clubs/{club_id}/rounds:
    post:
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any text of your own. Sending it again gives the same one, and makes no second.
        schema:
          type: string
          minLength: 1
          maxLength: 255
        required: false
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_organiser`: The caller is not this club''s organiser. `forbidden`: The token''s
            scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_organiser
                detail: The caller is not this club's organiser.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '409':
          description: '`everyone_away`: Every member of the club is away.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 409
                title: Conflict
                code: everyone_away
                detail: Every member of the club is away.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Invite every member who is not away to a table. The organiser hosts them all.
      tags:
      - clubs
      security:
      - token: []
      operationId: start_round
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
  /v1/clubs/{club_id}/games:
    get:
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - name: If-None-Match
        in: header
        description: The ETag of the answer that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Changes with the body.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ViewPage'
        '304':
          description: It still has this ETag.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`not_member`: The caller is not a member of this club.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: not_member
                detail: The caller is not a member of this club.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List a club's games, for its members.
      tags:
      - clubs
      security:
      - token: []
      operationId: list_club_games
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
  /v1/clubs/{club_id}/standings:
    get:
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      - in: query
        name: since
        description: Only games that ended at or after this date or time, in UTC unless it has a zone.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingPage'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get a club's standings, over its finished games that had at least two people.
      tags:
      - clubs
      security:
      - token: []
      - {}
      operationId: list_standings
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
  /v1/clubs/{club_id}/ratings:
    get:
      parameters:
      - in: query
        name: since
        description: Only games that ended at or after this date or time, in UTC unless it has a zone.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingHistory'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get how a club's ratings have moved.
      tags:
      - clubs
      security:
      - token: []
      - {}
      operationId: get_rating_history
    parameters:
    - in: path
      name: club_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The club's id.
  /v1/me/notices:
    get:
      parameters:
      - in: query
        name: wait
        description: Seconds to wait at most. Then the answer is 200, with things as they are.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 60.0
        required: false
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: after
        description: The `next` of the page before, or `now`. By default, the oldest notice kept.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticePage'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '410':
          description: '`cursor_expired`: Notices may be missing after this cursor.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 410
                title: Gone
                code: cursor_expired
                detail: Notices may be missing after this cursor.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Read the caller's feed. `wait` waits while there is nothing new.
      description: Following `next` gives every notice once, on any server. Notices are kept for 30 days.
      tags:
      - notices
      security:
      - token: []
      operationId: list_notices
  /v1/push/key:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushKey'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get the key that a browser needs to subscribe.
      tags:
      - notices
      security:
      - token: []
      - {}
      operationId: get_push_key
  /v1/me/push:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Subscribed'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PushSubscription'
      summary: Have notices pushed to a browser. A token has one subscription, which goes with it.
      tags:
      - notices
      security:
      - token: []
      operationId: subscribe
    delete:
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Remove this token's subscription.
      tags:
      - notices
      security:
      - token: []
      operationId: unsubscribe
  /v1/me/webhook:
    put:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookUrl'
      summary: Have notices sent to a URL. The same URL keeps its secret.
      tags:
      - webhooks
      security:
      - token: []
      operationId: set_webhook
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get the webhook, and how its last delivery went.
      tags:
      - webhooks
      security:
      - token: []
      operationId: get_webhook
    delete:
      responses:
        '204':
          description: No Content
        '400':
          description: '`malformed_json`: The body is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 400
                title: Bad Request
                code: malformed_json
                detail: The body is not JSON.
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '403':
          description: '`forbidden`: The token''s scope does not allow this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 403
                title: Forbidden
                code: forbidden
                detail: The token's scope does not allow this.
        '413':
          description: '`too_large`: The body is over 64 KB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 413
                title: Content Too Large
                code: too_large
                detail: The body is over 64 KB.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Remove the webhook, and the notices that wait for it.
      tags:
      - webhooks
      security:
      - token: []
      operationId: remove_webhook
  /v1/games/{game_id}/record:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameRecord'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get a game's signed record, which `sevens verify` checks offline.
      tags:
      - auditing
      security:
      - token: []
      - {}
      operationId: get_record
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/games/{game_id}/receipt:
    get:
      parameters:
      - in: query
        name: at
        description: The version to vouch for; the newest by default.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '404':
          description: '`not_found`: There is nothing with this id, or at this path.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 404
                title: Not Found
                code: not_found
                detail: There is nothing with this id, or at this path.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Get a signed receipt for a game's history up to a version.
      tags:
      - auditing
      security:
      - token: []
      - {}
      operationId: get_receipt
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v1/keys:
    get:
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 200
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeyPage'
        '401':
          description: '`unauthorized`: The token is missing or not valid.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 401
                title: Unauthorized
                code: unauthorized
                detail: The token is missing or not valid.
        '422':
          description: '`invalid_request`: A field is wrong; `errors` says which and why.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 422
                title: Unprocessable Content
                code: invalid_request
                detail: A field is wrong; `errors` says which and why.
        '429':
          description: '`rate_limited`: A limit was reached. Try again after `Retry-After` seconds.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 429
                title: Too Many Requests
                code: rate_limited
                detail: A limit was reached. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
        '500':
          description: '`internal_error`: The server failed. The request is safe to send again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 500
                title: Internal Server Error
                code: internal_error
                detail: The server failed. The request is safe to send again.
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: List the public keys that sign receipts, or once did.
      tags:
      - auditing
      security:
      - token: []
      - {}
      operationId: list_keys
  /healthz:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
      summary: Check that the process lives.
      tags:
      - health
      security: []
      operationId: check_health
  /readyz:
    get:
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          description: '`unavailable`: The database cannot do this now, or the server is overloaded.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                status: 503
                title: Service Unavailable
                code: unavailable
                detail: The database cannot do this now, or the server is overloaded.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
      summary: Check that the database can commit a write.
      tags:
      - health
      security: []
      operationId: check_readiness
tags:
- name: players
  description: Who is playing.
- name: tokens
  description: One for each device.
- name: hosting
  description: Setting a game up.
- name: games
  description: Reading games.
- name: playing
  description: Taking part.
- name: plans
  description: Standing orders.
- name: clubs
  description: Playing together again.
- name: notices
  description: Learning what happened.
- name: webhooks
  description: Being called back.
- name: auditing
  description: Proof of a game.
- name: health
  description: Whether the server is up.
openapi: 3.1.0
components:
  schemas:
    Problem:
      type: object
      properties:
        status:
          type: integer
          description: The HTTP status.
          examples:
          - 409
        title:
          type: string
          description: The status in words.
          examples:
          - Conflict
        code:
          type: string
          enum:
          - malformed_json
          - malformed_request
          - unauthorized
          - not_seated
          - not_host
          - not_member
          - not_organiser
          - forbidden
          - not_found
          - method_not_allowed
          - stale_version
          - not_your_turn
          - game_not_playing
          - game_not_waiting
          - game_not_finished
          - deal_not_ended
          - seat_taken
          - already_joined
          - resigned
          - card_not_in_hand
          - card_not_playable
          - must_play
          - wrong_deal
          - last_token
          - club_full
          - everyone_away
          - cursor_expired
          - too_large
          - uri_too_long
          - invalid_request
          - rate_limited
          - headers_too_large
          - internal_error
          - unavailable
          description: What went wrong. Programs branch on this.
        detail:
          type: string
          description: What to do about it. The wording may change.
        reason:
          type: string
          description: Which cause it was, where a code has several.
          examples:
          - too_many_seat_changes
        version:
          type: integer
          description: 'With `stale_version`: the game''s current version.'
        retry_after:
          type: integer
          description: 'With `rate_limited`: the seconds of `Retry-After`.'
        errors:
          type: object
          description: 'With `invalid_request`: the reasons, by field, as in `rules.deals`.'
          additionalProperties:
            type: array
            items:
              type: string
      required:
      - code
      - detail
      - status
      - title
    NoticeData:
      type: object
      properties:
        game:
          type: string
          description: The game's id.
        version:
          type: integer
          description: The game's version when the notice was written.
          examples:
          - 42
        status:
          type: string
          description: The game's status then. `game_ended` is also sent for `cancelled`.
          examples:
          - playing
        player:
          type: string
          description: The id of the player whom it is for.
      required:
      - game
      - player
      - status
      - version
    Notice:
      type: object
      properties:
        id:
          type: string
          description: The same in the feed, to a webhook and in a push.
        type:
          type: string
          enum:
          - unseated
          - invited
          - declined
          - timed_out
          - resigned
          - game_started
          - game_ended
          - your_turn
          - reminder
          - voided
          description: Later releases may add types.
        timestamp:
          type: string
          format: date-time
          description: When it happened.
          examples:
          - '2026-01-31T09:30:00.123Z'
        data:
          $ref: '#/components/schemas/NoticeData'
      required:
      - data
      - timestamp
      - type
    Card:
      type: string
      description: Rank, then suit. Lists of cards are in deck order, except in a plan.
      pattern: ^(A|[2-9]|10|J|Q|K)[SHDC]$
      examples:
      - 10S
    LogMessage:
      type: object
      required:
      - event
      - data
      - id
      properties:
        event:
          type: string
          enum:
          - log
        id:
          type: string
          description: The version to resume after.
        data:
          type: string
          contentMediaType: application/json
          contentSchema:
            $ref: '#/components/schemas/Event'
    ViewMessage:
      type: object
      required:
      - event
      - data
      properties:
        event:
          type: string
          enum:
          - view
        id:
          type: string
          description: The version to resume after.
        data:
          type: string
          contentMediaType: application/json
          contentSchema:
            $ref: '#/components/schemas/View'
    StreamMessage:
      description: One server-sent event.
      oneOf:
      - $ref: '#/components/schemas/LogMessage'
      - $ref: '#/components/schemas/ViewMessage'
    WentOutEffect:
      type: object
      properties:
        type:
          type: string
          enum:
          - went_out
        seat:
          type: integer
          minimum: 0
          maximum: 9
          description: The seat that played its last card.
      required:
      - seat
      - type
      additionalProperties: false
    ForfeitedEffect:
      type: object
      properties:
        type:
          type: string
          enum:
          - forfeited
        seat:
          type: integer
          minimum: 0
          maximum: 9
          description: The seat that passed once too often.
        cards:
          type: array
          description: Its hand, which is now on the table.
          items:
            $ref: '#/components/schemas/Card'
      required:
      - cards
      - seat
      - type
      additionalProperties: false
    DealEndedEffect:
      type: object
      properties:
        type:
          type: string
          enum:
          - deal_ended
        deal:
          type: integer
          description: The deal's number, from 1.
          examples:
          - 1
        order:
          type: array
          minItems: 3
          maxItems: 10
          description: The seats, best first.
          items:
            type: integer
        cards:
          type: array
          minItems: 3
          maxItems: 10
          description: Cards kept or forfeited, by seat.
          items:
            type: array
            items:
              $ref: '#/components/schemas/Card'
        penalties:
          type: array
          minItems: 3
          maxItems: 10
          description: This deal's penalties, by seat.
          items:
            type: integer
        chips:
          type: array
          minItems: 3
          maxItems: 10
          description: This deal's chips, by seat.
          items:
            type: integer
        secret:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The deal's secret, whose SHA-256 is its commitment.
      required:
      - cards
      - chips
      - deal
      - order
      - penalties
      - secret
      - type
      additionalProperties: false
    DealtEffect:
      type: object
      properties:
        type:
          type: string
          enum:
          - dealt
        deal:
          type: integer
          description: The deal's number, from 1.
          examples:
          - 1
        sevens:
          type: array
          minItems: 4
          maxItems: 4
          description: The seats that held 7S, 7H, 7D and 7C; null for a 7 that stays in its hand.
          items:
            type:
            - integer
            - 'null'
      required:
      - deal
      - sevens
      - type
      additionalProperties: false
    GameEndedEffect:
      type: object
      properties:
        type:
          type: string
          enum:
          - game_ended
        penalties:
          type: array
          minItems: 3
          maxItems: 10
          description: Total penalties, by seat.
          items:
            type: integer
        chips:
          type: array
          minItems: 3
          maxItems: 10
          description: Total chips, by seat.
          items:
            type: integer
        places:
          type: array
          minItems: 3
          maxItems: 10
          description: Places from 1, by seat. Equal totals share one.
          items:
            type: integer
      required:
      - chips
      - penalties
      - places
      - type
      additionalProperties: false
    Effect:
      oneOf:
      - $ref: '#/components/schemas/WentOutEffect'
      - $ref: '#/components/schemas/ForfeitedEffect'
      - $ref: '#/components/schemas/DealEndedEffect'
      - $ref: '#/components/schemas/DealtEffect'
      - $ref: '#/components/schemas/GameEndedEffect'
      discriminator:
        propertyName: type
        mapping:
          went_out: '#/components/schemas/WentOutEffect'
          forfeited: '#/components/schemas/ForfeitedEffect'
          deal_ended: '#/components/schemas/DealEndedEffect'
          dealt: '#/components/schemas/DealtEffect'
          game_ended: '#/components/schemas/GameEndedEffect'
    Rules:
      type: object
      properties:
        ruleset:
          type: string
          description: The name of the rules. Only `sevens/2` has the optional fields.
          examples:
          - sevens/1
        deals:
          type: integer
          description: Deals in the game.
          examples:
          - 3
        passes:
          type:
          - integer
          - 'null'
          description: Passes in each deal; one more forfeits. Null for no limit.
          examples:
          - 3
        chips:
          type: array
          minItems: 3
          maxItems: 10
          description: Chips for the order of a deal, best first.
          items:
            type: integer
        seats:
          type: integer
          minimum: 3
          maximum: 10
          description: How many play.
        sevens:
          type: string
          enum:
          - laid
          - held
          description: Whether all 7s are laid at once, or all but 7D are held and played.
        must_play:
          type: boolean
          description: 'Nobody chooses to pass: the server passes for a seat with no playable card.'
        tunnel:
          type: string
          enum:
          - 'off'
          - two_way
          - one_way
          description: 'Once a row reaches one end, its other side opens from the far end: too, or only.'
        ends:
          type: string
          enum:
          - last
          - first
          description: Whether a deal goes on to the last seat with cards, or ends when the first is out.
      required:
      - chips
      - deals
      - passes
      - ruleset
      additionalProperties: false
    CreatedEvent:
      type: object
      properties:
        version:
          type: integer
          description: The event's position in the log, from 1.
          examples:
          - 42
        at:
          type: string
          format: date-time
          description: When it was logged.
          examples:
          - '2026-01-31T09:30:00.123Z'
        effects:
          type: array
          description: What followed, in order.
          items:
            $ref: '#/components/schemas/Effect'
        hash:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: SHA-256 of the hash before and this event's canonical JSON.
        type:
          type: string
          enum:
          - created
        game:
          type: string
          description: The game's id.
        host:
          type: string
          description: The id of the player who created it.
        rules:
          $ref: '#/components/schemas/Rules'
        turn_seconds:
          type: integer
          description: The time allowed for a turn.
          examples:
          - 259200
        commitments:
          type: array
          items:
            type: string
            pattern: ^[0-9a-f]{64}$
            description: SHA-256 of a deal's secret.
      required:
      - at
      - commitments
      - effects
      - game
      - hash
      - host
      - rules
      - turn_seconds
      - type
      - version
      additionalProperties: false
    JoinedEvent:
      type: object
      properties:
        version:
          type: integer
          description: The event's position in the log, from 1.
          examples:
          - 42
        at:
          type: string
          format: date-time
          description: When it was logged.
          examples:
          - '2026-01-31T09:30:00.123Z'
        effects:
          type: array
          description: What followed, in order.
          items:
            $ref: '#/components/schemas/Effect'
        hash:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: SHA-256 of the hash before and this event's canonical JSON.
        type:
          type: string
          enum:
          - joined
        seat:
          type: integer
          minimum: 0
          maximum: 9
          description: The seat.
        player:
          type:
          - string
          - 'null'
          description: The player's id; null for a bot.
        bot:
          type:
          - string
          - 'null'
          description: The bot's level; null for a player.
        entropy:
          type: string
          description: What the player added to the shuffle.
      required:
      - at
      - bot
      - effects
      - entropy
      - hash
      - player
      - seat
      - type
      - version
      additionalProperties: false
    LeftEvent:
      type: object
      properties:
        version:
          type: integer
          description: The event's position in the log, from 1.
          examples:
          - 42
        at:
          type: string
          format: date-time
          description: When it was logged.
          examples:
          - '2026-01-31T09:30:00.123Z'
        effects:
          type: array
          description: What followed, in order.
          items:
            $ref: '#/components/schemas/Effect'
        hash:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: SHA-256 of the hash before and this event's canonical JSON.
        type:
          type: string
          enum:
          - left
        seat:
          type: integer
          minimum: 0
          maximum: 9
          description: The seat.
        by:
          type: string
          enum:
          - player
          - host
          description: Who made it happen.
      required:
      - at
      - by
      - effects
      - hash
      - seat
      - type
      - version
      additionalProperties: false
    CancelledEvent:
      type: object
      properties:
        version:
          type: integer
          description: The event's position in the log, from 1.
          examples:
          - 42
        at:
          type: string
          format: date-time
          description: When it was logged.
          examples:
          - '2026-01-31T09:30:00.123Z'
        effects:
          type: array
          description: What followed, in order.
          items:
            $ref: '#/components/schemas/Effect'
        hash:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: SHA-256 of the hash before and this event's canonical JSON.
        type:
          type: string
          enum:
          - cancelled
        by:
          type: string
          enum:
          - host
          - clock
          description: Who made it happen.
      required:
      - at
      - by
      - effects
      - hash
      - type
      - version
      additionalProperties: false
    PlayedEvent:
      type: object
      properties:
        version:
          type: integer
          description: The event's position in the log, from 1.
          examples:
          - 42
        at:
          type: string
          format: date-time
          description: When it was logged.
          examples:
          - '2026-01-31T09:30:00.123Z'
        effects:
          type: array
          description: What followed, in order.
          items:
            $ref: '#/components/schemas/Effect'
        hash:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: SHA-256 of the hash before and this event's canonical JSON.
        type:
          type: string
          enum:
          - played
        seat:
          type: integer
          minimum: 0
          maximum: 9
          description: The seat.
        card:
          $ref: '#/components/schemas/Card'
        by:
          type: string
          enum:
          - player
          - plan
          - bot
          - clock
          description: Who made it happen.
      required:
      - at
      - by
      - card
      - effects
      - hash
      - seat
      - type
      - version
      additionalProperties: false
    PassedEvent:
      type: object
      properties:
        version:
          type: integer
          description: The event's position in the log, from 1.
          examples:
          - 42
        at:
          type: string
          format: date-time
          description: When it was logged.
          examples:
          - '2026-01-31T09:30:00.123Z'
        effects:
          type: array
          description: What followed, in order.
          items:
            $ref: '#/components/schemas/Effect'
        hash:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: SHA-256 of the hash before and this event's canonical JSON.
        type:
          type: string
          enum:
          - passed
        seat:
          type: integer
          minimum: 0
          maximum: 9
          description: The seat.
        by:
          type: string
          enum:
          - player
          - plan
          - bot
          - clock
          - rules
          description: Who made it happen.
      required:
      - at
      - by
      - effects
      - hash
      - seat
      - type
      - version
      additionalProperties: false
    ResignedEvent:
      type: object
      properties:
        version:
          type: integer
          description: The event's position in the log, from 1.
          examples:
          - 42
        at:
          type: string
          format: date-time
          description: When it was logged.
          examples:
          - '2026-01-31T09:30:00.123Z'
        effects:
          type: array
          description: What followed, in order.
          items:
            $ref: '#/components/schemas/Effect'
        hash:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: SHA-256 of the hash before and this event's canonical JSON.
        type:
          type: string
          enum:
          - resigned
        seat:
          type: integer
          minimum: 0
          maximum: 9
          description: The seat.
        by:
          type: string
          enum:
          - player
          - clock
          description: Who made it happen.
      required:
      - at
      - by
      - effects
      - hash
      - seat
      - type
      - version
      additionalProperties: false
    Event:
      oneOf:
      - $ref: '#/components/schemas/CreatedEvent'
      - $ref: '#/components/schemas/JoinedEvent'
      - $ref: '#/components/schemas/LeftEvent'
      - $ref: '#/components/schemas/CancelledEvent'
      - $ref: '#/components/schemas/PlayedEvent'
      - $ref: '#/components/schemas/PassedEvent'
      - $ref: '#/components/schemas/ResignedEvent'
      discriminator:
        propertyName: type
        mapping:
          created: '#/components/schemas/CreatedEvent'
          joined: '#/components/schemas/JoinedEvent'
          left: '#/components/schemas/LeftEvent'
          cancelled: '#/components/schemas/CancelledEvent'
          played: '#/components/schemas/PlayedEvent'
          passed: '#/components/schemas/PassedEvent'
          resigned: '#/components/schemas/ResignedEvent'
    PlayerName:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: What others see. It need not be unique.
          examples:
          - Aiko
        label:
          type: string
          minLength: 1
          maxLength: 40
          description: 'Only for a new player: what its first token is for.'
          examples:
          - Phone
      required:
      - name
      additionalProperties: false
    NewPlayer:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - b7xk2mq4wz5hn3fvj6cdr2ta
        name:
          type: string
          description: The player's name.
          examples:
          - Aiko
        created_at:
          type: string
          format: date-time
          description: When the player was created.
          examples:
          - '2026-01-31T09:30:00.123Z'
        away_until:
          type:
          - string
          - 'null'
          format: date-time
          description: The end of the current absence.
          examples:
          - '2026-01-31T09:30:00.123Z'
        away_days_left:
          type: integer
          description: Days that a new absence could last.
          examples:
          - 21
        has_webhook:
          type: boolean
          description: Whether one is set. Only GET /v1/me says.
        token:
          type: string
          description: The bearer token. It is shown only this once.
      required:
      - away_days_left
      - away_until
      - created_at
      - id
      - name
      - token
    Me:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - b7xk2mq4wz5hn3fvj6cdr2ta
        name:
          type: string
          description: The player's name.
          examples:
          - Aiko
        created_at:
          type: string
          format: date-time
          description: When the player was created.
          examples:
          - '2026-01-31T09:30:00.123Z'
        away_until:
          type:
          - string
          - 'null'
          format: date-time
          description: The end of the current absence.
          examples:
          - '2026-01-31T09:30:00.123Z'
        away_days_left:
          type: integer
          description: Days that a new absence could last.
          examples:
          - 21
        has_webhook:
          type: boolean
          description: Whether one is set. Only GET /v1/me says.
      required:
      - away_days_left
      - away_until
      - created_at
      - id
      - name
    Absence:
      type: object
      properties:
        until:
          type: string
          format: date-time
          description: When the player will be back.
          examples:
          - '2026-08-15T18:00:00Z'
      required:
      - until
      additionalProperties: false
    Figures:
      type: object
      properties:
        games:
          type: integer
          description: Finished games, resigned ones included.
          examples:
          - 12
        wins:
          type: integer
          description: Games in first place, shared or not. A resigned seat never wins.
          examples:
          - 4
        mean_place:
          type:
          - number
          - 'null'
          description: A resigned game counts as last place; null before the first.
        penalty_a_deal:
          type:
          - number
          - 'null'
          description: The mean penalty of one deal; null before the first.
      required:
      - games
      - mean_place
      - penalty_a_deal
      - wins
    Career:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - b7xk2mq4wz5hn3fvj6cdr2ta
        name:
          type: string
          description: The player's name.
          examples:
          - Aiko
        games:
          type: integer
          description: Finished games, resigned ones included.
          examples:
          - 12
        wins:
          type: integer
          description: Games in first place, shared or not. A resigned seat never wins.
          examples:
          - 4
        chips:
          type: integer
          description: Chips over all of them. Hosts set the stakes, so it compares nobody.
          examples:
          - 7
        mean_penalty:
          type:
          - number
          - 'null'
          description: The mean total of a game; null before the first.
        against_people:
          description: The games in which another person had a seat.
          $ref: '#/components/schemas/Figures'
        against_bots:
          description: The other games.
          $ref: '#/components/schemas/Figures'
      required:
      - against_bots
      - against_people
      - chips
      - games
      - id
      - mean_penalty
      - name
      - wins
    TokenLabel:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 40
          description: What the token is for.
          examples:
          - Phone
        scope:
          type: string
          enum:
          - all
          - play
          description: '`all` by default. `play` can read and play, but cannot manage the player or what
            belongs to it.'
      additionalProperties: false
    NewToken:
      type: object
      properties:
        id:
          type: string
          description: The token's id, by which it is revoked.
        label:
          type: string
          description: What the token is for.
          examples:
          - Phone
        scope:
          type: string
          enum:
          - all
          - play
          description: '`play` can read and play, but cannot manage the player or what belongs to it.'
        created_at:
          type: string
          format: date-time
          description: When it was made.
          examples:
          - '2026-01-31T09:30:00.123Z'
        current:
          type: boolean
          description: Whether this request was sent with it.
        token:
          type: string
          description: The bearer token. It is shown only this once.
      required:
      - created_at
      - current
      - id
      - label
      - scope
      - token
    Token:
      type: object
      properties:
        id:
          type: string
          description: The token's id, by which it is revoked.
        label:
          type: string
          description: What the token is for.
          examples:
          - Phone
        scope:
          type: string
          enum:
          - all
          - play
          description: '`play` can read and play, but cannot manage the player or what belongs to it.'
        created_at:
          type: string
          format: date-time
          description: When it was made.
          examples:
          - '2026-01-31T09:30:00.123Z'
        current:
          type: boolean
          description: Whether this request was sent with it.
      required:
      - created_at
      - current
      - id
      - label
      - scope
    TokenPage:
      type: object
      properties:
        items:
          type: array
          description: Tokens, newest first.
          items:
            $ref: '#/components/schemas/Token'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
    Relabel:
      type: object
      properties:
        label:
          type: string
          minLength: 1
          maxLength: 40
          description: What the token is for.
          examples:
          - Phone
      required:
      - label
      additionalProperties: false
    Code:
      type: object
      properties:
        code:
          type: string
          description: Good once, and only while the token that asked for it is.
          examples:
          - 7K3M-Q9XD-2HFA
        expires_at:
          type: string
          format: date-time
          description: Ten minutes from now.
          examples:
          - '2026-01-31T09:30:00.123Z'
        link:
          type: string
          description: Opens the web client with the code filled in.
        qr:
          type: array
          description: 'The link as a QR code, with its margin: rows in which 1 is dark and 0 is light.'
          items:
            type: string
      required:
      - code
      - expires_at
      - link
      - qr
    Redeem:
      type: object
      properties:
        code:
          type: string
          maxLength: 100
          description: Case, spaces and dashes do not matter.
          examples:
          - 7K3M-Q9XD-2HFA
        label:
          type: string
          minLength: 1
          maxLength: 40
          description: What the new token is for.
          examples:
          - Phone
      required:
      - code
      additionalProperties: false
    NewRules:
      type: object
      properties:
        ruleset:
          type: string
          enum:
          - sevens/1
          - sevens/2
          description: By default `sevens/1`, unless a setting needs `sevens/2`.
        deals:
          type: integer
          minimum: 1
          maximum: 9
          description: Deals in the game; 3 by default.
          examples:
          - 3
        passes:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9
          description: Passes a seat has in a deal; 3 by default. With `must_play`, null is no limit.
          examples:
          - 3
        chips:
          type: array
          description: Chips for the order of a deal, best first; one for each seat.
          examples:
          - - 3
            - 1
            - -1
            - -3
          minItems: 3
          maxItems: 10
          items:
            type: integer
            minimum: -1000
            maximum: 1000
        seats:
          type: integer
          minimum: 3
          maximum: 10
          description: How many play; 4 by default.
          examples:
          - 4
        sevens:
          type: string
          enum:
          - laid
          - held
          description: Whether all 7s are laid at once, or all but 7D are held and played. `laid` by default.
        must_play:
          type: boolean
          description: 'Nobody chooses to pass: the server passes for a seat with no playable card. False
            by default.'
        tunnel:
          type: string
          enum:
          - 'off'
          - two_way
          - one_way
          description: 'Once a row reaches one end, its other side opens from the far end: too, or only.
            `off` by default.'
        ends:
          type: string
          enum:
          - last
          - first
          description: Whether a deal goes on to the last seat with cards, or ends when the first is out.
            `last` by default.
      additionalProperties: false
    NewGame:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/NewRules'
        turn_seconds:
          type: integer
          minimum: 10
          maximum: 2592000
          description: The time allowed for a turn; 3 days by default.
          examples:
          - 259200
        listed:
          type: boolean
          description: Show the game in GET /v1/games; false by default.
          examples:
          - false
        bots:
          type: array
          description: Bots for the last seats; fewer than there are seats.
          examples:
          - - steady
            - steady
            - random
          maxItems: 9
          items:
            type: string
            enum:
            - random
            - steady
            - expert
        invite:
          type: array
          maxItems: 10
          description: Players for whom seats 0, 1, … are reserved. The host may be one.
          items:
            type: string
            description: A player's id.
            examples:
            - b7xk2mq4wz5hn3fvj6cdr2ta
        club:
          type: string
          description: A club's id. The game has its settings, and is for its members.
      additionalProperties: false
    ClubName:
      type: object
      properties:
        id:
          type: string
          description: The club's id.
          examples:
          - c5fw2hx7kq4mn3bvj6zdr2ta
        name:
          type: string
          description: The club's name.
          examples:
          - Thursday Sevens
      required:
      - id
      - name
    Void:
      type: object
      properties:
        reason:
          type: string
          description: The operator's words.
          examples:
          - Two seats were one person's.
        at:
          type: string
          format: date-time
          description: When the operator gave it.
          examples:
          - '2026-01-31T09:30:00.123Z'
      required:
      - at
      - reason
    ViewRules:
      type: object
      properties:
        ruleset:
          type: string
          description: The name of the rules. Only `sevens/2` has the optional fields.
          examples:
          - sevens/1
        deals:
          type: integer
          description: Deals in the game.
          examples:
          - 3
        passes:
          type:
          - integer
          - 'null'
          description: Passes in each deal; one more forfeits. Null for no limit.
          examples:
          - 3
        chips:
          type: array
          minItems: 3
          maxItems: 10
          description: Chips for the order of a deal, best first.
          items:
            type: integer
        seats:
          type: integer
          minimum: 3
          maximum: 10
          description: How many play.
        sevens:
          type: string
          enum:
          - laid
          - held
          description: Whether all 7s are laid at once, or all but 7D are held and played.
        must_play:
          type: boolean
          description: 'Nobody chooses to pass: the server passes for a seat with no playable card.'
        tunnel:
          type: string
          enum:
          - 'off'
          - two_way
          - one_way
          description: 'Once a row reaches one end, its other side opens from the far end: too, or only.'
        ends:
          type: string
          enum:
          - last
          - first
          description: Whether a deal goes on to the last seat with cards, or ends when the first is out.
      required:
      - chips
      - deals
      - passes
      - ruleset
    Player:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - b7xk2mq4wz5hn3fvj6cdr2ta
        name:
          type: string
          description: The player's name.
          examples:
          - Aiko
      required:
      - id
      - name
    Seat:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
          description: The seat.
        player:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        reserved_for:
          description: Who alone may take this free seat.
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        bot:
          type:
          - string
          - 'null'
          description: The level of the bot that the host seated here.
          examples:
          - steady
        state:
          type: string
          enum:
          - empty
          - waiting
          - playing
          - out
          - forfeited
          description: How it stands in this deal.
        resigned:
          type: boolean
          description: If true, a bot plays for the player.
        resigned_by:
          type:
          - string
          - 'null'
          enum:
          - player
          - clock
          - null
          description: Whether the player chose to, or timed out twice in a row; null unless resigned.
        timeouts:
          type: integer
          description: 1 if it has timed out and not moved since, so the next resigns it.
          examples:
          - 0
        away_until:
          type:
          - string
          - 'null'
          format: date-time
          description: Until when its player is away; null unless playing.
          examples:
          - '2026-01-31T09:30:00.123Z'
        hand:
          type: array
          description: 'Its cards: only with `?at=`, and only once that deal has ended.'
          items:
            $ref: '#/components/schemas/Card'
        cards:
          type: integer
          description: How many cards it holds.
          examples:
          - 11
        passes_left:
          type:
          - integer
          - 'null'
          description: Passes that it can make without forfeiting; null for no limit.
          examples:
          - 2
        penalty:
          type: integer
          description: Its total over the ended deals.
          examples:
          - 0
        chips:
          type: integer
          description: Its total over the ended deals.
          examples:
          - 0
        place:
          type:
          - integer
          - 'null'
          description: From 1, once the game is finished.
      required:
      - away_until
      - bot
      - cards
      - chips
      - passes_left
      - penalty
      - place
      - player
      - reserved_for
      - resigned
      - resigned_by
      - seat
      - state
      - timeouts
    Plan:
      type: object
      properties:
        deal:
          type: integer
          description: The deal that it is for.
          examples:
          - 1
        cards:
          type: array
          description: On each turn, the first of these that is playable is played.
          items:
            $ref: '#/components/schemas/Card'
        otherwise:
          type: string
          enum:
          - wait
          - pass
          description: What to do if none of them is playable. A plan never forfeits, nor passes under
            `must_play`.
          examples:
          - wait
        fallback:
          type:
          - string
          - 'null'
          enum:
          - pass_if_stuck
          - bot
          - null
          description: 'What to do where the plan would wait: pass if no card is playable, or move as
            `steady` would.'
        every_deal:
          type: boolean
          description: Whether `fallback` goes on in later deals.
          examples:
          - false
      required:
      - cards
      - deal
      - every_deal
      - fallback
      - otherwise
    You:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          maximum: 9
          description: The reader's seat.
        hand:
          type: array
          description: The reader's cards.
          items:
            $ref: '#/components/schemas/Card'
        playable:
          type: array
          description: Those of them that the table would take, on turn or not.
          items:
            $ref: '#/components/schemas/Card'
        plan:
          description: The plan in force; null with `?at=`.
          anyOf:
          - $ref: '#/components/schemas/Plan'
          - type: 'null'
      required:
      - hand
      - plan
      - playable
      - seat
    View:
      type: object
      properties:
        id:
          type: string
          description: The game's id.
          examples:
          - m4zq7hx2kfw5n3bvj6cdr2ta
        version:
          type: integer
          description: The number of the newest event. A move quotes it.
          examples:
          - 42
        hash:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The hash of the newest event.
        status:
          type: string
          enum:
          - waiting
          - playing
          - finished
          - cancelled
        listed:
          type: boolean
          description: Whether GET /v1/games shows the game.
        host:
          type: string
          description: The id of the player who created the game.
        club:
          anyOf:
          - $ref: '#/components/schemas/ClubName'
          - type: 'null'
        has_rematch:
          type: boolean
          description: Whether it has a successor that was not cancelled.
        void:
          description: Set by the operator. The game goes on, but counts in no career or standings.
          anyOf:
          - $ref: '#/components/schemas/Void'
          - type: 'null'
        created_at:
          type: string
          format: date-time
          description: When the game was created.
          examples:
          - '2026-01-31T09:30:00.123Z'
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it was finished or cancelled; null until then.
          examples:
          - '2026-01-31T09:30:00.123Z'
        commitments:
          type: array
          items:
            type: string
            pattern: ^[0-9a-f]{64}$
            description: SHA-256 of a deal's secret.
        rules:
          $ref: '#/components/schemas/ViewRules'
        turn_seconds:
          type: integer
          description: The time allowed for a turn.
          examples:
          - 259200
        deal:
          type:
          - integer
          - 'null'
          description: The current deal, from 1; null before the first.
          examples:
          - 1
        turn:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9
          description: The seat on turn; null unless playing.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the turn will time out, after any absence or outage; null unless playing.
          examples:
          - '2026-01-31T09:30:00.123Z'
        table:
          type: array
          description: The cards on the table.
          items:
            $ref: '#/components/schemas/Card'
        open:
          type: array
          description: The cards that the table would take.
          items:
            $ref: '#/components/schemas/Card'
        seats:
          type: array
          minItems: 3
          maxItems: 10
          description: The seats, in order.
          items:
            $ref: '#/components/schemas/Seat'
        results:
          type: array
          description: The ended deals.
          items:
            $ref: '#/components/schemas/DealEndedEffect'
        you:
          anyOf:
          - $ref: '#/components/schemas/You'
          - type: 'null'
      required:
      - club
      - commitments
      - created_at
      - deadline
      - deal
      - ended_at
      - has_rematch
      - hash
      - host
      - id
      - listed
      - open
      - results
      - rules
      - seats
      - status
      - table
      - turn
      - turn_seconds
      - version
      - void
      - you
    Bot:
      type: object
      properties:
        bot:
          type: string
          enum:
          - random
          - steady
          - expert
          description: The bot's level.
          examples:
          - steady
        player:
          type: string
          description: 'In place of `bot`: the player to reserve the seat for.'
          examples:
          - b7xk2mq4wz5hn3fvj6cdr2ta
      additionalProperties: false
    ViewPage:
      type: object
      properties:
        items:
          type: array
          description: Games, newest first unless another `order` was asked for.
          items:
            $ref: '#/components/schemas/View'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
    EventList:
      type: object
      properties:
        items:
          type: array
          description: Events, oldest first.
          items:
            $ref: '#/components/schemas/Event'
        version:
          type: integer
          description: The game's newest version.
          examples:
          - 42
      required:
      - items
      - version
    ReviewOption:
      type: object
      properties:
        card:
          description: A legal move. Null is a pass.
          anyOf:
          - $ref: '#/components/schemas/Card'
          - type: 'null'
        value:
          type: number
          description: The others' mean penalty less the seat's own, as it could expect them in this deal.
          examples:
          - 2.5
        margin:
          type: number
          description: Sampling noise may explain this much of its lead over the move made.
          examples:
          - 0.8
      required:
      - card
      - margin
      - value
    Mistake:
      type: object
      properties:
        better:
          description: The best of the moves that were clearly better. Null is a pass.
          anyOf:
          - $ref: '#/components/schemas/Card'
          - type: 'null'
        loss:
          type: number
          description: How much more that move was worth.
          examples:
          - 3.1
      required:
      - better
      - loss
    ReviewedMove:
      type: object
      properties:
        version:
          type: integer
          description: That of the move's event.
          examples:
          - 42
        seat:
          type: integer
          minimum: 0
          maximum: 9
          description: The seat.
        card:
          description: The move that was made. Null is a pass.
          anyOf:
          - $ref: '#/components/schemas/Card'
          - type: 'null'
        by:
          type: string
          enum:
          - player
          - plan
          - bot
          - clock
          description: Who made it.
        options:
          type: array
          description: Every legal move.
          items:
            $ref: '#/components/schemas/ReviewOption'
        mistake:
          anyOf:
          - $ref: '#/components/schemas/Mistake'
          - type: 'null'
      required:
      - by
      - card
      - mistake
      - options
      - seat
      - version
    Review:
      type: object
      properties:
        items:
          type: array
          description: Each move that had an alternative, in order.
          items:
            $ref: '#/components/schemas/ReviewedMove'
      required:
      - items
    Join:
      type: object
      properties:
        seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9
          description: The lowest free seat by default.
          examples:
          - 0
        entropy:
          type:
          - string
          - 'null'
          maxLength: 64
          pattern: ^[ -~]*$
          description: Unpredictable text, which goes into every shuffle.
          examples:
          - f3a9c1d07be24c58
      additionalProperties: false
    Play:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The version of the view that this move answers.
          examples:
          - 42
        card:
          type: string
          description: Written like 10S, 10s, TS, s10 or ♠10.
          examples:
          - 8S
      required:
      - card
      - version
      additionalProperties: false
    Pass:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          maximum: 9007199254740991
          description: The version of the view that this move answers.
          examples:
          - 42
      required:
      - version
      additionalProperties: false
    NewPlan:
      type: object
      properties:
        deal:
          type: integer
          minimum: 1
          maximum: 9
          description: The deal that is being played.
          examples:
          - 1
        cards:
          type: array
          maxItems: 52
          description: On each turn, the first of these that is playable is played.
          examples:
          - - KH
            - 8S
          items:
            type: string
        otherwise:
          type: string
          enum:
          - wait
          - pass
          description: What to do if none of them is playable. A plan never forfeits, nor passes under
            `must_play`.
          examples:
          - wait
        fallback:
          type:
          - string
          - 'null'
          enum:
          - pass_if_stuck
          - bot
          - null
          description: 'What to do where the plan would wait: pass if no card is playable, or move as
            `steady` would.'
        every_deal:
          type: boolean
          description: Whether `fallback` goes on in later deals.
          examples:
          - false
      required:
      - deal
      additionalProperties: false
    NewClub:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/NewRules'
        turn_seconds:
          type: integer
          minimum: 10
          maximum: 2592000
          description: The time allowed for a turn; 3 days by default.
          examples:
          - 259200
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: What the club is called.
          examples:
          - Thursday Sevens
      required:
      - name
      additionalProperties: false
    Club:
      type: object
      properties:
        id:
          type: string
          description: The club's id.
          examples:
          - c5fw2hx7kq4mn3bvj6zdr2ta
        name:
          type: string
          description: The club's name.
          examples:
          - Thursday Sevens
        organiser:
          type:
          - string
          - 'null'
          description: The organiser's id; null while there is no member.
        rules:
          $ref: '#/components/schemas/ViewRules'
        turn_seconds:
          type: integer
          description: The time allowed for a turn.
          examples:
          - 259200
        join_code:
          type:
          - string
          - 'null'
          description: Null for outsiders, and for `play` tokens.
      required:
      - id
      - join_code
      - name
      - organiser
      - rules
      - turn_seconds
    ClubPage:
      type: object
      properties:
        items:
          type: array
          description: Clubs, newest first.
          items:
            $ref: '#/components/schemas/Club'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
    ClubEdit:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
          description: A new name.
          examples:
          - Friday Sevens
        organiser:
          type: string
          description: The member to hand the club over to.
          examples:
          - b7xk2mq4wz5hn3fvj6cdr2ta
        new_join_code:
          type: boolean
          description: Draw a new code. The old one stops working.
      additionalProperties: false
    JoinCode:
      type: object
      properties:
        join_code:
          type: string
          maxLength: 100
          description: As a member sees it.
      required:
      - join_code
      additionalProperties: false
    Member:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - b7xk2mq4wz5hn3fvj6cdr2ta
        name:
          type: string
          description: The player's name.
          examples:
          - Aiko
        joined_at:
          type: string
          format: date-time
          description: When they joined.
          examples:
          - '2026-01-31T09:30:00.123Z'
      required:
      - id
      - joined_at
      - name
    MemberPage:
      type: object
      properties:
        items:
          type: array
          description: Members, newest first.
          items:
            $ref: '#/components/schemas/Member'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
    Round:
      type: object
      properties:
        number:
          type: integer
          description: From 1.
          examples:
          - 1
        games:
          type: array
          description: The ids of its games.
          items:
            type: string
      required:
      - games
      - number
    Standing:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        games:
          type: integer
          description: Finished games with at least two people.
          examples:
          - 12
        wins:
          type: number
          description: A win that n seats share counts 1/n. A resigned seat never wins.
        mean_place:
          type: number
          description: Among all seats, bots included.
        mean_penalty:
          type: number
          description: For one deal.
        rating:
          type: number
          description: '`mu` less 3 times `sigma`.'
        mu:
          type: number
          description: The estimated skill, by OpenSkill's BradleyTerryFull.
        sigma:
          type: number
          description: How uncertain `mu` is.
      required:
      - games
      - mean_penalty
      - mean_place
      - mu
      - player
      - rating
      - sigma
      - wins
    StandingPage:
      type: object
      properties:
        items:
          type: array
          description: Everyone who has played, the best rating first.
          items:
            $ref: '#/components/schemas/Standing'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
    RatingsAt:
      type: object
      properties:
        at:
          type: string
          format: date-time
          description: When a game ended.
          examples:
          - '2026-01-31T09:30:00.123Z'
        ratings:
          type: object
          description: By player, for all who had played by then, to two decimals.
          additionalProperties:
            type: number
      required:
      - at
      - ratings
    RatingHistory:
      type: object
      properties:
        items:
          type: array
          description: Up to 64, evenly spread over the games, oldest first.
          items:
            $ref: '#/components/schemas/RatingsAt'
      required:
      - items
    NoticePage:
      type: object
      properties:
        items:
          type: array
          description: Notices, oldest first.
          items:
            $ref: '#/components/schemas/Notice'
        next:
          type: string
          description: Send it as `after`, also when there are no items.
      required:
      - items
      - next
    PushKey:
      type: object
      properties:
        key:
          type: string
          description: 'The VAPID public key in base64url: a browser''s `applicationServerKey`.'
      required:
      - key
    PushKeys:
      type: object
      properties:
        p256dh:
          type: string
          pattern: ^[A-Za-z0-9_-]{87}={0,2}$
          description: 'It is the browser''s public key: 65 bytes, in base64url.'
        auth:
          type: string
          pattern: ^[A-Za-z0-9_-]{22}={0,2}$
          description: 'It is the browser''s secret: 16 bytes, in base64url.'
      required:
      - auth
      - p256dh
    PushSubscription:
      type: object
      properties:
        endpoint:
          type: string
          maxLength: 4000
          description: A public https URL.
          examples:
          - https://push.example.com/1
        keys:
          $ref: '#/components/schemas/PushKeys'
      required:
      - endpoint
      - keys
    Subscribed:
      type: object
      properties:
        endpoint:
          type: string
          description: Where this token's pushes go.
      required:
      - endpoint
    WebhookUrl:
      type: object
      properties:
        url:
          type: string
          maxLength: 2000
          description: A public http or https URL.
          examples:
          - https://example.com/sevens
        types:
          type: array
          minItems: 1
          maxItems: 100
          description: The notices to send; `your_turn` and `game_ended` by default.
          examples:
          - - your_turn
          items:
            type: string
            enum:
            - unseated
            - invited
            - declined
            - timed_out
            - resigned
            - game_started
            - game_ended
            - your_turn
            - reminder
            - voided
        format:
          type: string
          enum:
          - standard
          - discord
          - slack
          description: '`standard` posts the notice. The others post one line of chat, with the game''s
            link.'
      required:
      - url
      additionalProperties: false
    Delivery:
      type: object
      properties:
        at:
          type: string
          format: date-time
          description: When it was tried.
          examples:
          - '2026-01-31T09:30:00.123Z'
        ok:
          type: boolean
          description: Whether the receiver answered 2xx.
        status:
          type:
          - integer
          - 'null'
          description: The receiver's HTTP status, if it gave one.
          examples:
          - 204
        error:
          type:
          - string
          - 'null'
          description: What went wrong.
      required:
      - at
      - error
      - ok
      - status
    NewWebhook:
      type: object
      properties:
        url:
          type: string
          description: Where notices go.
          examples:
          - https://example.com/sevens
        types:
          type: array
          description: What is sent.
          items:
            type: string
            enum:
            - unseated
            - invited
            - declined
            - timed_out
            - resigned
            - game_started
            - game_ended
            - your_turn
            - reminder
            - voided
        format:
          type: string
          enum:
          - standard
          - discord
          - slack
          description: '`standard` posts the notice. The others post one line of chat, with the game''s
            link.'
        disabled:
          type: boolean
          description: The receiver said that it is gone, so it gets nothing until it is set again.
        pending:
          type: integer
          description: Notices that have not been delivered yet.
          examples:
          - 0
        last_delivery:
          anyOf:
          - $ref: '#/components/schemas/Delivery'
          - type: 'null'
        secret:
          type: string
          description: The Standard Webhooks secret with which notices are signed.
      required:
      - disabled
      - format
      - last_delivery
      - pending
      - secret
      - types
      - url
    Webhook:
      type: object
      properties:
        url:
          type: string
          description: Where notices go.
          examples:
          - https://example.com/sevens
        types:
          type: array
          description: What is sent.
          items:
            type: string
            enum:
            - unseated
            - invited
            - declined
            - timed_out
            - resigned
            - game_started
            - game_ended
            - your_turn
            - reminder
            - voided
        format:
          type: string
          enum:
          - standard
          - discord
          - slack
          description: '`standard` posts the notice. The others post one line of chat, with the game''s
            link.'
        disabled:
          type: boolean
          description: The receiver said that it is gone, so it gets nothing until it is set again.
        pending:
          type: integer
          description: Notices that have not been delivered yet.
          examples:
          - 0
        last_delivery:
          anyOf:
          - $ref: '#/components/schemas/Delivery'
          - type: 'null'
      required:
      - disabled
      - format
      - last_delivery
      - pending
      - types
      - url
    Receipt:
      type: object
      properties:
        game:
          type: string
          description: The game's id.
        version:
          type: integer
          description: The version that it vouches for.
          examples:
          - 42
        hash:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The hash of that version's event.
        key:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The Ed25519 public key that signed.
        signature:
          type: string
          description: Over `sevens-receipt/1` and the canonical JSON of game, version and hash.
      required:
      - game
      - hash
      - key
      - signature
      - version
    GameRecord:
      type: object
      properties:
        format:
          type: string
          description: The name of the format.
          examples:
          - sevens-record/1
        game:
          type: string
          description: The game's id.
        players:
          type: object
          description: Names, by id.
          additionalProperties:
            type: string
        events:
          type: array
          description: The whole log.
          items:
            $ref: '#/components/schemas/Event'
        receipt:
          $ref: '#/components/schemas/Receipt'
        players_signature:
          type: string
          description: By the receipt's key, over `sevens-names/1` and the canonical JSON of the receipt's
            game, version and hash, and `players`.
      required:
      - events
      - format
      - game
      - players
      - players_signature
      - receipt
    Key:
      type: object
      properties:
        key:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: An Ed25519 public key.
        created_at:
          type: string
          format: date-time
          description: When it was first used here.
          examples:
          - '2026-01-31T09:30:00.123Z'
        current:
          type: boolean
          description: Whether this server signs with it now.
      required:
      - created_at
      - current
      - key
    KeyPage:
      type: object
      properties:
        items:
          type: array
          description: Keys, newest first.
          items:
            $ref: '#/components/schemas/Key'
        next:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page; null on the last.
      required:
      - items
      - next
    Health:
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
          examples:
          - ok
      required:
      - status
  securitySchemes:
    token:
      type: http
      scheme: bearer
