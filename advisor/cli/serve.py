"""rummy-advise serve"""

from contextlib import ExitStack, suppress

import click

from advisor.cli.streams import note_slow_kernel
from solver.errors import InputError, quote
from solver.messages import listing

USUAL_PORT = 8713
TIME_TO_OPEN = 60  # seconds, for a browser to start
WHITE, BLACK = 231, 16  # of the 256 colours, which a theme does not change


@click.command("serve", short_help="Open the page, for this computer and for phones.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
    metavar="N",
    help=f"Default {USUAL_PORT}; 0 for any.",
)
@click.option("--share", is_flag=True, help="Let phones on your network in, by a QR code.")
@click.option(
    "--address", "place", metavar="IP", help="With --share: the address for the link and the QR code."
)
@click.option("--new-keys", is_flag=True, help="Shut out every browser that was let in before.")
@click.option("--no-browser", is_flag=True, help="Do not open the page in your browser.")
def command(port: int, share: bool, place: str | None, new_keys: bool, no_browser: bool) -> None:
    """Analyse, play, keep score, follow a table and learn, with cards on the screen.

    The first line printed is the page's address, with its key. The page uses the same saved files as the
    other commands.
    """
    import threading
    import webbrowser

    from advisor.web.keys import opener, stored_keys
    from advisor.web.server import address, listen, network_addresses, run

    places = network_addresses() if share else []
    if place and not share:
        raise click.UsageError("--address is for the link that --share gives. Add --share.")
    if place and place not in (*places, "127.0.0.1"):
        raise InputError(
            f"{quote(place)} is not an address of this computer, which has {listing(places) or 'none'}.",
            "address",
        )
    listener = listen(port, share)
    keys = stored_keys(renew=new_keys)
    port = listener.getsockname()[1]
    own = address("127.0.0.1", port, keys.host)
    print(own, flush=True)
    if share:
        _invite([place] if place else places, port, keys.host, keys.guest)
    print("Ctrl-C stops it. Everything is saved as you go.", flush=True)
    note_slow_kernel()
    with ExitStack() as handover:
        if not no_browser:
            with suppress(OSError, InputError):  # the link has been printed too
                threading.Thread(
                    target=webbrowser.open, args=(handover.enter_context(opener(own)),), daemon=True
                ).start()
            clearing = threading.Timer(TIME_TO_OPEN, handover.close)
            clearing.daemon = True
            clearing.start()
        run(listener, keys)


def _invite(places: list[str], port: int, host_key: str, guest_key: str) -> None:
    import io
    import sys

    import segno

    from advisor.web.server import address

    if not places:
        print("This computer seems to be on no network, so phones cannot reach it yet.")
    place = places[0] if places else "127.0.0.1"
    link = address(place, port, guest_key)
    print(f"For guests: {link}")
    code = io.StringIO()
    segno.make(link, error="l").terminal(
        code, compact=sys.stdout.encoding.lower().startswith("utf"), border=2
    )
    for line in code.getvalue().splitlines():  # it is drawn for light text, so on any terminal it gets that
        click.echo(click.style(line, fg=WHITE, bg=BLACK))
    print(f"Your own phone, and no other: {address(place, port, host_key)}")
    if places[1:]:
        print(f"If phones cannot reach {place}, try --address {' or '.join(places[1:])}.")
