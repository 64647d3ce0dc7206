"""The `streamlit` command, kept from asking any other host for anything."""

from streamlit import net_util


def keep_to_itself() -> None:
    """When a page from another site connects, Streamlit asks the internet for this computer's
    addresses before it refuses. No setting stops that, short of letting every site in.
    """
    for look_up in ("get_internal_ip", "get_external_ip"):
        setattr(net_util, look_up, lambda: None)


if __name__ == "__main__":
    from streamlit.web.cli import main

    from trainer.ui.warming import warm_up

    keep_to_itself()
    warm_up()
    main(prog_name="streamlit")
