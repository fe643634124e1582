"""Past each limit the refusal names it, and needs no more than 512 MB. tests/bench/speed.py times the same files."""

import resource
import subprocess
import sys

from program import PROGRAM, ROOT, ProgramTest

sys.path.append(str(ROOT / "tests/bench"))
from inputs import MEBIBYTE, write_past_limits  # noqa: E402


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (512 * MEBIBYTE, 512 * MEBIBYTE))


class LimitsTest(ProgramTest):
    def test_each_limit_is_named_under_a_memory_cap(self):
        # AddressSanitizer reserves terabytes of addresses.
        sanitized = b"__asan_init" in PROGRAM.read_bytes()
        for file, figure in write_past_limits(self.folder).items():
            with self.subTest(file.name):
                done = subprocess.run([PROGRAM, "check", file.name], cwd=self.folder, env=self.env, text=True,
                                      capture_output=True, preexec_fn=None if sanitized else cap_memory)
                self.assertEqual(done.returncode, 1)
                self.assertIn(figure, (done.stdout + done.stderr).replace(",", ""))
