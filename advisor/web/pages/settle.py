"""Who pays whom."""

from starlette.responses import Response

from advisor.flows.score.actions import SetStake
from advisor.flows.score.settlement import settle
from advisor.formats.money import amount_text
from advisor.formats.stakes import read_main_stake, read_split
from advisor.web.sheets import check_may_change, may_change, opened, view_for
from advisor.web.visit import Visit


def show(visit: Visit) -> Response:
    flow = opened(visit)
    score, view = view_for(visit, flow), None
    visit.keep("split")
    visit.given.setdefault("stake", amount_text(score.stake) if score.stake else "")
    if score.stake or not score.match.is_pool:
        with visit.checking(""):
            view = settle(score, read_split(visit.get("split")))
    return visit.page(
        "score/settle",
        view=view,
        match=score.match,
        stamp=score.stamp,
        may_change=may_change(visit, flow.path),
    )


def act(visit: Visit) -> Response:
    flow = opened(visit)
    with visit.checking("stake"):
        check_may_change(visit, flow)
        flow.apply(SetStake(read_main_stake(flow.match.rules, visit.get("stake"))))
    return show(visit)
