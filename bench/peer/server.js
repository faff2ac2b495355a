// node server.js PORT DATABASE_URL
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");

const game = require("./game.js");

const POOL_SIZE = 10;

const [port, url] = process.argv.slice(2);
const db = new PostgresStore(url, { logging: false, pool: { max: POOL_SIZE } });
Server({ games: [game], db, origins: true })
  .run({ port: { host: "127.0.0.1", port: Number(port) } })
  // Node would drop an idle lobby connection after 5 seconds, perhaps just as it is used again.
  .then(({ appServer }) => (appServer.keepAliveTimeout = 600_000));
