"""A real PulseAudio server, whose only speaker is recorded."""

import os
import subprocess
import tempfile
from array import array
from pathlib import Path

from .program import environment
from .waiting import pause, until

RATE = 48000
FORMAT = ["--channels=1", f"--rate={RATE}", "--latency-msec=20"]


class SoundServer:
    def __init__(self, **env):
        self.more_env = env

    def __enter__(self):
        self.home = tempfile.TemporaryDirectory()
        self.env, self.taken = environment(self.home.name, **self.more_env), 0
        usual_folder = Path(os.environ["XDG_RUNTIME_DIR"], "pulse")
        self.socket = Path(self.env.get("PULSE_RUNTIME_PATH", usual_folder), "native")
        # A recording misses whatever the sink plays by rewinding, such as the start of a sound.
        modules = [f"module-null-sink rate={RATE} norewinds=1", "module-native-protocol-unix"]
        modules.append("module-cli-protocol-unix")
        command = ["pulseaudio", "-n", "--exit-idle-time=-1"]
        command += [f"--load={module}" for module in modules]
        self.server = subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL)
        until(lambda: self.socket.exists() and self.clients() is not None, "the sound server")
        self.recording = Path(self.home.name, "recording")
        how = ["--device=null.monitor", *FORMAT]
        with self.recording.open("wb") as output:
            self.recorder = subprocess.Popen(["parec", *how], env=self.env, stdout=output)
        self.await_recording()
        return self

    def await_recording(self):
        """The sink begins with two seconds of silence, which nothing can be played over."""
        click = array("h", [8000] * (RATE // 50)).tobytes()

        def click_is_heard():
            subprocess.run(["pacat", *FORMAT], env=self.env, input=click, check=True)
            return any(self.samples())

        until(click_is_heard, "the recording")
        self.next_sound()

    def __exit__(self, *_):
        self.stop()
        self.home.cleanup()

    def stop(self):
        for process in (self.recorder, self.server):
            process.terminate()
            process.wait(timeout=20)

    def clients(self):
        done = subprocess.run(["pactl", "list", "clients"], env=self.env, capture_output=True)
        return done.stdout.decode() if done.returncode == 0 else None

    def tell(self, *command):
        return subprocess.check_output(["pacmd", *command], env=self.env, text=True)

    def samples(self):
        recorded = self.recording.read_bytes()
        return array("h", recorded[: len(recorded) // 2 * 2])[self.taken :]

    def next_sound(self):
        """Its length in seconds, and its peak from 0 to 1."""

        def finished():
            samples = self.samples()
            loud = [place for place, sample in enumerate(samples) if abs(sample) > 60]
            pause(0.1)
            return loud and len(samples) - loud[-1] > RATE // 2 and samples[loud[0] : loud[-1]]

        sound = until(finished, "a sound")
        self.taken += len(self.samples())
        return sum(abs(sample) > 0 for sample in sound) / RATE, max(map(abs, sound)) / 2**15
