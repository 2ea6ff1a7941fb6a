"""The stories, each with the numbers that keep it plausible. All the figures are invented.

Teachers link to seeds, and a seed picks among all the stories of its level. So the names and numbers here must never
change, and no story may be added to a level or taken from it: old links would open other questions.
"""

from bayesviz.practice.story import (
    DiagnosisStory,
    Feature,
    Group,
    LabellingStory,
    ManyGroupsStory,
    Result,
    ScreeningStory,
    SurveyStory,
)

GOOD = (80, 85, 90, 95)
FAIR = (60, 70, 75, 80)
POSITIVE = Result("positive", "tests positive", "test positive", "a positive test")
NEGATIVE = Result("negative", "tests negative", "test negative", "a negative test")

SCREENINGS = (
    ScreeningStory(
        name="scanner",
        noun="bag",
        population="bags",
        scene="An airport scanner checks every bag for banned items.",
        facts="At an airport, {prior[0]} of bags hold a banned item. The scanner sounds its alarm for {rate[0]} of "
        "the bags that hold one, and for {rate[1]} of those that do not.",
        groups=(
            Group("banned item", "holds a banned item", (1, 2, 3, 4, 5), GOOD, "hold a banned item"),
            Group("harmless", "is harmless", rates=(4, 5, 8, 10, 15)),
        ),
        variable="scanner",
        sign=Result("alarm", "sets off the alarm", "set off the alarm", "an alarm"),
        no_sign=Result("no alarm", "passes without an alarm", "pass without an alarm", "no alarm"),
        sizes=(1000, 2000, 5000, 10000),
        again="A bag goes through the scanner twice",
    ),
    ScreeningStory(
        name="throat",
        noun="patient",
        population="patients",
        scene="A clinic gives a rapid test for strep to every patient with a sore throat.",
        facts="At a clinic, {prior[0]} of the patients who come in with a sore throat have strep. A rapid test is "
        "positive for {rate[0]} of those who have it, and for {rate[1]} of those who do not.",
        groups=(
            Group("strep", "has strep", (10, 15, 20, 25, 30), (70, 75, 80, 85), "have strep"),
            Group("no strep", "does not have strep", rates=(2, 4, 5, 10)),
        ),
        variable="test",
        sign=POSITIVE,
        no_sign=NEGATIVE,
        sizes=(200, 400, 500, 1000),
        again="A patient is tested twice",
    ),
    ScreeningStory(
        name="fraud",
        noun="payment",
        population="payments",
        scene="A bank’s software flags online payments that look suspicious.",
        facts="Of the online payments that a bank handles, {prior[0]} are fraudulent. Its software flags {rate[0]} "
        "of the fraudulent payments and {rate[1]} of the honest ones.",
        groups=(
            Group("fraudulent", "is fraudulent", (0.1, 0.2, 0.4, 0.5), (70, 75, 80, 90), "are fraudulent"),
            Group("honest", "is honest", rates=(1, 2, 3)),
        ),
        variable="software",
        sign=Result("flagged", "is flagged", "are flagged", "a flag"),
        no_sign=Result("not flagged", "is not flagged", "are not flagged", "no flag"),
        sizes=(10000, 20000, 50000, 100000),
    ),
    ScreeningStory(
        name="welds",
        noun="weld",
        population="welds",
        scene="The welds on an old pipeline are checked for cracks with ultrasound.",
        facts="On an old pipeline, {prior[0]} of the welds are cracked. An ultrasound check rejects {rate[0]} of "
        "the cracked welds, but also {rate[1]} of the sound ones.",
        groups=(
            Group("cracked", "is cracked", (2, 4, 5, 8, 10, 15), (70, 75, 80, 90), "are cracked"),
            Group("sound", "is sound", rates=(5, 8, 10, 15)),
        ),
        variable="check",
        sign=Result("rejected", "is rejected", "are rejected", "a rejection"),
        no_sign=Result("passed", "passes the check", "pass the check", "a pass"),
        sizes=(500, 1000, 2000),
        again="A weld is checked twice",
    ),
    ScreeningStory(
        name="drilling",
        noun="site",
        population="sites",
        scene="A company surveys each site before it drills for water.",
        facts="In a dry region, {prior[0]} of the sites where a well could be drilled lie over water. A survey "
        "looks promising at {rate[0]} of the sites with water, and at {rate[1]} of the dry ones.",
        groups=(
            Group("water", "lies over water", (10, 20, 25, 30, 40), FAIR, "lie over water"),
            Group("dry", "is dry", rates=(10, 15, 20, 25, 30)),
        ),
        variable="survey",
        sign=Result("promising", "looks promising", "look promising", "a promising survey"),
        no_sign=Result("unpromising", "looks unpromising", "look unpromising", "an unpromising survey"),
        sizes=(100, 200, 400),
        again="A site is surveyed twice",
    ),
    ScreeningStory(
        name="forecast",
        noun="day",
        population="days",
        scene="A harbour master compares the morning forecasts with the weather that follows.",
        facts="At a harbour, {prior[0]} of days turn out stormy. The morning forecast warns of a storm on {rate[0]} "
        "of the stormy days, and on {rate[1]} of the calm ones.",
        groups=(
            Group("stormy", "turns out stormy", (5, 10, 15, 20, 25), (70, 75, 80, 90), "turn out stormy"),
            Group("calm", "stays calm", rates=(5, 10, 15, 20)),
        ),
        variable="forecast",
        sign=Result("warning", "begins with a storm warning", "begin with a storm warning", "a storm warning"),
        no_sign=Result("no warning", "begins with no warning", "begin with no warning", "no warning"),
        sizes=(200, 400, 500, 1000),
    ),
    ScreeningStory(
        name="blight",
        noun="plant",
        population="plants",
        scene="A grower tests a field of potato plants for blight.",
        facts="In a potato field, {prior[0]} of the plants have blight. A leaf test is positive for {rate[0]} of "
        "the plants with blight, and for {rate[1]} of the healthy ones.",
        groups=(
            Group("blight", "has blight", (4, 5, 10, 15, 20, 25), (70, 75, 80, 90), "have blight"),
            Group("healthy", "is healthy", rates=(4, 5, 10, 15)),
        ),
        variable="test",
        sign=POSITIVE,
        no_sign=NEGATIVE,
        sizes=(400, 500, 1000, 2000),
        again="A plant is tested twice",
    ),
    ScreeningStory(
        name="banknotes",
        noun="banknote",
        population="banknotes",
        scene="A ticket machine refuses any banknote that it suspects is forged.",
        facts="Of the banknotes fed into a ticket machine, {prior[0]} are forged. The machine refuses {rate[0]} of "
        "the forged notes, and {rate[1]} of the genuine ones too.",
        groups=(
            Group("forged", "is forged", (0.1, 0.2, 0.5), (90, 95, 98), "are forged"),
            Group("genuine", "is genuine", rates=(2, 3, 4, 5)),
        ),
        variable="machine",
        sign=Result("refused", "is refused", "are refused", "a refusal"),
        no_sign=Result("accepted", "is accepted", "are accepted", "an acceptance"),
        sizes=(10000, 20000, 50000),
        again="A banknote is fed in twice",
    ),
    ScreeningStory(
        name="planets",
        noun="star",
        population="stars",
        scene="A telescope watches stars for the dip in brightness that a passing planet would cause.",
        facts="Of the stars that a telescope watches, {prior[0]} have a planet that passes in front of them. A "
        "month’s watch records a dip in brightness for {rate[0]} of these stars, and for {rate[1]} of the others.",
        groups=(
            Group("planet", "has a passing planet", (0.5, 1, 2), FAIR, "have a passing planet"),
            Group("no planet", "has no passing planet", rates=(1, 2, 3, 4, 5)),
        ),
        variable="brightness",
        sign=Result("dip", "shows a dip", "show a dip", "a dip"),
        no_sign=Result("no dip", "shows no dip", "show no dip", "no dip"),
        sizes=(5000, 10000, 20000),
        again="A star is watched in two separate months",
    ),
    ScreeningStory(
        name="truffles",
        noun="tree",
        population="trees",
        scene="A trained dog searches an oak wood for truffles, tree by tree.",
        facts="In an oak wood, {prior[0]} of the trees have truffles among their roots. A trained dog barks at "
        "{rate[0]} of the trees with truffles, and at {rate[1]} of those without.",
        groups=(
            Group("truffles", "has truffles", (5, 10, 15, 20, 25), FAIR, "have truffles"),
            Group("no truffles", "has no truffles", rates=(5, 10, 15, 20)),
        ),
        variable="dog",
        sign=Result("bark", "makes the dog bark", "make the dog bark", "a bark"),
        no_sign=Result("no bark", "draws no bark", "draw no bark", "no bark"),
        sizes=(200, 400, 500),
        again="A tree is searched twice",
    ),
)

