import logging
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from dragontable._engine.quoting import harmless
from dragontable._files import data_folder

if TYPE_CHECKING:
    from dragontable._server.running import Links

_LOOPBACK: Final = "127.0.0.1"
_USUAL_PORT: Final = 8642
_IF_IT_FAILS: Final = """\
If a phone cannot open that, check that:
  - it is on the same Wi-Fi as this computer, and not on a guest network or mobile data;
  - this computer's firewall lets Python accept connections on private networks;
  - neither of them is using a VPN."""


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = _LOOPBACK,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 for any free one.")
    ] = _USUAL_PORT,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder that tables are kept in.")
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones and computers on the home network join.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address in invites, behind a tunnel or a proxy."),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Play in the browser. This is what the command does by itself."""
    from dragontable._server import running
    from dragontable._server.addresses import checked_public_url
    from dragontable._server.settings import Settings

    def on_ready(links: "Links") -> None:
        _announce(links)
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[links.keepers], daemon=True).start()

    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    url = None if public_url is None else checked_public_url(public_url)
    folder = (data or Path(data_folder())).expanduser()
    running.serve(Settings(folder, host, port, lan=lan, public_url=url), on_ready)


def _announce(links: "Links") -> None:
    import segno

    print(f"Dragontable is running. Play at\n\n    {links.keepers}\n")
    if links.for_others:
        print("Friends and phones can join at", harmless(" or ".join(links.for_others)))
        segno.make(links.for_others[0], micro=False).terminal(compact=True, border=2)
        if links.for_others[0].startswith("http:"):
            print(_IF_IT_FAILS)
    else:
        print("Only this computer can reach it. To let phones join, use an invite or --lan.")
    print("Every move is saved. Press Ctrl-C to stop.", flush=True)
