"""The recipes in docs/deploying.md, as they are printed there."""

import os
import shutil
import subprocess
import urllib.request
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
import yaml

from tests.browser import need
from tests.manual import examples
from tests.nginx import free_port, running_nginx
from tests.nightly.small import each_file
from tests.support import COMMAND

PAGE = "docs/deploying.md"


def at_home(recipe, small):
    recipe = recipe.replace("/srv/hitori/venv/bin/hitori-publisher", str(COMMAND))
    return recipe.replace("/srv/hitori", str(small.folder))


def test_the_cron_line_in_a_bare_environment(unbuilt):
    (line,) = examples(PAGE, "crontab")
    command = at_home(line.split(maxsplit=5)[5], unbuilt)
    cron = ["env", "-i", "LC_ALL=C", "PYTHONUTF8=0", "/bin/sh", "-c", f"umask 077; {command}"]
    unbuilt.configure(title="Rätsel №1", start=str(datetime.now(UTC).date()))
    done = subprocess.run(cron, cwd="/", capture_output=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert "Rätsel №1" in (unbuilt.site / "index.html").read_text(encoding="utf-8")
    assert set(each_file(unbuilt.site, lambda path: path.stat().st_mode & 0o777).values()) == {
        0o644
    }
    folders = [unbuilt.output, *unbuilt.site.glob("**/")]
    assert {folder.stat().st_mode & 0o777 for folder in folders} == {0o755}

    unbuilt.configure(title="数")
    done = subprocess.run(cron, cwd="/", capture_output=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (2, b"", 1)
    assert b"U+6570" in done.stderr


def test_systemd_runs_what_cron_runs():
    service, _ = examples(PAGE, "ini")
    assert f"ExecStart={examples(PAGE, 'crontab')[0].split(maxsplit=5)[5]}" in service


def test_the_workflow_passes_actionlint():
    actionlint = need(shutil.which("actionlint"), "needs actionlint 1.7.12 or later on PATH")
    (workflow,) = examples(PAGE, "yaml")
    done = subprocess.run([actionlint, "-"], input=workflow, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout


def test_the_workflow_runs_at_local_midnight_and_uploads_dot_files():
    workflow = yaml.load(examples(PAGE, "yaml")[0], yaml.BaseLoader)
    (schedule,) = workflow["on"]["schedule"]
    assert schedule["cron"].split()[1] == "0" and ZoneInfo(schedule["timezone"])
    steps = workflow["jobs"]["publish"]["steps"]
    (upload,) = (step for step in steps if "upload-pages-artifact" in step.get("uses", ""))
    assert upload["with"]["include-hidden-files"] == "true"


def test_the_workflow_keeps_the_ledger_and_no_seed(unbuilt, tmp_path_factory):
    remote = tmp_path_factory.mktemp("remote")
    (unbuilt.folder / "config" / "book.yaml").write_text("title: A book\nseed: kept apart\n")
    (unbuilt.folder / ".gitignore").write_text(*examples(PAGE, "gitignore"))
    unbuilt.configure(seed="${HITORI_SEED}", start=str(datetime.now(UTC).date()))
    steps = yaml.safe_load(examples(PAGE, "yaml")[0])["jobs"]["publish"]["steps"]
    script = [
        f"git init -q --bare {remote}; git init -q; git add .",
        "git -c user.name=test -c user.email=test@example.org commit -qm Start",
        f"git remote add origin {remote}; git push -qu origin HEAD",
        *(step["run"] for step in steps if "run" in step and "name" in step),
    ]
    path = f"{COMMAND.parent}:{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "HITORI_SEED": "kept apart"}
    subprocess.run(
        ["sh", "-ec", "\n".join(script)], cwd=unbuilt.folder, env=environment, check=True
    )
    pushed = subprocess.check_output(["git", "-C", remote, "log", "--all", "-p"], text=True)
    assert f"{unbuilt.stored_days()[0]}.json" in pushed and "kept apart" not in pushed


@pytest.fixture
def nginx(small):
    port = free_port()
    address = f"http://127.0.0.1:{port}/hitori/"
    small.configure(base_url=address)
    small.build("2026-01-30")
    location = at_home(examples(PAGE, "nginx")[0], small)
    with running_nginx(small.folder, port, f"server {{ listen 127.0.0.1:{port}; {location} }}"):
        yield address


def test_browsing_behind_nginx_under_a_sub_path(nginx, browser):
    failed = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("response", lambda reply: reply.status < 400 or failed.append(reply.url))
        page.on("pageerror", lambda error: failed.append(error))
        page.goto(nginx)
        page.locator('a[href$="5x5.html"]').first.click()
        page.get_by_role("gridcell").first.click()
        assert page.get_by_role("gridcell").first.get_attribute("data-state") == "shaded"
        assert page.goto(f"{nginx}no/such/page").status == 404
        page.locator('a[href$="rules.html"]').first.click()
        page.wait_for_url(f"{nginx}rules.html")
    assert failed == [f"{nginx}no/such/page"]


def test_serve_previews_the_site(two_days):
    command = [COMMAND, "serve", "--config", two_days.config, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for word in server.stderr.readline().split() if "127.0.0.1" in word)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert direct.open(address).read() == (two_days.site / "index.html").read_bytes()
            with pytest.raises(urllib.error.HTTPError) as missing:
                direct.open(f"{address}../ledger/2026/2026-01-30.json")
            assert missing.value.read() == (two_days.site / "404.html").read_bytes()
        finally:
            server.terminate()
