#!/usr/bin/env bash
# Bad options for a match are refused before the terminal is touched.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

run 2 play --p1 dargon
has err dragon
run 2 play --cpu 5
has err "a seat from 1 to 4"
run 2 play --cpu 2:1.5
has err "--cpu 2:1.5"
run 2 play --teams A,A
has err "at least two teams"
run 2 play --teams A,B --p3 bull
has err "each of the 3 seats"
run 2 play --teams A,B,X
has err "A to D"

run 1 play --stage tempel
has err 'did you mean "temple"'

run 1 play --record missing/fight
has err missing/fight
lacks err "ssh -t"

write kept "an earlier replay"
run 1 play --record kept
has err "ssh -t"
has kept "an earlier replay"
