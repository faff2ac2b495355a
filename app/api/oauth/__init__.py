"""OAuth 2 on Authlib, by which an app gets a `play` token with its player's consent."""
