"""Serves moto on a free loopback port, which it prints, until its input is closed.

Two of moto's differences from AWS are mended here. Nothing else about it is changed.
"""

import logging
import sys
import threading

from moto.cloudformation.parsing import ResourceMap
from moto.dynamodb.responses import DynamoHandler
from moto.server import ThreadedMotoServer


def make_dynamodb_atomic() -> None:
    """moto checks a write's condition and then writes, with no lock: two rivals can both win."""
    lock = threading.Lock()
    call_action = DynamoHandler.call_action

    def one_at_a_time(handler: DynamoHandler) -> object:
        with lock:
            return call_action(handler)

    DynamoHandler.call_action = one_at_a_time


def teach_retain_except_on_create() -> None:
    """moto knows only Retain. When a stack that was created is deleted, the two are the same."""
    delete = ResourceMap.delete

    def delete_retaining(resources: ResourceMap) -> None:
        for resource in resources._resource_json_map.values():
            if resource.get("DeletionPolicy") == "RetainExceptOnCreate":
                resource["DeletionPolicy"] = "Retain"
        delete(resources)

    ResourceMap.delete = delete_retaining


make_dynamodb_atomic()
teach_retain_except_on_create()
logging.getLogger("werkzeug").setLevel(logging.ERROR)
server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
server.start()
print(server.get_host_and_port()[1], flush=True)
sys.stdin.read()
