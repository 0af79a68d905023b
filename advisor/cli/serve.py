"""rummy-advise serve"""

import click

from advisor.cli.streams import note_slow_kernel

USUAL_PORT = 8713


@click.command("serve", short_help="Open the page, for this computer and for phones.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
    metavar="N",
    help=f"Default {USUAL_PORT}; 0 for any.",
)
@click.option("--share", is_flag=True, help="Let phones on your network in, by a QR code.")
@click.option("--new-keys", is_flag=True, help="Shut out every browser that was let in before.")
@click.option("--no-browser", is_flag=True, help="Do not open the page in your browser.")
def command(port: int, share: bool, new_keys: bool, no_browser: bool) -> None:
    """Analyse, play, keep score, follow a table and learn, with cards on the screen.

    The first line printed is the page's address, with its key. The page uses the same saved files as the
    other commands.
    """
    import threading
    import webbrowser

    from advisor.web.keys import opener, stored_keys
    from advisor.web.server import address, listen, run

    listener = listen(port, share)
    keys = stored_keys(renew=new_keys)
    port = listener.getsockname()[1]
    own = address("127.0.0.1", port, keys.host)
    print(own, flush=True)
    if share:
        _invite(port, keys.host, keys.guest)
    print("Ctrl-C stops it. Everything is saved as you go.", flush=True)
    note_slow_kernel()
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(opener(own),), daemon=True).start()
    run(listener, keys)


def _invite(port: int, host_key: str, guest_key: str) -> None:
    import sys

    import segno

    from advisor.web.server import address, network_addresses

    places = network_addresses()
    if not places:
        print("This computer seems to be on no network, so phones cannot reach it yet.")
    place = places[0] if places else "127.0.0.1"
    link = address(place, port, guest_key)
    print(f"For guests: {link}")
    segno.make(link, error="l").terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
    print(f"Your own phone, and no other: {address(place, port, host_key)}")
    if places[1:]:
        print(f"If phones cannot reach {place}, try {' or '.join(places[1:])}.")
