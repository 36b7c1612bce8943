"""Usage: relay.py PORT

Relays UDP between one guest and 127.0.0.1:PORT, and prints the loopback port that it listens on.
It loses, repeats, delays and reorders datagrams, and now and then sends rubbish after one. When
terminated it prints how many it lost, and the median bytes a second of one way, with headers.
"""

import heapq
import random
import select
import signal
import socket
import sys
import time

LOSS, REPEATS, RUBBISH, DELAY, JITTER = 0.1, 0.05, 0.02, 0.05, 0.02
HEADERS = 28

signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
chance = random.Random(1)
host = ("127.0.0.1", int(sys.argv[1]))
relay = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
relay.bind(("127.0.0.1", 0))
print(f"listening on 127.0.0.1:{relay.getsockname()[1]}", flush=True)

guest = None
queue = []
lost = 0
carried = {}
try:
    while True:
        wait = max(queue[0][0] - time.monotonic(), 0) if queue else None
        if select.select([relay], [], [], wait)[0]:
            data, sender = relay.recvfrom(65536)
            guest = guest or sender
            to = guest if sender == host else host
            now = time.monotonic()
            carried.setdefault((to, int(now)), []).append(len(data) + HEADERS)
            copies = [] if chance.random() < LOSS else [data] * (1 + (chance.random() < REPEATS))
            lost += not copies
            if chance.random() < RUBBISH:
                copies.append(b"\xfe\x0f" + bytes(chance.choice([0, 30, 9000])))
            for copy in copies:
                heapq.heappush(queue, (now + DELAY + chance.uniform(-JITTER, JITTER), copy, to))
        while queue and queue[0][0] <= time.monotonic():
            relay.sendto(*heapq.heappop(queue)[1:])
finally:
    rates = sorted(map(sum, carried.values())) or [0]
    print(f"lost {lost} median_bytes_a_second {rates[len(rates) // 2]}", flush=True)
