"""Runs a command on an 80x24 pty until it has drawn a screen, and then presses Ctrl-C."""
import os
import pty
import sys

SCREENFUL = 300

pid, terminal = pty.fork()
if pid == 0:
    os.execve(sys.argv[1], sys.argv[1:], {**os.environ, "TERM": "xterm-256color"})

seen = b""
answered = interrupted = False
try:
    while chunk := os.read(terminal, 65536):
        seen += chunk
        if not answered and b"\x1b[c" in seen:
            os.write(terminal, b"\x1b[?62c")
            answered, seen = True, b""
        elif answered and not interrupted and len(seen) > SCREENFUL:
            os.write(terminal, b"\x03")
            interrupted = True
except OSError:
    pass  # the pty closes with the program
status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
if status != 0 or not interrupted:
    sys.exit(f"{sys.argv[1:]} ended with status {status} after {seen[-1000:]!r}")
