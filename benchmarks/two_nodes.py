"""A study on two Ray nodes, joined by `ray.address=`, against the same study in one process.

Ray's cluster mode looks for its network, so this runs only where there is none. The second node's workers
cannot see the run folder. As root:

    unshare --net sh -c 'ip link set lo up && python benchmarks/two_nodes.py'
"""

import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from harness import hosted, measure, server
from kills import contents, workers_of

ADDRESS = "127.0.0.1:6390"


def node(home: str, hidden: Path, *options: str) -> psutil.Popen:
    """A node in a mount namespace of its own, with an empty folder laid over the runs."""
    ray = [str(Path(sys.executable).with_name("ray")), "start", "--block", "--disable-usage-stats", *options]
    sizes = ["--num-cpus=1", "--num-gpus=0", '--resources={"TPU": 0}', f"--object-store-memory={2**28}"]
    hide = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs none "$0" && exec "$@"', str(hidden)]
    # Ray lets a node join only in cluster mode. The head stays out of it, and so on loopback.
    settings = {"HOME": home, "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0" if "--head" in options else "1"}
    return psutil.Popen([*hide, *ray, *sizes], env=os.environ | settings, stdout=subprocess.DEVNULL)


def main(home: str, runs: Path) -> None:
    Path(home, "ray_bootstrap_config.yaml").write_text("{}")
    head = ["--head", "--port=6390", "--include-dashboard=false", "--node-ip-address=127.0.0.1"]
    nodes = [node(home, runs, *head)]
    try:
        time.sleep(10)
        nodes.append(node(home, runs, f"--address={ADDRESS}", "--node-ip-address=127.0.0.2"))
        time.sleep(10)
        with server(0.1) as url:
            measure(hosted(url, 100, runs / "alone"))
            driver = psutil.Popen(hosted(url, 100, runs / "cluster", "workers=2", f"ray.address={ADDRESS}"))
            most = [0, 0]
            while driver.poll() is None:
                most = [max(seen, len(workers_of(each))) for seen, each in zip(most, nodes, strict=True)]
                time.sleep(0.5)
        print(f"Workers by node: {most}. Same results: {contents(runs / 'alone') == contents(runs / 'cluster')}")
    finally:
        for each in reversed(nodes):
            each.terminate()
            each.wait()


if __name__ == "__main__":
    if [name for _, name in socket.if_nameindex() if psutil.net_if_stats()[name].isup] != ["lo"]:
        raise SystemExit(__doc__)
    os.environ.update(
        RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",
        RAY_USAGE_STATS_ENABLED="0",
        RAY_ENABLE_UV_RUN_RUNTIME_ENV="0",
        RAY_AUTH_MODE="token",
        RAY_AUTH_TOKEN=secrets.token_hex(32),
    )
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as runs:
        main(home, Path(runs))
