"""What reports, order templates and public pages say of the Clans."""

from decimal import Decimal

from loremaster.core.amounts import show
from loremaster.core.presentation import Table
from loremaster.rulesets.total_war.clans.agenda import in_words
from loremaster.rulesets.total_war.clans.council_orders import bar_to_contest
from loremaster.rulesets.total_war.clans.roll import bloodnames_of, honor_of, is_clan, known_clans
from loremaster.rulesets.total_war.clans.saved import ELECTION
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.view import View


def clan_tables(desk: Desk) -> list[Table]:
    if not desk.own.is_clan:
        return []
    view = desk.view
    clans = sorted([desk.own, *known_clans(desk)], key=lambda clan: (-honor_of(clan), clan.name))
    columns = ("Clan", "Honor", "Bloodnames", "Enemy", "Standing")
    tables = [
        Table(
            "The Clans",
            columns,
            [(clan.name, *_figures(desk.rules, view, clan.id)) for clan in clans],
            note=f"You have {show(desk.own.salvage)} salvage points.",
        )
    ]
    if business := _business(desk):
        tables.append(Table("The Grand Council", ("Name", "Business", "Your order"), business))
    return tables


def clan_reminders(desk: Desk) -> list[str]:
    if not desk.own.is_clan:
        return []
    own, council = desk.own, desk.view.council
    lines = [f"Honor {show(honor_of(own))}, salvage {show(own.salvage)}."]
    if council.election:
        lines.append(f"Front-line units must hold until the election of turn {council.election}.")
    lines += [f"Council: “{order}: {key}”. {words}." for key, words, order in _business(desk)]
    lines += [
        f"Your trial at {desk.worlds[each.world].name} is this turn: leave its force there."
        for each in own.heritage.batchalls
        if each.world in desk.worlds
    ]
    if staging := desk.worlds.get(council.staging.get(desk.me, "")):
        lines.append(f"“voyage” takes a fleet to or from {staging.name}, your staging world.")
    return lines


def clan_profile(rules: Rules, view: View, faction: str) -> list[Table]:
    if not is_clan(view, faction):
        return []
    columns = ("Honor", "Bloodnames", "Enemy", "Standing")
    return [Table("Among the Clans", columns, [_figures(rules, view, faction)])]


def _figures(rules: Rules, view: View, id_: str) -> tuple[Decimal, int, str, str]:
    council, clan = view.council, view.factions[id_]
    enemy, sentence = council.enemies.get(id_), council.sentences.get(id_)
    marks = {
        "ilClan": council.ilclan == id_,
        "ilKhan": council.ilkhan == id_,
        "invader": id_ in council.invaders,
        "strayed": id_ in council.strayed,
        "dezgra": id_ in council.dezgra,
        "facing absorption": bool(sentence and sentence.absorber),
        "facing annihilation": bool(sentence and not sentence.absorber),
    }
    return (
        honor_of(clan),
        bloodnames_of(rules, clan),
        view.factions[enemy].name if enemy else "",
        ", ".join(mark for mark, has in marks.items() if has),
    )


def _business(desk: Desk) -> list[tuple[str, str, str]]:
    """What this Khan can act on now: its name, its words and the order's verb."""
    view, council = desk.view, desk.view.council
    rows = [
        (key, f"The motion {in_words(view, motion)}", "vote")
        for key, motion in sorted(council.motions.items())
        if not (motion.business.condemns and motion.clan == desk.me)
    ]
    if 0 < council.election <= desk.turn:
        rows.append((ELECTION, "The election of an ilKhan", "vote"))
    rows += [
        (key, f"{'Carried' if d.carried else 'Lost'}: the motion {in_words(view, d)}", "contest")
        for key, d in sorted(council.decisions.items())
        if d.turn == desk.turn - 1 and not bar_to_contest(d, desk.me)
    ]
    return rows
