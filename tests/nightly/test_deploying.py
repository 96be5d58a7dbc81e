"""The recipes in docs/reference/deploying.md, as they are printed there."""

import re
import subprocess
import urllib.request
from datetime import UTC, datetime

import httpx
import pytest

from publisher.support.addresses import MANIFEST
from tests.command import COMMAND
from tests.manual import examples
from tests.nginx import free_port, running_nginx
from tests.nightly.small import each_file

pytestmark = pytest.mark.slow

PAGE = "docs/reference/deploying.md"


def at_home(recipe, small):
    recipe = recipe.replace("/srv/hitori/venv/bin/hitori-publisher", str(COMMAND))
    return recipe.replace("/srv/hitori", str(small.folder))


@pytest.mark.unix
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


def test_task_scheduler_runs_what_cron_runs():
    arguments = re.search(r" build .*--config ", examples(PAGE, "crontab")[0])[0]
    assert f'hitori-publisher.exe\\"{arguments}' in examples(PAGE, "bat")[0]


@pytest.fixture
def nginx(small):
    port = free_port()
    address = f"http://127.0.0.1:{port}/hitori/"
    small.configure(base_url=address)
    small.build("2026-01-30")
    location = at_home(examples(PAGE, "nginx")[0], small)
    with running_nginx(small.folder, port, f"server {{ listen 127.0.0.1:{port}; {location} }}"):
        yield address


def test_nginx_redirects_compresses_and_names_each_type(nginx):
    policy = examples("docs/reference/site.md", "http")[0].strip().split(": ")
    with httpx.Client(base_url=nginx, trust_env=False) as client:
        assert client.get(f"{nginx[:-1]}?from=feed").headers["Location"] == f"{nginx}?from=feed"
        page = client.get("daily/2026-01-30/5x5.html")
        linked = re.findall(r'"([^":]+\.(?:js|css|svg))[?"]', page.text)
        assert any(link.endswith(".js") for link in linked)
        for link in *linked, "../../latest.json", "../../feed.xml":
            reply = client.get(page.url.join(link)).raise_for_status()
            assert reply.headers["Content-Encoding"] == "gzip", link
        assert client.get(MANIFEST).headers["Content-Type"] == "application/manifest+json"
        for reply in page, client.get("no/such/page"):
            assert reply.headers[policy[0]] == policy[1]


def test_browsing_behind_nginx_under_a_sub_path(nginx, browser):
    failed = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("response", lambda reply: reply.status < 400 or failed.append(reply.url))
        page.on("console", lambda said: "Security Policy" in said.text and failed.append(said))
        page.on("pageerror", lambda error: failed.append(error))
        page.goto(nginx.removesuffix("/"))
        page.locator('a[href$="5x5.html"]').first.click()
        page.wait_for_selector("[data-phase]")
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
