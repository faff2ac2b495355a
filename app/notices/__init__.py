"""Notices tell a player what happened in a game, through their feed, a webhook or Web Push.

Delivery uses a transactional outbox. From a move to a webhook:

1. `causes` decides who gets which notice.
2. `posting` stores an outbox message for each receiver, in the move's transaction. After the
   commit, it wakes the dispatcher.
3. `dispatcher` claims the messages that are due.
4. A `channel` (`webhooks`, `chat` or `push`) builds the request, and `http_client` sends it.
5. `dispatcher` deletes the message, or schedules a retry.

`feed` serves the same notices to clients that poll.
"""
