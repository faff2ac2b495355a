"""The browser's side of a push subscription."""

import base64
import json
import random
import shutil
import subprocess

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.docs import ROOT
from tests.support.needs import missing

PUSH = "/v1/me/push"
_DECRYPT = """
const [secret, authSecret, body] = process.argv.slice(1).map((hex) => Buffer.from(hex, "hex"));
const privateKey = require("crypto").createECDH("prime256v1");
privateKey.setPrivateKey(secret);
const options = {version: "aes128gcm", privateKey, authSecret};
process.stdout.write(require("http_ece").decrypt(body, options));
"""


def base64url(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def from_base64url(text):
    return base64.urlsafe_b64decode(text + "==")


class Device:
    def __init__(self, endpoint, seed=None):
        """The same seed gives the same keys."""
        drawn = random.Random(seed)
        self._key = ec.derive_private_key(drawn.getrandbits(250), ec.SECP256R1())
        self._secret = drawn.randbytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": base64url(point), "auth": base64url(self._secret)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    def decrypt(self, body):
        """Decrypts with the JavaScript library, which shares no code with the server's."""
        if not (shutil.which("node") and (ROOT / "node_modules/http_ece").exists()):
            missing("Node")
        private = self._key.private_numbers().private_value.to_bytes(32)
        arguments = [each.hex() for each in (private, self._secret, body)]
        command = ["node", "--input-type=commonjs", "-e", _DECRYPT, *arguments]
        return json.loads(subprocess.check_output(command, cwd=ROOT))
