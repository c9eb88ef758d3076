import asyncio
import http.client
import json
from pathlib import Path

import aiohttp

from tests.helpers import PLAIN


def fetch(studio, path="/", method="GET", body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", studio.port, timeout=200)
    connection.request(method, path, body, {key.replace("_", "-"): value for key, value in headers.items()})
    response = connection.getresponse()
    return response.status, response.read().decode(errors="replace")


def faults(studio, *messages):
    """What the studio says against each command."""

    async def talk():
        async with aiohttp.ClientSession() as client, client.ws_connect(f"{studio.url}socket") as socket:
            said = []
            for message in messages:
                await socket.send_str(
                    message if isinstance(message, str) else json.dumps(message | {"ticket": 1})
                )
                while "ticket" not in (reply := await socket.receive_json()):
                    pass
                said.append(reply.get("fault", ""))
            return said

    return asyncio.run(talk())


def test_it_answers_only_its_own_page_and_writes_only_in_its_folder(studio):
    opened = studio(*PLAIN)
    own, handshake = f"127.0.0.1:{opened.port}", {"Upgrade": "websocket", "Connection": "Upgrade"}
    assert (
        fetch(opened, Origin=f"http://{own}")[0] == fetch(opened, Host=f"localhost:{opened.port}")[0] == 200
    )
    for headers in (
        {"Host": f"elsewhere.invalid:{opened.port}"},
        {"Host": f"127.0.0.1.invalid:{opened.port}", "Origin": f"http://127.0.0.1.invalid:{opened.port}"},
        {"Origin": "http://elsewhere.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
    ):
        assert fetch(opened, "/static/main.js", **headers)[0] == 403
        assert fetch(opened, "/open", "POST", b"{}", **headers)[0] == 403
        assert fetch(opened, "/socket", **headers, **handshake)[0] == 403
    for path in ("/static/../server.py", "/static/%2e%2e/server.py", "/export/session.json", "/export/0"):
        assert fetch(opened, path)[0] in (403, 404)

    def export(suffix="png", **settings):
        return {"do": "export", "kind": "still", "suffix": suffix, "settings": settings}

    Path("paper.yaml").write_text("width: 100\nheight: 100\n")
    refusals = {
        "no setting out": export(out="../a.png"),
        "still has no setting profile": export(profile="paper.yaml"),
        "sheet has no setting profile": {"do": "set", "key": "sheet.profile", "value": "paper.yaml"},
        "paper cannot be": {"do": "set", "key": "sheet.paper", "value": "paper.yaml"},
        "cannot be a 'png/../../a.png'": export("png/../../a.png"),
        "not a size": {"do": "set", "key": "sheet.size", "value": "large"},
        "JSON objects": '{"do": "pace", "speed": NaN}',
        "speed": {"do": "pace"},
    }
    for expected, said in zip(refusals, faults(opened, *refusals.values()), strict=True):
        assert expected in said
    assert faults(opened, {"do": "seed", "text": "../../up"}, export("yaml") | {"kind": "recipe"}) == ["", ""]
    status, said = fetch(opened, "/open", "POST", b"\0" * 99)
    assert (status, said) == (400, "That file is neither a Petri Press output nor a recipe.")
    opened.close()
    assert {path.name for path in Path().iterdir()} == {"made", "paper.yaml", "studio.log"}
    assert sorted(path.suffix for path in opened.folder.glob("[!.]*")) == [".json", ".yaml"]


def test_a_taken_port_or_folder_is_refused(studio, petri_here):
    opened = studio(*PLAIN)
    assert (
        "Choose another port=" in petri_here("studio", f"port={opened.port}", "browser=false", code=2).stderr
    )
    assert "Another studio" in petri_here("studio", "port=0", "out=made", "browser=false", code=2).stderr