SORTINGS = (
    ManyGroupsStory(
        name="machines",
        noun="bottle",
        population="bottles",
        facts="A factory makes bottles on three machines. Machine A makes {prior[0]} of them, machine B {prior[1]} "
        "and machine C {prior[2]}. Of the bottles from A, {rate[0]} are flawed; from B, {rate[1]}; and from C, "
        "{rate[2]}.",
        groups=(
            Group("machine A", "came from machine A", (45, 50, 60), (1, 2, 3)),
            Group("machine B", "came from machine B", (20, 25, 30), (2, 3, 4, 5)),
            Group("machine C", "came from machine C", rates=(4, 5, 6, 8)),
        ),
        variable="quality",
        sign=Result("flawed", "is flawed", "are flawed", "a flaw"),
        seen="A bottle picked at random is flawed.",
        which="Which machine most probably made it?",
    ),
    ManyGroupsStory(
        name="commute",
        noun="student",
        population="students",
        facts="At a college, {prior[0]} of the students come by bus, {prior[1]} come by train, {prior[2]} cycle and "
        "{prior[3]} walk. One morning, {rate[0]} of those on the bus are late, as are {rate[1]} of those on the "
        "train, {rate[2]} of the cyclists and {rate[3]} of the walkers.",
        groups=(
            Group("bus", "came by bus", (30, 35, 40), (10, 15, 20)),
            Group("train", "came by train", (15, 20, 25), (20, 25, 30, 40)),
            Group("bicycle", "cycled", (10, 20), (5, 10)),
            Group("on foot", "walked", rates=(2, 4, 10)),
        ),
        variable="arrival",
        sign=Result("late", "is late", "are late", "a late arrival"),
        seen="A student picked at random is late.",
        which="How did the student most probably travel?",
    ),
    ManyGroupsStory(
        name="drivers",
        noun="driver",
        population="drivers",
        facts="An insurer rates {prior[0]} of its drivers as low risk, {prior[1]} as medium risk and {prior[2]} as "
        "high risk. In a year, {rate[0]} of the low-risk drivers make a claim, against {rate[1]} of the medium-risk "
        "drivers and {rate[2]} of the high-risk drivers.",
        groups=(
            Group("low risk", "is rated low risk", (50, 55, 60), (2, 3, 4, 5)),
            Group("medium risk", "is rated medium risk", (25, 30, 35), (6, 8, 10)),
            Group("high risk", "is rated high risk", rates=(15, 20, 25, 30)),
        ),
        variable="year",
        sign=Result("claim", "makes a claim", "make a claim", "a claim"),
        seen="A driver picked at random makes a claim this year.",
        which="Which rating is the most probable?",
    ),
    ManyGroupsStory(
        name="birds",
        noun="bird",
        population="birds",
        facts="Of the birds in a garden, {prior[0]} are sparrows, {prior[1]} are finches and {prior[2]} are "
        "woodpeckers. At any moment, {rate[0]} of the sparrows, {rate[1]} of the finches and {rate[2]} of the "
        "woodpeckers are perched high in the trees.",
        groups=(
            Group("sparrow", "is a sparrow", (55, 60, 65), (10, 15, 20, 25)),
            Group("finch", "is a finch", (25, 30), (20, 30, 40, 50)),
            Group("woodpecker", "is a woodpecker", rates=(60, 70, 80, 90)),
        ),
        variable="perch",
        sign=Result("high up", "is perched high up", "are perched high up", "a high perch"),
        seen="You glimpse a bird high in a tree.",
        which="Which kind is it most likely to be?",
    ),
    ManyGroupsStory(
        name="pottery",
        noun="fragment",
        population="fragments",
        facts="At an excavation, {prior[0]} of the pottery fragments were made locally, {prior[1]} on the coast and "
        "{prior[2]} overseas. A red glaze is found on {rate[0]} of the local fragments, {rate[1]} of the coastal "
        "ones and {rate[2]} of those from overseas.",
        groups=(
            Group("local", "was made locally", (60, 65, 70), (5, 10, 15)),
            Group("coastal", "was made on the coast", (15, 20, 25), (20, 25, 30, 40)),
            Group("overseas", "was made overseas", rates=(50, 60, 75, 80)),
        ),
        variable="finish",
        sign=Result("red glaze", "has a red glaze", "have a red glaze", "a red glaze"),
        seen="A newly dug fragment has a red glaze.",
        which="Where was it most probably made?",
    ),
)

