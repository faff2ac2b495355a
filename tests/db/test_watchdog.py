import subprocess
import sys

# psycopg waits through gevent only in a process that was patched before it was imported.
COUNT_LOOP_TURNS = """
from gevent import get_hub, monkey
monkey.patch_all()
import sys
from app.db.dialects import dialect_of

session = dialect_of(sys.argv[1], is_serving=True).connect()
before = get_hub().loop.iteration
session.cursor().executemany("SELECT %s", [[number] for number in range(200)])
print(get_hub().loop.iteration - before)
"""


def test_a_statement_with_many_rows_does_not_wait_for_other_requests_after_each(postgres):
    command = [sys.executable, "-c", COUNT_LOOP_TURNS, postgres.url("postgres")]
    assert int(subprocess.check_output(command)) < 50
