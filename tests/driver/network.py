"""A network namespace with no way out, whose links and routes a test sets up."""

import subprocess
import sys

from .waiting import until

# /sys shows the links of the namespace that it was mounted in.
HOLD = "mount -t sysfs sysfs /sys && ip link set lo up && echo ready && exec cat"


class OwnNetwork:
    def __enter__(self):
        command = ["unshare", "--net", "--mount", "sh", "-c", HOLD]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.holder = subprocess.Popen(command, **pipes)
        self.is_there = bool(self.holder.stdout.readline())
        self.inside = ["nsenter", "--net", "--mount", f"--target={self.holder.pid}"]
        return self

    def __exit__(self, *_):
        self.holder.communicate()

    def ip(self, *commands):
        """All in one go, so that the game sees no state between them."""
        subprocess.run(
            [*self.inside, "ip", "-batch", "-"], input="\n".join(commands), text=True, check=True
        )

    def add_link(self, name, address, metric=None, kind="veth"):
        """With a `metric` it has a default route. A bridge has a port, as with a container on it."""
        own = f"{name}p" if kind == "bridge" else name
        commands = [f"link add {own} type veth peer name {name}x", f"link set {name}x up"]
        if kind == "bridge":
            commands += [f"link add {name} type bridge", f"link set {own} master {name} up"]
        commands += [f"address add {address}/24 dev {name}", f"link set {name} up"]
        if metric is not None:
            router = address.rpartition(".")[0] + ".254"
            commands.append(f"route add default via {router} metric {metric}")
        self.ip(*commands)
        state = [*self.inside, "cat", f"/sys/class/net/{name}/operstate"]
        until(lambda: subprocess.check_output(state) == b"up\n", f"{name} to be up")

    def sit(self, link, name):
        code = f"from driver.guest import Guest; Guest({link!r}).sit({name!r}).state()"
        subprocess.run(
            [*self.inside, "env", "FIVEFOLD_OWN_NETWORK=1", sys.executable, "-c", code], check=True
        )