LABELLINGS = (
    LabellingStory(
        name="phishing",
        noun="email",
        population="emails",
        facts="A mail filter learns from {total} emails, each labelled as a scam or as genuine.",
        groups=(Group("scam", "is a scam"), Group("genuine", "is genuine")),
        features=(
            Feature("link", "has a link", "has no link", ((60, 100), (20, 50))),
            Feature("deadline", "sets a deadline", "sets no deadline", ((50, 90), (0, 30))),
            Feature("signature", "is signed", "is unsigned", ((0, 40), (60, 90))),
        ),
    ),
    LabellingStory(
        name="reviews",
        noun="review",
        population="reviews",
        facts="A hotel has sorted {total} reviews from its guests into negative and positive ones.",
        groups=(Group("negative", "is negative"), Group("positive", "is positive")),
        features=(
            Feature("noise", "mentions noise", "says nothing of noise", ((40, 80), (0, 20))),
            Feature("thanks", "thanks the staff", "offers no thanks", ((0, 30), (50, 90))),
            Feature("price", "quotes the price", "quotes no price", ((40, 70), (10, 40))),
        ),
    ),
    LabellingStory(
        name="accounts",
        noun="account",
        population="accounts",
        facts="A forum has looked into {total} accounts, and knows which are run by a bot and which by a person.",
        groups=(Group("bot", "is run by a bot"), Group("person", "is run by a person")),
        features=(
            Feature("photo", "has a photo", "has no photo", ((0, 40), (60, 90))),
            Feature("night posts", "posts at night", "never posts at night", ((70, 100), (20, 50))),
            Feature("adverts", "carries adverts", "carries no adverts", ((50, 90), (0, 20))),
        ),
    ),
    LabellingStory(
        name="melons",
        noun="melon",
        population="melons",
        facts="A grocer examines {total} melons, then cuts them open to see which are ripe.",
        groups=(Group("unripe", "is unripe"), Group("ripe", "is ripe")),
        features=(
            Feature("hollow sound", "sounds hollow", "sounds dull", ((10, 40), (60, 90))),
            Feature("yellow patch", "has a yellow patch", "has no yellow patch", ((0, 30), (60, 100))),
            Feature("green stem", "has a green stem", "has a dry stem", ((60, 100), (10, 40))),
        ),
    ),
)


