"""Connections, dialects and tables. Each subject keeps its own queries in its `store`.

Start with `database`, which hands out connections and transactions. `postgres` and `sqlite` hold
what differs between the two dialects. `watchdog`, `renewal`, `sessions` and `probes` deal with the
faults in docs/faults.md. `schema`, `backups` and `copying` serve the commands.
"""
