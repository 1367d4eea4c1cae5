"""Routes through every action of each game, for `bench_taps.py`.

A step is a pattern for a control's name, and any control that fits may be pressed. `NAME = TEXT`
types, `*` is any chip, stepper or switch, and `STEP ×3` repeats. A step not on offer is skipped.
"""


def again(steps, times):
    return " > ".join([steps] * times)


PUT_AWAY = "Close ×2 > Finish > Menu > Delete > Scenes"
CORRECT = r"Log: .* > Correct: .* > \d+ > \d+ > Correct it > Close ×2"
ONE_LEAVES = f"Menu > Who is here > Hero 6 > Close > Rescale > {PUT_AWAY} > Party > Hero 6 is here"

BUILD = r"""New Encounter > Surprise me > Undo > Redo > Generate > Hard|Easy > Reroll > Use this
    > Add > 4 minions.*|5 minions.* > Leader, level.* > From the library > Old .* ×2 > Close
    > .*: more ×2 > .*: less"""
FIGHT = r"""Hero \d > Conditions > Dead.* ×2 > Close > .*: Act ×2
    > (Old|Minion|5 min)[^:,]* > [1-9] > Damage > Leader[^:,]* > [1-3] > Damage
    > Leader[^:,]* > 1 > Heal > Leader[^:,]* > Defeat > Leader[^:,]* > Bring back
    > Leader[^:,]* > Any other condition = Dazed > Give > End Dazed > Close
    > Next round > Undo > Redo > Reinforcements > Leader, level.* > Close"""
TURNS = rf"""* ×4 > Aim for a chance > Use > Undo > Hard > Run > Reveal .* > Other > Pass
    > Assist > Hero \d.* > Cancel > Total > 1[0-4] > {CORRECT} > Override > Grant a success
    > Override > End round .* > Roll > Undo > Override > Total success > {PUT_AWAY}"""
ROLL_CALL = r"Run > Adjust Hero 5 > .*: more > Close > Adjust Hero 6 > Takes part > Close > Roll ×2"
FACE = r"""Roll > Die \d.* ×2 > Best placement > \d+ (Stress|die resolved|dice resolved).*|No .*
    > 1 Doom: .* > .* takes 1 > Share evenly|Waive|.* first"""
EVENT = (
    "Watch: Extreme Scav 9\n• Floodlights: -2 / 1d on the Cohort turn\n• Hounds (Doom): They bite."
    "\nAlarm: Minor Phantom 3"
)