def _diagnosis(condition: str, test: str, setting: str, *percentages: tuple[float, ...]) -> DiagnosisStory:
    prevalences, sensitivities, specificities = percentages
    groups = (
        Group(condition, f"has {condition}", prevalences, sensitivities),
        Group(f"no {condition}", f"does not have {condition}", rates=specificities),
    )
    return DiagnosisStory(
        name=condition, noun="patient", population="patients", groups=groups, condition=condition, test=test,
        setting=setting,
    )  # fmt: skip


DIAGNOSES = (
    _diagnosis("appendicitis", "an ultrasound scan", "children with belly pain", (20, 25, 30, 40), FAIR, GOOD),
    _diagnosis("influenza", "a rapid swab", "patients with a winter fever", (15, 20, 30, 40), FAIR, (90, 95, 96)),
    _diagnosis("thrombosis", "a blood test", "patients with a swollen leg", (10, 15, 20, 30), GOOD, (40, 50, 60)),
    _diagnosis("pneumonia", "a chest X-ray", "adults with a cough and a fever", (10, 15, 20, 25), FAIR, GOOD),
    _diagnosis("glaucoma", "an eye pressure test", "patients sent to an eye clinic", (10, 20, 25), (40, 60, 70), GOOD),
    _diagnosis("depression", "a short questionnaire", "patients with lasting pain", (20, 25, 30, 40), GOOD, FAIR),
    _diagnosis("malaria", "a finger-prick test", "travellers who return with a fever", (15, 20, 25, 30), GOOD, GOOD),
)


def _survey(noun: str, population: str, facts: str, groups: tuple[str, str], signs: tuple[str, str]) -> SurveyStory:
    first = Group(groups[0], f"is counted as “{groups[0]}”", (20, 25, 30, 40, 60), (20, 30, 40, 50, 60, 70, 80))
    second = Group(groups[1], f"is counted as “{groups[1]}”", rates=first.rates)
    sign, no_sign = (Result(name, f"is “{name}”", f"are “{name}”", f"“{name}”") for name in signs)
    return SurveyStory(
        name=noun, noun=noun, population=population, groups=(first, second), facts=facts, sign=sign, no_sign=no_sign
    )


SURVEYS = (
    _survey(
        "parcel", "parcels", "A depot counts {total} parcels by their size and by whether they came on time.",
        ("large", "small"), ("late", "on time"),
    ),
    _survey(
        "seed", "seeds", "A gardener sows {total} seeds, some of them soaked first, and counts those that sprout.",
        ("soaked", "dry"), ("sprouted", "failed"),
    ),
    _survey(
        "visitor", "visitors", "A museum counts {total} visitors by their ticket and by whether they took the tour.",
        ("member", "guest"), ("tour", "no tour"),
    ),
    _survey(
        "match", "matches", "A football club counts its last {total} matches by where they were played and who won.",
        ("home", "away"), ("won", "not won"),
    ),
)  # fmt: skip
