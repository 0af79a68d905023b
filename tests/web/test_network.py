"""`serve --share`, reached from a second network namespace, as a phone would reach it."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.common import PROGRAM, ROOT

# Both namespaces are new, so the computer's own network is never touched.
TWO_MACHINES = """
ip link set lo up
unshare --net sleep 60 & PHONE=$!
trap 'kill $PHONE $SERVER' EXIT
while [ "$(readlink /proc/$PHONE/ns/net)" = "$(readlink /proc/$$/ns/net)" ]; do sleep 0.05; done
ip link add host type veth peer name phone netns $PHONE || exit 77
ip addr add 192.168.7.1/24 dev host; ip link set host up
nsenter -t $PHONE -n sh -c 'ip addr add 192.168.7.2/24 dev phone; ip link set phone up'
"$@" serve --share --no-browser > printed & SERVER=$!
until grep -q Ctrl-C printed; do sleep 0.1; done
nsenter -t $PHONE -n "$1" phone.py "$(sed -n 's/For guests: //p' printed)"
"""
PHONE = """
import sys, urllib.error, urllib.request as web
direct = web.ProxyHandler({})
try:
    web.build_opener(direct).open(sys.argv[1].partition("?")[0])
except urllib.error.HTTPError as error:
    print(error.code)
print(web.build_opener(direct, web.HTTPCookieProcessor).open(sys.argv[1]).status, sys.argv[1].split(":")[1])
"""
APART = ["unshare", "--user", "--map-root-user", "--net"]


@pytest.mark.skipif(sys.platform != "linux", reason="Network namespaces are Linux's.")
def test_a_guest_on_the_network_gets_in_only_with_the_key(monkeypatch):
    if subprocess.run(f"{' '.join(APART)} ip link", shell=True, capture_output=True).returncode:
        pytest.skip("This machine allows no network namespace, or has no ip command.")
    Path("phone.py").write_text(PHONE)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    done = subprocess.run(
        [*APART, "sh", "-c", TWO_MACHINES, "sh", *PROGRAM], capture_output=True, text=True, timeout=90
    )
    if done.returncode == 77:
        pytest.skip("This machine has no virtual network links.")
    assert done.stdout.split() == ["403", "200", "//192.168.7.1"], done.stderr
