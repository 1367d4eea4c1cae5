"""Parts of the public Python API that the app itself does not call."""

from pyrules.core.dice import Called
from pyrules.core.runs import Run
from pyrules.systems import draw_steel, relics


def test_a_run_says_what_a_correction_would_set_aside():
    run = Run(draw_steel.GroupPlay.start(draw_steel.SingleTest(), draw_steel.party(2)))
    run = run.record(run.play.assist("hero-1", "hero-2", Called("tier3")))
    run = run.record(run.play.roll("hero-2", Called(total=10)))
    worse = run.start.assist("hero-1", "hero-2", Called("tier1"))
    assert run.set_aside_by(0, worse) == [run.step(1)]


def test_a_group_test_says_whether_banes_were_taken():
    run = Run(draw_steel.GroupPlay.start(draw_steel.GroupTest("hard"), draw_steel.party(1)))
    run = run.record(run.play.roll("hero-1", Called("tier1")))
    assert (run.play.has_banes, run.record(run.play.take_banes()).play.has_banes) == (False, True)


def test_a_fight_gives_its_foes_and_how_it_began():
    solo = draw_steel.Creature(1, "solo").times(1)
    start = draw_steel.Fight.start(draw_steel.Encounter((solo,)), draw_steel.party(4))
    fight = start.after(start.begin("foes"))
    assert (start.first, fight.first, fight.owed) == (None, "foes", 0)
    assert fight.foes == {"foe-1": solo}
    assert fight.stamina_of(fight.unit("foe-1/1")) == "200/200 Stamina"
    assert fight.is_due(fight.muster.turn_groups[0], 1)


def test_a_relics_play_gives_its_next_roll_and_what_dice_would_do():
    play = relics.RelicsPlay.start(relics.read_notation("Major Scav 2"), relics.cohort(4))
    assert (play.next_roll().purpose, play.trait_tests) == ("face", {})
    rolled = play.roll(Called(total=3))
    assert play.consequence(rolled) == "2 dice resolved"
    assert play.side_effects(rolled)[-1] == "1 spare success lost"
