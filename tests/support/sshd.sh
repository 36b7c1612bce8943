#!/usr/bin/env bash
# Usage: sshd.sh COMMAND
# Sets up, in this folder, an sshd on loopback with throwaway keys that runs COMMAND here at each
# login. Start it with "sh serve", and reach it with "ssh -F client ring". Exits 77 without OpenSSH,
# or under an account that cannot log in, as on many build machines.
set -euo pipefail

sshd=$(PATH=/usr/sbin:/usr/bin:/usr/local/sbin command -v sshd) || exit 77
command -v ssh >/dev/null || exit 77
login_shell=$(getent passwd "$(id -u)" | cut -d: -f7) || exit 77
"${login_shell:-sh}" -c true >/dev/null || exit 77

ssh-keygen -q -t ed25519 -N '' -f host
ssh-keygen -q -t ed25519 -N '' -f user
echo "ring $(cat host.pub)" >known
port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')

# As root, sshd needs its runtime folder, and PAM to admit an account with a locked password.
pam=no
if [ "$(id -u)" -eq 0 ]; then
    mkdir -p /run/sshd || true
    if getent shadow root | grep -q '^root:!'; then pam=yes; fi
fi

cat >server <<END
ListenAddress 127.0.0.1:$port
HostKey "$PWD/host"
PidFile none
AuthorizedKeysFile "$PWD/user.pub"
AuthenticationMethods publickey
StrictModes no
DisableForwarding yes
PermitUserRC no
UsePAM $pam
ForceCommand cd '$PWD' && $1
END
cat >client <<END
HostName 127.0.0.1
Port $port
HostKeyAlias ring
IdentityFile user
IdentitiesOnly yes
IdentityAgent none
UserKnownHostsFile known
BatchMode yes
END
echo "exec '$sshd' -D -e -f '$PWD/server'" >serve
