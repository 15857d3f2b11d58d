"""Drives `sayso lsp` and `sayso mcp` with real clients. SAYSO names the program."""
import asyncio
import json
import os
import random
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import mcp
import pytest
import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

SAYSO = os.environ["SAYSO"]
HOME = """import SwiftUI
struct Home: View {
  var body: some View {
    Text("👋🏽"); Button(action: shareTapped) { Image("ic_share") }
    Text(Words.greeting)
  }
}
"""
pytestmark = pytest.mark.asyncio


@pytest.fixture
def project():
    with tempfile.TemporaryDirectory() as folder:
        app = Path(folder, "My App")
        app.mkdir()
        (app / "Home.swift").write_text(HOME)
        (app / "Words.swift").write_text('enum Words { static let greeting = "Hello" }\n')
        yield app


@pytest_lsp.fixture(config=ClientServerConfig(server_command=[SAYSO, "lsp"]))
async def editor(lsp_client: LanguageClient, project):
    await lsp_client.initialize_session(types.InitializeParams(capabilities=client_capabilities("neovim"), root_uri=project.as_uri()))
    lsp_client.uri = (project / "Home.swift").as_uri()
    lsp_client.document = types.TextDocumentIdentifier(lsp_client.uri)
    lsp_client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(lsp_client.uri, "swift", 1, HOME)))
    await published(lsp_client)
    yield
    await lsp_client.shutdown_session()


async def published(editor):
    await asyncio.wait_for(editor.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS), 30)
    return list(editor.diagnostics[editor.uri])


async def typed(editor, text, version):
    change = types.TextDocumentContentChangeWholeDocument(text)
    editor.text_document_did_change(types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(version, editor.uri), [change]))
    return await published(editor)


async def hovered(editor, line):
    hover = await editor.text_document_hover_async(types.HoverParams(editor.document, types.Position(line, 6)))
    return hover.contents.value


async def test_a_diagnostic_is_placed_in_utf16_and_its_action_mends_it(editor):
    [found] = editor.diagnostics[editor.uri]
    line = HOME.split("\n")[3].encode("utf-16-le")
    assert found.code == "file-name-as-label"
    assert line[found.range.start.character * 2:found.range.end.character * 2].decode("utf-16-le").startswith("Button(")
    [action] = await editor.text_document_code_action_async(types.CodeActionParams(editor.document, found.range, types.CodeActionContext([found])))
    [edit] = action.edit.changes[editor.uri]
    assert "suggestion: Share" in action.title and edit.range.start.character * 2 == len(line)
    assert await typed(editor, HOME.replace('share") }', 'share") }' + edit.new_text), 2) == []


async def test_half_typed_code_keeps_the_last_result(editor):
    [found] = await typed(editor, HOME.replace("  var body", "  func half(\n  var body"), 2)
    assert found.range.start.line == 4


async def test_speech_shows_in_hovers_hints_and_lenses(editor):
    assert await hovered(editor, 4) == "VoiceOver says:\nHello"
    whole = types.Range(types.Position(0, 0), types.Position(7, 0))
    assert (await editor.text_document_inlay_hint_async(types.InlayHintParams(editor.document, whole)))[-1].label == "says: Hello"
    [lens] = await editor.text_document_code_lens_async(types.CodeLensParams(editor.document))
    transcript = await editor.workspace_execute_command_async(types.ExecuteCommandParams(lens.command.command, lens.command.arguments))
    assert transcript.endswith("2. ic_share, Button\n3. Hello")


async def test_a_change_on_disk_is_noticed(editor, project):
    (project / ".sayso.json").write_text('{ "rules": { "file-name-as-label": "warning" } }')
    (project / "Words.swift").write_text('enum Words { static let greeting = "Good day" }\n')
    assert (await published(editor))[0].severity == types.DiagnosticSeverity.Warning
    assert "Good day" in await hovered(editor, 4)


async def test_the_editor_is_served_after_a_crash(editor):
    [worker] = subprocess.check_output(["pgrep", "-P", str(editor._server.pid)]).split()
    os.kill(int(worker), signal.SIGKILL)
    await asyncio.sleep(0.5)
    assert "Hello" in await hovered(editor, 4)


