"""Who pays whom."""

from starlette.responses import Response

from advisor.flows.scoring import SetStake
from advisor.flows.settling import settle
from advisor.formats.text import amount_text
from advisor.web import saved
from advisor.web.sheets import check_may_change, may_change, opened, stamp_of, view_for
from advisor.web.visit import Visit


def show(visit: Visit) -> Response:
    flow = opened(visit)
    score, view = view_for(visit, flow), None
    visit.keep("split")
    visit.given.setdefault("stake", amount_text(score.stake) if score.stake else "")
    if score.stake or not score.match.is_pool:
        with visit.checking(""):
            view = settle(score, visit.get("split") or None)
    return visit.page(
        "score/settle",
        view=view,
        match=score.match,
        stamp=stamp_of(score),
        may_change=may_change(visit, flow.path),
    )


def act(visit: Visit) -> Response:
    flow = opened(visit)
    with saved.in_turn(flow.path), visit.checking("stake"):
        check_may_change(visit, flow)
        flow.apply(SetStake(visit.get("stake")))
    return show(visit)
