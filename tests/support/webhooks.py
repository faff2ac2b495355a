"""Setting webhooks, and delivering to them without a running server."""

WEBHOOK = "/v1/me/webhook"


def deliver_due(service):
    courier = service.dispatcher
    for lane in ("failing", "working"):
        while due := courier.due(lane, 1):
            assert courier.claim(due) and not courier.claim(due)
            courier.deliver(due[0], lane)
            courier.finish_taken()


def subscribe_next_player(table, url):
    """The player whose turn comes next, and their webhook's secret."""
    player = table.players[(table.view()["turn"] + 1) % 4]
    return player, player.put(WEBHOOK, url=url).ok["secret"]
