import subprocess
import sys
import zipfile

from trainer.paths import APP, LESSONS, PUZZLES

WHERE = "from trainer.paths import APP; print(APP)"


def test_an_installed_wheel_finds_the_app_its_settings_and_its_content(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=APP.parent, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    found = subprocess.check_output([sys.executable, "-c", WHERE], cwd=tmp_path, text=True)
    bundled = tmp_path.resolve() / "trainer" / "bundled"
    assert found.strip() == str(bundled / "app.py")
    settings = APP.parent / ".streamlit" / "config.toml"
    for file in (APP, settings, *LESSONS.rglob("*.yaml"), *PUZZLES.rglob("*.yaml")):
        assert (bundled / file.relative_to(APP.parent)).is_file()