@pytest.mark.parametrize("server", ["lsp", "mcp"])
async def test_bad_messages_end_neither_server(server, project):
    requests = [{"id": 1, "method": "initialize", "params": {}}, {"id": 2, "method": "nothing"}, {"id": 3}, {"id": 4, "method": "shutdown" if server == "lsp" else "ping"}]
    bodies = [b"{ no", b"\xff\xfe", b"[" * 100_000] + [json.dumps({"jsonrpc": "2.0", **request}).encode() for request in requests]
    framed = [b"junk\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body) if server == "lsp" else body + b"\n" for body in bodies]
    output = subprocess.run([SAYSO, server, project], input=b"".join(framed), capture_output=True, timeout=30).stdout
    assert [output.count(code) for code in (b"-32700", b"-32601", b"-32600")] == [3, 1, 1]
    assert b'"id":4,"jsonrpc":"2.0","result"' in output


@pytest.mark.parametrize("mode, version", [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
async def test_an_agent_audits_fixes_and_listens(mode, version, project):
    outside = project.parent / "Secret.swift"
    outside.write_text('struct Secret: View { var body: some View { Text("Secret") } }')
    (project / "Link.swift").symlink_to(outside)
    async with mcp.Client(mcp.StdioServerParameters(command=SAYSO, args=["mcp", str(project)]), mode=mode) as agent:
        async def call(tool, **arguments):
            return await agent.call_tool(tool, arguments)

        assert agent.protocol_version == version
        assert sorted(tool.name for tool in (await agent.list_tools()).tools) == ["audit", "diff", "fix", "map", "read", "run"]
        [found] = (await call("audit")).structured_content["findings"]
        assert '+' in (await call("fix", finding=found["id"], words="--Send")).structured_content["patch"]
        assert (project / "Home.swift").read_text() == HOME
        await call("fix", finding=found["id"], words="Send", write=True)
        [screen] = (await call("read")).structured_content["screens"]
        assert screen["stops"][1]["speech"] == "Send Button"
        assert (await call("run", script="next")).structured_content["steps"][1]["speech"] == ["Send Button"]
        assert (await call("read", file="../Secret.swift")).is_error and (await call("read", path="/")).is_error


def damaged(value, dice):
    """The same JSON, with about one part in eight replaced."""
    if dice.random() < 0.12:
        return dice.choice([None, -1, 2**63, 1e308, 0.5, True, "", "\0", "../x", "file:///", "é👩‍👩‍👧" * 99, [], {}, [[value]], HOME[: dice.randrange(len(HOME))]])
    if isinstance(value, dict):
        return {key: damaged(part, dice) for key, part in value.items()}
    return [damaged(part, dice) for part in value] if isinstance(value, list) else value


@pytest.mark.parametrize("server", ["lsp", "mcp"])
async def test_damaged_requests_are_each_answered(server, project):
    """SAYSO_FUZZ_SECONDS makes it go on for that long. The language server has no supervisor here, so a crash shows."""
    dice = random.Random(os.environ.get("SAYSO_FUZZ_SEED", "1"))
    end = time.time() + float(os.environ.get("SAYSO_FUZZ_SECONDS", "0"))
    uri = (project / "Home.swift").as_uri()
    place = {"line": 3, "character": 9}
    document = {"textDocument": {"uri": uri, "version": 1, "text": HOME}, "contentChanges": [{"text": HOME + "\n"}], "position": place,
                "range": {"start": place, "end": place}, "command": "sayso.transcript", "arguments": [uri, "Home"]}
    methods = ["didOpen", "didChange", "didChange", "hover", "inlayHint", "codeAction", "codeLens", "didSave", "didClose"]
    calls = [("audit", {"file": "Home.swift", "all": True}), ("read", {"screen": "Home", "textSize": "ax3"}), ("run", {"script": "next"}), ("fix", {"rule": "fixed-font"})]
    samples = {"lsp": [("textDocument/" + name, document) for name in methods] + [("workspace/executeCommand", document)],
               "mcp": [("tools/call", {"name": name, "arguments": arguments}) for name, arguments in calls]}[server]
    while True:
        requests = [("initialize", {"protocolVersion": "2025-11-25"})] + [(method, damaged(values, dice)) for method, values in dice.choices(samples, k=40)]
        bodies = [json.dumps({"jsonrpc": "2.0", "id": number, "method": method, "params": values}).encode() for number, (method, values) in enumerate(requests)]
        framed = [b"Content-Length: %d\r\n\r\n%s" % (len(body), body) if server == "lsp" else body + b"\n" for body in bodies]
        command = [SAYSO, server, project] + (["--in-process"] if server == "lsp" else [])
        run = subprocess.run(command, input=b"".join(framed), capture_output=True, timeout=120)
        assert run.returncode == 0 and all(b'"id":%d,' % number in run.stdout for number in range(len(requests))), bodies
        if time.time() > end:
            break