TOURS = {
    "draw_steel": [
        rf"""{BUILD} > Leader.*EV.* > Edit or scale > Scale.*|.*: more > Scale.* > Close
        > .*Group \d.* > A new group > Close > Rearrange > .*Group \d ·.* > .*round.*: more ×2
        > Close > Allies and terrain.* > Add an ally > Run > Roll d10 > Heroes first > Bring in .*
        > {FIGHT} > Leader[^:,]* > 5 > Temporary > .*\d of \d.* > Captain.* > Close
        > Malice: more > Stat block of Leader.* > Roll .* > Use.*|Spend.* > Close
        > Won > {PUT_AWAY}""",
        f"Over the pass.* > Easy > {TURNS}",
        f"Quick test > .* Montage > Roll > {ONE_LEAVES} > Scenes",
        rf"""New Group test > * ×3 > Hard > {ROLL_CALL} > Roll all > {PUT_AWAY}""",
        f"""Quick test > Hard Group test > {again("Total > Any other total = 4 > Enter", 6)}
        > A bane each.* > {PUT_AWAY}""",
        rf"""Quick test > .* Single test > Assist > Hero \d > Roll ×2 > Hero tokens: more
        > Reroll with a hero token > Roll > {PUT_AWAY}""",
        "Library > New.* > * ×3 > Scale.* > Delete > Scenes",
    ],
    "mcdm_playtest": [
        f"{BUILD} > Run > {FIGHT} > Won > {PUT_AWAY}",
        f"Hold back the flood.* > Easy > {TURNS}",
        f"Quick test > .* Complex Test > Roll > {ONE_LEAVES} > Scenes",
        f"New Group Test > * ×3 > {ROLL_CALL} > Roll all > {PUT_AWAY}",
        f"""Quick test > Medium Group Test > {again("Total > 9", 5)} > Total > 8
        > Only .*|All fail > {PUT_AWAY}""",
        f"Quick test > .* Single Test > Roll > {PUT_AWAY}",
        "Library > New.* > * ×3 > Delete > Scenes",
    ],
    "openquest": [
        rf"""Mend the rope bridge.* > * ×2 > Relevant skills.* > * ×5 > Close > Run
        > Declare for .* > Assist.* > Character \d.* > Close > Best plan > Use this plan
        > Character 3.* > Assist.* > Character \d.* > Close > Lock roles > Prevent .*
        > Roll > [1-9]0 > \d\d > {CORRECT} > Roll all > {PUT_AWAY}""",
        rf"""New Complementary test > Add a complement > [A-Z][a-z]+ > Close
        > Add a complement > [A-Z][a-z]+ > Close > Character.* = 20 > Character.* = 85
        > Use the best order > Roll complement 2 earlier > Use the best order
        > Keep the typed .*
        > Run > Roll > Roll all > {PUT_AWAY}""",
        f"Quick test > .* Single test > Roll > {PUT_AWAY}",
    ],
    "relics": [
        rf"""Cohort > PC 1[A-Z].* > Add Expertise ranks > Add Text trait > Destiny cost: more
        > Done > Close > Quick test > Minor Challenge > Destiny \d+ > Destiny: more > Close
        > PC 1: .* > {PUT_AWAY}""",
        rf"""New Event > Notation > Type or paste = {EVENT} > Use this > Add another at once
        > Alarm.* > * ×2 > Face first > Remove > Run > Doom \d+ > Doom: more ×2
        > Close > {again(FACE, 3)} > Undo > Redo > Change .* > .*[Rr]esolved.*: more > Close
        > Cohort > Destiny: more > .*Quick.*|Event.*Round.* > Bring them in
        > Skip to the Challenges > {again(FACE, 2)} > End the scene here > Recover .*
        > {FACE} > {PUT_AWAY}""",
        f"""Ahead of the glass storm.* > * ×3 > Run > {again(FACE, 3)} > {PUT_AWAY}""",
        f"New Test > * ×3 > Add a degree.* > Run > {FACE} > {PUT_AWAY}",
        f"Quick test > .* Test > {FACE} > {PUT_AWAY}",
    ],
}

SHARED = [
    r"""More > Parties.* > New party > Draw Steel.* > 6 heroes > Party > Add ally > Ally 1\w.*
    > Remove > Level: more > Victories: more > Hero 1\w.* > * ×2 > Close > Hero 2 is here ×2
    > House rules.* > Start a new evening > Rounds in a montage: more
    > Reset to defaults > Scenes""",
    r"""New Encounter > Surprise me > Menu > Duplicate > Menu > Share > Close > Scenes
    > New Adventure > Add > Encounter .* ×2 > Old .* ×6 > Close > Encounter .* > Optional
    > Minutes: more > Later > Skip > This table ends at = 23:30 > Menu > Recap > Close
    > Menu > Run it for another group > Party > Heroes: less ×2 > Other groups.*
    > Table name = Late > Ledger.* > Take a .* > Scenes > Adventure .* > Menu > Fit to this table
    > Use these changes > Run next > Menu > Delete""",
    """More > Bin.* > Restore .* > Scenes > New Montage > Menu > Delete > More > Bin.*
    > Empty the bin ×2 > More > Played.* > More > About.* > More > Ready to go.*
    > Scenes > Import > Or paste.* = Name,Level\nFirst,2\nSecond,3 > Preview > They are a party
    > A new party > Import
    > More > Parties.* > Party 1.* > Library > Scenes""",
]
"""What the games share, toured in Draw Steel, which has all of it."""


def steps_of(tour):
    for step in tour.replace("\n    ", " ").split(" > "):
        name, _, times = step.strip().partition(" ×")
        yield from [name] * int(times or 1)
