"""The package as pip installs it, started by its command from a folder outside the checkout."""

import subprocess
import sys
from fractions import Fraction

from benchmarks.serving import ROOT, Server, ask
from benchmarks.student import Typist, run_aside


def test_the_installed_command_serves_the_app_with_its_settings(tmp_path, monkeypatch):
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([*install, "--no-compile", "--target", site, ROOT], check=True)
    elsewhere.mkdir()
    monkeypatch.setenv("PYTHONPATH", str(site))

    def files(package):
        """The sources in web/ are needed only to build."""
        found = (path.relative_to(package) for path in package.rglob("*.*") if path.parent.name != "web")
        return {path for path in found if path.suffix != ".pyc" and path.parts[0] != "site"}

    assert files(site / "bayesviz") == files(ROOT / "bayesviz")
    sessions = []

    class Watched(Typist):
        def take(self, message):
            if message.HasField("new_session"):
                sessions.append(message.new_session)
            return super().take(message)

    async def attend(student):
        await student.join()
        await student.change(Fraction(1, 2))
        await student.leave()

    with Server(app=elsewhere / "no app.py", command=[str(site / "bin/bayesviz")]) as server:
        assert b"first-reply" in ask(server.port, "/go/covid")[1]
        run_aside(attend(Watched(server.port)))
        assert "Traceback" not in server.log
    assert sessions[0].main_script_path == str(site / "bayesviz/site/app.py")
    assert sessions[0].custom_theme.light.primary_color == "#0b66a8"
