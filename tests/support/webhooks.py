"""Setting webhooks, and delivering to them without a running server."""

WEBHOOK = "/v1/me/webhook"


def deliver_due(service):
    dispatcher = service.dispatcher
    for limits in ({"failing": 1, "healthy": 0}, {"failing": 0, "healthy": 1}):
        while due := dispatcher.find_due(limits):
            assert dispatcher.claim(due) and not dispatcher.claim(due)
            dispatcher.deliver(due[0])


def claim_due(service):
    return service.dispatcher.claim(service.dispatcher.find_due({"healthy": 9, "failing": 9}))


def subscribe_next_player(table, url):
    """The player whose turn comes next, and their webhook's secret."""
    player = table.players[(table.view()["turn"] + 1) % 4]
    return player, player.put(WEBHOOK, url=url).ok["secret"]
