#!/bin/bash
# Dry-run the manifests against a real API server on loopback. Needs etcd, kube-apiserver, kubectl and openssl.
set -euo pipefail
manifests=$(realpath "$(dirname "$0")/../../deploy/kubernetes")
cd "$(mktemp -d)"
# shellcheck disable=SC2046 # a word for each process
trap 'kill -9 $(jobs -p); wait 2>/dev/null; rm -rf "$PWD"' EXIT

read -r store peer port < <(python3 -c '
import socket
print(*[each.getsockname()[1] for each in [socket.create_server(("127.0.0.1", 0)) for _ in range(3)]])')
token=$(openssl rand -hex 16)
echo "$token,admin,1,system:masters" >tokens.csv
openssl genrsa -out accounts.key 2048

etcd --listen-client-urls "http://127.0.0.1:$store" --advertise-client-urls "http://127.0.0.1:$store" \
    --listen-peer-urls "http://127.0.0.1:$peer" >log 2>&1 &
kube-apiserver --etcd-servers "http://127.0.0.1:$store" --bind-address 127.0.0.1 --advertise-address 127.0.0.1 \
    --secure-port "$port" --endpoint-reconciler-type none --cert-dir . --token-auth-file tokens.csv \
    --authorization-mode RBAC --service-cluster-ip-range 10.0.0.0/24 --service-account-issuer slotlight \
    --service-account-key-file accounts.key --service-account-signing-key-file accounts.key >>log 2>&1 &

kube() {
    KUBECONFIG=none kubectl --server "https://127.0.0.1:$port" --certificate-authority apiserver.crt \
        --token "$token" --cache-dir cache --namespace trial "$@"
}
until kube get --raw /readyz >/dev/null 2>&1; do
    ((SECONDS < 120)) || { tail log; exit 1; }
    sleep 1
done

kube create namespace trial
# The API server then warns of any pod template that breaks its strictest security standard.
kube label namespace trial pod-security.kubernetes.io/warn=restricted
strict=(--dry-run=server --validate=strict --warnings-as-errors)
kube apply -k "$manifests" "${strict[@]}"
if kube create deployment lax --image lax "${strict[@]}" >/dev/null 2>&1; then
    echo "An unhardened deployment passed too, so the check proves nothing." >&2
    exit 1
fi
